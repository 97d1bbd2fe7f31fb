/** Plays the game pass by pass on a circular linked list, in O(NK): enough for the small part alone. */
public final class CircularList {
    public static int predictTheWinner(int n, int k) {
        int[] next = new int[n + 1];
        for (int shirt = 1; shirt <= n; shirt++) {
            next[shirt] = shirt % n + 1;
        }
        int behindBall = n;
        while (next[behindBall] != behindBall) {
            for (int pass = 1; pass < k; pass++) {
                behindBall = next[behindBall];
            }
            next[behindBall] = next[next[behindBall]];
        }
        return behindBall;
    }
}
