/** Forgets that shirts are numbered from 1. */
public final class ZeroBased {
    public static int predictTheWinner(int n, int k) {
        int position = 0;
        for (int size = 1; size <= n; size++) {
            position = (position + k) % size;
        }
        return position;
    }
}
