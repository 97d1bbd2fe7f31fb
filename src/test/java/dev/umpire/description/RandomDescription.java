package dev.umpire.description;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Puts a description together from random blocks and rules. Most can be met, and some cannot. */
final class RandomDescription {
    private final SplittableRandom random;
    private final StringBuilder layout = new StringBuilder();
    private final List<String> rules = new ArrayList<>();
    private final String indent;

    RandomDescription(SplittableRandom random) {
        this.random = random;
        this.indent = random.nextBoolean() ? "  " : "";
        if (!indent.isEmpty()) {
            layout.append("T\nrepeat T:\n");
            rules.add(any("1 <= T <= 10", "0 <= T <= 3", "T = 5", "1 <= T <= 40"));
            maybe("sum(n) <= " + any("20", "100", "1000"), "sum(n * m) <= 200");
        }
        line(any("n m", "m n"));
        rules.add(any("0", "1", "1", "2") + " <= n <= " + any("1", "3", "12", "30"));
        rules.add(any("0", "1", "n - 1") + " <= m <= " + any("2", "n", "40", "min(50, n * n)"));
        maybe("n + m <= 20", "n != m", "n is even", "m % 3 = 1", "n * m <= 24", "2^m <= 100 * n", "m < n / 2");
        for (int block = random.nextInt(1, 4); block > 0; block--) {
            block("a" + block, "b" + block);
        }
    }

    String text() {
        return layout + "--\n" + String.join("\n", rules);
    }

    private void block(String a, String b) {
        String count = any("n", "m", "n", "m", "3", "n - 1", "n + m");
        switch (random.nextInt(7)) {
            case 0 -> {
                line(a + "[" + count + "]");
                number(a);
                sequence(a);
            }
            case 1 -> {
                line(a + "[" + count + "]", b + "[" + count + "]");
                number(a);
                number(b);
                maybe(a + " <= " + b, a + " != " + b);
                sequence(b);
            }
            case 2 -> {
                line("repeat " + count + ":", "  " + a + " " + b);
                number(a);
                number(b);
                maybe(
                        a + " <= " + b,
                        a + " + " + b + " <= n",
                        "(" + a + ", " + b + ") is distinct",
                        "abs(" + a + " - " + b + ") >= 2");
                sequence(any(a, b));
            }
            case 3 -> {
                line("repeat " + any("m", "m", "n - 1") + ":", "  " + a + " " + b);
                rules.add("(" + a + ", " + b + ") is a " + any("", "connected ") + any("", "simple ")
                        + any("graph", "directed graph", "dag", "tree") + " on n" + any("", " from 0"));
                maybe(
                        a + " < " + b,
                        a + " != " + b,
                        a + " > " + b,
                        "(" + a + ", " + b + ") is distinct",
                        a + " is sorted",
                        b + " is distinct");
            }
            case 4 -> {
                line("repeat " + count + ":", "  " + a);
                rules.add(
                        a + " is " + any("[ab]{1..3}", "[a-z]{1..20}", "[.#]{m}", "[()]{2..n + 2}", "\"x\" or \"yy\""));
                maybe(
                        a + " is distinct",
                        a + " is sorted",
                        a + " has one \"S\"",
                        "sum(len(" + a + ")) <= 300",
                        a + " is increasing");
            }
            case 5 -> {
                line("repeat " + count + ":", "  " + a + " " + b + "[" + a + "]");
                rules.add(any("0", "1") + " <= " + a + " <= " + any("n", "8"));
                number(b);
                sequence(b);
                maybe("sum(" + a + ") <= " + any("m", "500", "2 * n"));
            }
            default -> {
                line(
                        "repeat " + count + ":",
                        "  one of:",
                        "    \"add\" " + a,
                        "    \"get\" " + a + " " + b,
                        "    \"end\"");
                number(a);
                number(b);
                maybe(a + " < " + b, a + " is distinct", b + " is sorted", "sum(" + b + ") <= 1000");
            }
        }
    }

    private void number(String name) {
        rules.add(any("1", "0", "-5", "-10^18") + any(" <= ", " <= ", " < ") + name + " <= "
                + any("n", "9", "100", "10^9", "10^30"));
        maybe(name + " is odd", name + " has 2 decimals", name + " != 0", name + " is prime");
    }

    private void sequence(String name) {
        maybe(name + " is sorted", name + " is distinct", name + " is increasing", name + " is a permutation");
        maybe("sum(" + name + ") <= 10^4", "sum(" + name + ") >= m", "sum(" + name + ") = 20 for each n");
    }

    private void line(String... lines) {
        Stream.of(lines).forEach(line -> layout.append(indent).append(line).append('\n'));
    }

    private void maybe(String... choices) {
        if (random.nextInt(3) == 0) {
            rules.add(any(choices));
        }
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
