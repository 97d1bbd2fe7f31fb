// The number of the last of n players, when each round passes the ball k - 1 times.
int predictTheWinner(int n, int k) {
    return 0;
}
