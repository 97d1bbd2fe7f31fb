public class Solution {
    /** The number of the last of n players, when each round passes the ball k - 1 times. */
    public static int predictTheWinner(int n, int k) {
        return 0;
    }
}
