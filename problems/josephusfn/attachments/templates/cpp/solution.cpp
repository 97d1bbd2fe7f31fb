// Returns the number on the winning shirt.
int predictTheWinner(int n, int k) {
    return 0;
}
