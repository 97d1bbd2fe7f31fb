/** Undoes the rounds, last one first: a winner at position w, from 0, stood at (w + K) mod size before a round. */
public final class Recurrence {
    public static int predictTheWinner(int n, int k) {
        int position = 0;
        for (int size = 1; size <= n; size++) {
            position = (position + k) % size;
        }
        return position + 1;
    }
}
