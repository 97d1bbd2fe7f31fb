public class Solution {
    /** Returns the number on the winning shirt. */
    public static int predictTheWinner(int n, int k) {
        return 0;
    }
}
