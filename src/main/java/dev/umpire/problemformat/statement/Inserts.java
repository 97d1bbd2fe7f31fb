package dev.umpire.problemformat.statement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the formulas and the places of samples in a text. Each pattern gives up at the next opening, so the time is linear. */
public final class Inserts {
    private static final String WITHIN_PARAGRAPH = "\\n(?![ \\t>]*+\\r?\\n)";
    private static final String ENVIRONMENT = "\\{(?:align|alignat|equation|gather)\\*?}";

    private static final Pattern OPENING = Pattern.compile(
            "\\$\\$?|\\{\\{(?:nextsample|remainingsamples)}}|\\\\begin" + ENVIRONMENT + "|\\\\.", Pattern.DOTALL);
    private static final Pattern TO_DOLLAR = rest("[^$\\\\\\n]|\\\\.|" + WITHIN_PARAGRAPH, "\\$");
    private static final Pattern TO_DOLLARS = rest("[^$\\\\\\n]|\\\\.|\\$(?!\\$)|" + WITHIN_PARAGRAPH, "\\$\\$");
    private static final Pattern TO_DOLLARS_OF_A_BLOCK = rest("[^$\\\\`]|\\\\.|\\$(?!\\$)", "(?<=\\s)\\$\\$");
    private static final Pattern TO_PARENTHESIS = rest("[^\\\\\\n]|\\\\[^()]|" + WITHIN_PARAGRAPH, "\\\\\\)");
    private static final Pattern TO_BRACKET = rest("[^$\\\\\\n]|\\\\[^\\[\\]]|" + WITHIN_PARAGRAPH, "\\\\]");
    private static final Pattern TO_END =
            rest("[^\\\\]|\\\\(?!(?:begin|end)" + ENVIRONMENT + ").", "\\\\end" + ENVIRONMENT);

    private static final Pattern TEX_SIGN = Pattern.compile("(?<!\\\\)(?:\\\\[a-zA-Z]|\\^)");
    private static final Pattern EXPRESSION =
            Pattern.compile("(?<!\\\\)=|[\\w)] ?[+<>] ?[\\w(]|\\b[a-zA-Z]_[a-zA-Z0-9{]");
    private static final Pattern INTERVAL = Pattern.compile("[^=(,]*+,[^=]*+");
    private static final Pattern KEYS_OR_WORDS =
            Pattern.compile("(?i)^\\s?(?:ctrl|alt|cmd|shift|option|win|fn) ?\\+|\\p{L}{3},? \\p{L}{3}");
    private static final Pattern CODE_OR_LINK = Pattern.compile("`|]\\(");
    private static final Pattern OPERATOR = Pattern.compile("[\\\\^_=<>+{]");

    /** What stands between the terms of a formula, with spaces that do not make them words. */
    private static final Pattern JOINT = Pattern.compile(
            " ?(?:[-*/]|\\b(?:log|lg|ln|mod|div|xor|min|max|gcd|lcm|sqrt|sin|cos|tan|exp)\\b) ?|, (?=[^()]{1,40}\\))");

    private static final Pattern WORD_AND_MORE = Pattern.compile("\\p{L}{2}\\p{P}?\\s|\\s\\p{L}{2}|^(?:and|or)$");
    private static final Pattern REST_OF_A_SENTENCE = Pattern.compile("[,.;:)]\\s");
    private static final Pattern EDGE_OF_A_CELL = Pattern.compile("^\\s\\|\\s|\\s\\|\\s$|^\\).*\\s\\($");
    private static final Pattern QUOTE_MARK = Pattern.compile("\\n[ \\t]*+>[ \\t>]*+");

    private final String text;
    private final BitSet verbatim;

    private Inserts(String text, BitSet verbatim) {
        this.text = text;
        this.verbatim = verbatim;
    }

    /** The formulas of a text that has no other markup, such as a hint. */
    public static List<Insert> formulasIn(String text) {
        return in(text, new BitSet()).stream().filter(Insert::isFormula).toList();
    }

    /** Finds the inserts, except those that would start at a position in {@code verbatim}. */
    static List<Insert> in(String text, BitSet verbatim) {
        Inserts inserts = new Inserts(text, verbatim);
        List<Insert> found = new ArrayList<>();
        Matcher opening = OPENING.matcher(text);
        for (int from = 0; opening.find(from); ) {
            Optional<Insert> insert =
                    verbatim.get(opening.start()) ? Optional.empty() : inserts.at(opening.start(), opening.group());
            insert.ifPresent(found::add);
            from = insert.isPresent() ? insert.get().end() : opening.end();
        }
        return found;
    }

    private static Pattern rest(String piece, String closing) {
        return Pattern.compile("((?:" + piece + ")*+)" + closing, Pattern.DOTALL);
    }

