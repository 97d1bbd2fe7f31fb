package dev.umpire.description;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            n;a[n]|1 <= n <= 3;0 <= a <= n|3;1 4 1;|Line 2: a[2] = 4 breaks the rule 0 <= a <= n, where n = 3.
            n;a[n]|n <= 3|3;1 1;|Line 2: expected a[3], but found the end of the line.
            n;a[n]|n <= 3|1;1 1;|Line 2: expected the end of the line, but found '1'.
            n;a[n]|n <= 3|-1;;|Line 2: the length of a is -1, but must be from 0 to 10000000, where n = -1.
            n|n <= 3|1|Line 1: the last line must end with a line break.
            n|n <= 3|1;;|Line 2: expected the end of the input, but found an empty line.
            n|n <= 3|-0;|Line 1: n must be an integer with no leading zero, and no sign on zero, but is '-0'.
            n|n <= 3|+1;|Line 1: n must be an integer, but is '+1'.
            x|x has 2 decimals|1.5;|Line 1: x must be a number with exactly 2 decimals, but is '1.5'.
            x|x has 1 decimal;0 < x|0.0;|Line 1: x = 0.0 breaks the rule 0 < x.
            x|x < 10^30|1000000000000000000000000000000;|Line 1: x = 1000000000000000000000000000000 breaks the rule x < 10^30.
            T;repeat T:;  n|sum(n) <= 5|2;3;3;|Line 3: the sum 6 breaks the rule sum(n) <= 5.
            a[3]|a is sorted|1 2 1;|Line 1: a[3] = 1 breaks the rule a is sorted, because it follows 2.
            a[3]|a is increasing|1 2 2;|Line 1: a[3] = 2 breaks the rule a is increasing, because it follows 2.
            a[3]|a is a permutation|3 1 3;|Line 1: a[3] = 3 breaks the rule a is a permutation, because it came before.
            a[2];b[2]|a < b|1 5;2 5;|Line 2: b[2] = 5 breaks the rule a < b, where a[2] = 5.
            p|p is prime|91;|Line 1: p = 91 breaks the rule p is prime.
            s|s is [a-c]{1..5}|abd;|Line 1: s = 'abd' (length 3) breaks the rule s is [a-c]{1..5}, with its letter 3.
            repeat 2:;  r|r is [.]{2};r has one "S"|..;..;|Line 2: r breaks the rule r has one "S", because it has no S.
            one of:;  "add" x;  "end"|x <= 1|del 1;|Line 1: expected 'add' or 'end', but found 'del'.
            repeat 1..2:;  n;"0"|1 <= n|1;2;3;0;|Line 4: the number of rounds = 3 breaks the rule repeat 1..2:.
            repeat 2:;  u v|(u, v) is a tree on 3|1 2;2 1;|Line 2: the edge u = 2, v = 1 breaks the rule (u, v) is a tree on 3, because it closes a cycle.
            """)
    void aRefusalNamesTheLineTheValueAndTheRule(String layout, String rules, String input, String message)
            throws Exception {
        assertThat(Descriptions.objection(Descriptions.read(layout, rules), input.replace(';', '\n')))
                .contains(message);
    }

    @Test
    void aBoundHoldsExactlyToItsEnds() throws Exception {
        Description description =
                Descriptions.read("n k l r", "1 <= n <= 4;n / 2 <= k < n * 2 - 1;1 <= l <= r <= n;k != l");
        for (int code = 0; code < 8 * 8 * 8 * 8; code++) {
            int n = code % 8 - 1;
            int k = code / 8 % 8;
            int l = code / 64 % 8 - 1;
            int r = code / 512 - 1;
            boolean valid = 1 <= n && n <= 4 && n / 2 <= k && k < n * 2 - 1 && 1 <= l && l <= r && r <= n && k != l;
            String input = n + " " + k + " " + l + " " + r + "\n";
            assertThat(Descriptions.objection(description, input).isEmpty())
                    .as(input)
                    .isEqualTo(valid);
        }
    }

    /** Every list of up to three edges on three vertices, against reachability by Floyd and Warshall. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tree",
                "graph",
                "simple graph",
                "connected graph",
                "simple directed graph",
                "dag",
                "connected simple dag"
            })
    void aGraphIsAcceptedExactlyWhenItIsOfItsKind(String kind) throws Exception {
        Description description = Descriptions.read("m;repeat m:;  u v", "(u, v) is a " + kind + " on 3");
        for (int count = 0, lists = 1; count <= 3; count++, lists *= 9) {
            for (int code = 0; code < lists; code++) {
                int[][] edges = new int[3][3];
                StringBuilder input = new StringBuilder(count + "\n");
                for (int edge = 0, rest = code; edge < count; edge++, rest /= 9) {
                    edges[rest % 3][rest / 3 % 3]++;
                    input.append(rest % 3 + 1)
                            .append(' ')
                            .append(rest / 3 % 3 + 1)
                            .append('\n');
                }
                assertThat(Descriptions.objection(description, input.toString()).isEmpty())
                        .as(input.toString())
                        .isEqualTo(isOfKind(kind, edges, count));
            }
        }
    }

    private static boolean isOfKind(String kind, int[][] edges, int count) {
        boolean[][] forward = reach(edges, false);
        boolean[][] either = reach(edges, true);
        boolean connected = either[0][1] && either[0][2];
        boolean simple = true;
        for (int u = 0; u < 3; u++) {
            for (int v = 0; v < 3; v++) {
                simple &= edges[u][v] + (kind.contains("directed") ? 0 : edges[v][u]) <= (u == v ? 0 : 1);
            }
        }
        return (!kind.equals("tree") || (connected && count == 2))
                && (!kind.contains("connected") || connected)
                && (!kind.contains("simple") || simple)
                && (!kind.contains("dag") || !(forward[0][0] || forward[1][1] || forward[2][2]));
    }

    private static boolean[][] reach(int[][] edges, boolean bothWays) {
        boolean[][] reach = new boolean[3][3];
        for (int via = -1; via < 3; via++) {
            for (int u = 0; u < 3; u++) {
                for (int v = 0; v < 3; v++) {
                    reach[u][v] |=
                            via < 0 ? edges[u][v] > 0 || (bothWays && edges[v][u] > 0) : reach[u][via] && reach[via][v];
                }
            }
        }
        return reach;
    }
}
