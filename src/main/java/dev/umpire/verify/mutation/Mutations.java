package dev.umpire.verify.mutation;

import static java.util.Objects.requireNonNull;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.family.Family;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the small changes that can be made to one source: a bound off by one, a narrower integer, a flipped comparison. */
public final class Mutations {
    private record Rewrite(String pattern, String replacement) {}

    private static final Map<String, String> OFF_BY_ONE = Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
    private static final Map<String, String> FLIPPED =
            Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=", "==", "!=", "!=", "==");
    private static final Pattern EXTREME = Pattern.compile("(Math\\.)?(min|max)");

    /** The names that take type arguments: any with a capital in Java, and these in C++. */
    private static final Pattern GENERIC =
            Pattern.compile("(\\w+\\.)*[A-Z]\\w*[a-z]\\w*|vector|pair|tuple|array|deque|queue|priority_queue|stack|list"
                    + "|(unordered_)?(multi)?(set|map)|bitset|function|greater|less|numeric_limits|template|\\w+_cast");

    private static final Rewrite SHORTER_LITERAL = new Rewrite("\\b(\\d{1,9})(?:LL|ll|L)\\b", "$1");
    private static final List<Rewrite> NARROWER_JAVA = List.of(
            new Rewrite("\\bLong\\.parseLong\\b", "Integer.parseInt"),
            new Rewrite("\\bnextLong\\b", "nextInt"),
            new Rewrite("\\bLong\\b", "Integer"),
            new Rewrite("\\blong\\b", "int"),
            new Rewrite("\\b(\\d[\\d_]*)L\\b", "(int) $1L"));
    private static final List<Rewrite> NARROWER_C = List.of(
            new Rewrite("\\b(?:long long(?: int)?|long(?! double)(?: int)?|int64_t|__int128)\\b", "int"),
            new Rewrite("%ll?d", "%d"),
            new Rewrite("\\bL?LONG_(MAX|MIN)\\b", "INT_$1"),
            SHORTER_LITERAL);

    /** By language, for those that have integers of both sizes. */
    private static final Map<String, List<Rewrite>> NARROWER = Map.of(
            "java", NARROWER_JAVA,
            "c", NARROWER_C,
            "cpp", NARROWER_C,
            "csharp", List.of(new Rewrite("\\blong\\b", "int"), new Rewrite("Int64\\b", "Int32"), SHORTER_LITERAL),
            "kotlin", List.of(new Rewrite("Long(?![a-z])", "Int"), SHORTER_LITERAL),
            "rust", List.of(new Rewrite("(?<![A-Za-z])([iu])(?:64|128)\\b", "$132")),
            "go", List.of(new Rewrite("\\b(u?int)64\\b", "$132")),
            "pascal", List.of(new Rewrite("(?i)\\b(?:int64|qword)\\b", "longint")));

    /** Python's integers never overflow, so this stands in for a student whose language's do. */
    private static final String NARROWER_PYTHON = "print = lambda *all, plain=print, **named: plain("
            + "*[(one + 2**31) % 2**32 - 2**31 if type(one) is int else one for one in all], **named)\n";

    private final String source;
    private final Language language;
    private final List<Token> tokens;
    private final List<Mutation> narrower = new ArrayList<>();
    private final List<Mutation> bounds = new ArrayList<>();
    private final List<Mutation> flips = new ArrayList<>();

    private Mutations(String source, Language language) {
        this.source = source;
        this.language = language;
        this.tokens = Token.allIn(source, language);
    }

    /** Returns at most {@code most}, from all over the source. Flips are nearly always caught, so they get the least room. */
    public static List<Mutation> of(String source, Language language, int most) {
        Mutations found = new Mutations(source, language);
        found.narrowAll();
        BitSet typeBrackets = found.typeBrackets();
        for (int i = 1; i < found.tokens.size() - 1; i++) {
            if (!typeBrackets.get(i)) {
                found.changeAt(i);
            }
        }
        List<Mutation> chosen = new ArrayList<>(spread(found.narrower, Math.max(1, most / 4)));
        List<Mutation> flips = spread(found.flips, Math.max(most / 4, most - chosen.size() - found.bounds.size()));
        chosen.addAll(spread(found.bounds, most - chosen.size() - flips.size()));
        chosen.addAll(flips);
        return chosen;
    }