    private Optional<Insert> at(int start, String opening) {
        int after = start + opening.length();
        return switch (opening) {
            case "{{nextsample}}" -> Optional.of(new Insert(start, after, Insert.Kind.NEXT_SAMPLE, ""));
            case "{{remainingsamples}}" -> Optional.of(new Insert(start, after, Insert.Kind.REMAINING_SAMPLES, ""));
            case "$" -> formula(start, after, TO_DOLLAR, false).filter(this::isNoPrice);
            case "$$" ->
                formula(start, after, TO_DOLLARS, true)
                        .or(() -> charAt(start - 1) == '\n' && Character.isWhitespace(charAt(after))
                                ? formula(start, after, TO_DOLLARS_OF_A_BLOCK, true)
                                : Optional.empty());
            case "\\(" -> formula(start, after, TO_PARENTHESIS, false);
            case "\\[" -> formula(start, after, TO_BRACKET, true).filter(this::isNoEscapedBracket);
            default ->
                opening.startsWith("\\begin")
                        ? formula(start, after, TO_END, true)
                                .map(body -> new Insert(start, body.end(), body.kind(), tex(start, body.end())))
                        : Optional.empty();
        };
    }

    private Optional<Insert> formula(int start, int after, Pattern rest, boolean display) {
        Matcher found = rest.matcher(text).region(after, text.length());
        if (!found.lookingAt() || found.group(1).isBlank()) {
            return Optional.empty();
        }
        Insert.Kind kind = display ? Insert.Kind.DISPLAY_FORMULA : Insert.Kind.INLINE_FORMULA;
        return Optional.of(new Insert(start, found.end(), kind, tex(after, found.end(1))));
    }

    /** Within a quotation, each further line starts with a mark that is not the formula's. */
    private String tex(int start, int end) {
        String tex = text.substring(start, end);
        boolean quoted = tex.contains("\n")
                && text.substring(text.lastIndexOf('\n', start - 1) + 1, start)
                        .stripLeading()
                        .startsWith(">");
        return quoted ? QUOTE_MARK.matcher(tex).replaceAll("\n") : tex;
    }

    /** Tells {@code $n$} and {@code $ n $} from "$5 or $6" and "5 $ or 6 $". */
    private boolean isNoPrice(Insert formula) {
        String tex = formula.tex();
        char next = charAt(formula.end());
        if (Character.isDigit(next)
                || verbatim.get(formula.end() - 1)
                || EDGE_OF_A_CELL.matcher(tex).find()) {
            return false;
        }
        boolean spaceFirst = Character.isWhitespace(tex.charAt(0));
        boolean spaceLast = Character.isWhitespace(tex.charAt(tex.length() - 1));
        boolean afterNumber = Character.isDigit(charAt(formula.start() - 1));
        if (!spaceFirst && !spaceLast) {
            return !(afterNumber && REST_OF_A_SENTENCE.matcher(tex).lookingAt());
        }
        boolean endsAPrice = spaceFirst && afterNumber;
        boolean startsAnother = !spaceFirst && (Character.isLetter(next) || next == '\\');
        return !endsAPrice && !startsAnother && (OPERATOR.matcher(tex).find() || !isProse(formula));
    }

    private boolean isProse(Insert formula) {
        String terms = JOINT.matcher(formula.tex().strip()).replaceAll("-");
        return formula.tex().contains("\n") || WORD_AND_MORE.matcher(terms).find() || hasTwoAmounts(formula);
    }

    /** Whether each dollar sign has a number on the same side, as in "5 $ - 6 $" and "$ 5 - $ 6". */
    private boolean hasTwoAmounts(Insert formula) {
        return (isBesideNumber(formula.start(), -1) && isBesideNumber(formula.end() - 1, -1))
                || (isBesideNumber(formula.start(), 1) && isBesideNumber(formula.end() - 1, 1));
    }

    private boolean isBesideNumber(int dollar, int direction) {
        char beside = charAt(dollar + direction);
        return Character.isDigit(beside == ' ' ? charAt(dollar + 2 * direction) : beside);
    }

    /** In Markdown, {@code \[1, n\]} is how brackets are kept from making a link. */
    private boolean isNoEscapedBracket(Insert formula) {
        return TEX_SIGN.matcher(formula.tex()).find()
                || (charAt(formula.start() - 1) == '\n'
                        && Character.isWhitespace(formula.tex().charAt(0)))
                || isExpression(formula);
    }

    /** Tells {@code \[x + 1\]} from an index, which follows a name, from an interval, and from keys and words. */
    private boolean isExpression(Insert formula) {
        char before = charAt(formula.start() - 1);
        return !Character.isLetterOrDigit(before)
                && before != ']'
                && EXPRESSION.matcher(formula.tex()).find()
                && !INTERVAL.matcher(formula.tex()).matches()
                && !KEYS_OR_WORDS.matcher(formula.tex()).find()
                && !CODE_OR_LINK.matcher(formula.tex()).find();
    }

    private char charAt(int position) {
        return position >= 0 && position < text.length() ? text.charAt(position) : '\n';
    }
}
