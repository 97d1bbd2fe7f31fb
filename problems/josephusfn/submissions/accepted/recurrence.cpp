int predictTheWinner(int n, int k) {
    int position = 0;
    for (int size = 1; size <= n; size++) {
        position = (position + k) % size;
    }
    return position + 1;
}