    private static List<Mutation> spread(List<Mutation> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(i -> all.get(i * all.size() / most))
                        .toList();
    }

    private void narrowAll() {
        if (language.family() == Family.PYTHON) {
            narrower.add(new Mutation("its answers cut to 32 bits", NARROWER_PYTHON + source, true));
            return;
        }
        String changed = source;
        for (Rewrite rewrite : NARROWER.getOrDefault(language.code(), List.of())) {
            changed = changed.replaceAll(rewrite.pattern(), rewrite.replacement());
        }
        if (!changed.equals(source)) {
            narrower.add(new Mutation("32-bit integers in place of 64-bit ones", changed, true));
        }
    }

    /** The angle brackets around type arguments, which are no comparisons. */
    private BitSet typeBrackets() {
        BitSet brackets = new BitSet();
        int depth = 0;
        for (int i = 1; i < tokens.size() && language.family() != Family.PYTHON; i++) {
            String text = textAt(i);
            if (text.equals("<")
                    && (depth > 0
                            || GENERIC.matcher(textAt(i - 1)).matches()
                            || textAt(i - 1).matches("static|public|private"))) {
                depth++;
            } else if (depth > 0 && text.matches(">+")) {
                depth = Math.max(0, depth - text.length());
            } else {
                depth = text.equals(";") ? 0 : depth;
                continue;
            }
            brackets.set(i);
        }
        return brackets;
    }

    private String textAt(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }

    private void changeAt(int i) {
        Token token = tokens.get(i);
        String text = token.text();
        if (OFF_BY_ONE.containsKey(text)) {
            bounds.add(replaced(token, requireNonNull(OFF_BY_ONE.get(text))));
        }
        if (FLIPPED.containsKey(text) && !textAt(i - 1).matches("__name__|operator")) {
            flips.add(replaced(token, requireNonNull(FLIPPED.get(text))));
        } else if (EXTREME.matcher(text).matches()
                && textAt(i + 1).equals("(")
                && !textAt(i + 2).equals(")")) {
            flips.add(replaced(token, text.endsWith("min") ? text.replace("min", "max") : text.replace("max", "min")));
        } else if (text.matches("[-+]")
                && textAt(i + 1).equals("1")
                && textAt(i - 1).matches("[\\w.]+|[)\\]]")
                && !textAt(i - 1).equals("return")) {
            bounds.add(edited(token, token.start(), tokens.get(i + 1).end(), "", "'" + text + " 1' left out", false));
        } else if (text.equals("range") && textAt(i + 1).equals("(") && language.family() == Family.PYTHON) {
            shortenRange(i);
        } else if (text.matches("[01]")
                && textAt(i - 1).equals("=")
                && textAt(i - 5).equals("for")) {
            bounds.add(replaced(token, text.equals("0") ? "1" : "2"));
        } else if (text.equals("long")
                && textAt(i - 1).equals("(")
                && textAt(i + 1).equals(")")
                && textAt(i - 2).matches("\\W+|return")) {
            narrower.add(edited(token, token.start(), token.end(), "int", "'int' in place of 'long'", true));
        } else if (text.matches("1(L|LL|ll)") && textAt(i + 1).matches("\\*|<<")) {
            narrower.add(edited(token, token.start(), token.end(), "1", "'1' in place of '" + text + "'", true));
        }
    }

    private void shortenRange(int range) {
        int depth = 0;
        int commas = 0;
        for (int i = range + 1; i < tokens.size(); i++) {
            depth += textAt(i).matches("[(\\[{]") ? 1 : textAt(i).matches("[)\\]}]") ? -1 : 0;
            commas += depth == 1 && textAt(i).equals(",") ? 1 : 0;
            if (depth == 0) {
                if (commas < 2) {
                    int end = tokens.get(i).start();
                    bounds.add(edited(tokens.get(range), end, end, " - 1", "a range that ends one sooner", false));
                }
                return;
            }
        }
    }

    private Mutation replaced(Token token, String replacement) {
        return edited(
                token,
                token.start(),
                token.end(),
                replacement,
                "'" + replacement + "' in place of '" + token.text() + "'",
                false);
    }

    private Mutation edited(Token at, int start, int end, String replacement, String change, boolean isNarrowing) {
        return new Mutation(
                change + " on line " + at.line(),
                source.substring(0, start) + replacement + source.substring(end),
                isNarrowing);
    }
}
