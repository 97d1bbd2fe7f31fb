import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Keeps a stack of the closing brackets that are still due. */
public final class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = Integer.parseInt(tokens.nextToken()); tests > 0; tests--) {
            out.append(isBalanced(tokens.nextToken()) ? "YES\n" : "NO\n");
        }
        System.out.print(out);
    }

    private static boolean isBalanced(String word) {
        char[] due = new char[word.length()];
        int open = 0;
        for (char bracket : word.toCharArray()) {
            if (bracket == '(') {
                due[open++] = ')';
            } else if (bracket == '[') {
                due[open++] = ']';
            } else if (open == 0 || due[--open] != bracket) {
                return false;
            }
        }
        return open == 0;
    }
}
