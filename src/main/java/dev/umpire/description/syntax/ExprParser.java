package dev.umpire.description.syntax;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Operator;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parses an expression, and computes those parts of it that have no names. */
final class ExprParser {
    private static final List<String> FUNCTIONS = List.of("min", "max", "abs", "sum", "len");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(?:,\\d{3})+(?!\\d)");

    private final Cursor cursor;
    private int depth;
    private int openCalls;

    private ExprParser(Cursor cursor) {
        this.cursor = cursor;
    }

    static Expr parse(Cursor cursor) throws InvalidDescription {
        return new ExprParser(cursor).terms();
    }

    private Expr terms() throws InvalidDescription {
        Expr result = factors();
        while (!cursor.sees("-- ") && (cursor.sees("+") || cursor.sees("-"))) {
            int position = cursor.position();
            Operator operator = cursor.sees("+") ? Operator.ADD : Operator.SUBTRACT;
            cursor.moveTo(position + 1);
            result = folded(result.with(operator, factors()), position);
        }
        return result;
    }

    private Expr factors() throws InvalidDescription {
        Expr result = signed();
        while (true) {
            int position = cursor.position();
            Operator operator;
            if (cursor.accept("*")) {
                operator = Operator.MULTIPLY;
            } else if (cursor.accept("//") || cursor.accept("/")) {
                operator = Operator.DIVIDE;
            } else if (cursor.accept("%")) {
                operator = Operator.REMAINDER;
            } else {
                return result;
            }
            result = folded(result.with(operator, signed()), position);
        }
    }

    /** A power binds more tightly than a sign, so {@code -10^9} is negative. */
    private Expr signed() throws InvalidDescription {
        int position = cursor.position();
        if (++depth > Bounds.DEEPEST_BRACKET) {
            throw cursor.mistake("This is nested more than " + Bounds.DEEPEST_BRACKET + " deep. Simplify it.");
        }
        Expr result;
        if (cursor.accept("-")) {
            result = folded(new Expr.Signed(false, signed()), position);
        } else {
            result = atom();
            if (cursor.accept("^") || cursor.accept("**")) {
                result = folded(result.with(Operator.POWER, signed()), position);
            }
        }
        depth--;
        return result;
    }

    private Expr atom() throws InvalidDescription {
        int position = cursor.position();
        if (cursor.accept("(")) {
            Expr inner = terms();
            cursor.expect(")", "Close the bracket with ')'.");
            return inner;
        }
        if (openCalls == 0 && cursor.match(THOUSANDS).isPresent()) {
            throw cursor.line().mistake(position, "Write a number without commas, such as 100000 or 10^5.");
        }
        Optional<String> number = cursor.number();
        if (number.isPresent()) {
            return literal(number.get(), position);
        }
        String name = cursor.name()
                .orElseThrow(() -> cursor.unexpected(
                        cursor.sees("|")
                                ? "Write len(s) for a word's length, and abs(x) for an absolute value."
                                : "Write a name or a number."));
        if (cursor.touches('[')) {
            throw cursor.mistake(
                    "Write " + name + " without an index. A rule on an array holds for each of its values.");
        }
        return cursor.touches('(') || (FUNCTIONS.contains(name) && cursor.sees("("))
                ? call(name, position)
                : new Expr.Name(name, position, false);
    }

    private Expr literal(String digits, int position) throws InvalidDescription {
        BigDecimal number = new BigDecimal(digits.replace("_", ""));
        if (Math.abs(number.scale()) > Bounds.MOST_DIGITS) {
            throw tooLong(position);
        }
        int end = position + digits.length();
        String text = cursor.line().text();
        if (end < text.length() && (Character.isLetter(text.charAt(end)) || text.charAt(end) == '(')) {
            throw cursor.mistake("Write a product with '*', such as 2 * n.");
        }
        return new Expr.Constant(number.setScale(Math.max(0, number.scale()), RoundingMode.UNNECESSARY), null);
    }

    private Expr call(String function, int position) throws InvalidDescription {
        if (!FUNCTIONS.contains(function)) {
            throw cursor.line()
                    .mistake(
                            position,
                            "There is no function " + function + ". The functions are " + String.join(", ", FUNCTIONS)
                                    + ". Write a product with '*'.");
        }
        cursor.accept("(");
        openCalls++;
        Expr result = terms();
        if (function.equals("min") || function.equals("max")) {
            if (!cursor.sees(",")) {
                throw cursor.unexpected(function + " takes two values or more, such as " + function + "(n, 100).");
            }
            while (cursor.accept(",")) {
                result = folded(result.with(function.equals("min") ? Operator.MIN : Operator.MAX, terms()), position);
            }
        } else if (function.equals("abs")) {
            result = folded(new Expr.Signed(true, result), position);
        } else if (function.equals("sum")) {
            result = new Expr.Sum(result, position);
        } else if (result instanceof Expr.Name word) {
            result = new Expr.Name(word.name(), word.position(), true);
        } else {
            throw cursor.line().mistake(position, "len takes the name of a word, such as len(s).");
        }
        openCalls--;
        cursor.expect(")", "Close " + function + " with ')'.");
        return result;
    }

    private Expr folded(Expr expr, int position) throws InvalidDescription {
        boolean constant = expr instanceof Expr.Binary binary
                ? binary.left() instanceof Expr.Constant && binary.right() instanceof Expr.Constant
                : ((Expr.Signed) expr).operand() instanceof Expr.Constant;
        if (!constant) {
            return expr;
        }
        try {
            BigDecimal number = expr.value(new BigDecimal[0]);
            if (Math.max(number.precision(), number.scale()) > Bounds.MOST_DIGITS + 1) {
                throw tooLong(position);
            }
            return new Expr.Constant(number, expr);
        } catch (ArithmeticException e) {
            throw cursor.line().mistake(position, "This cannot be computed: " + e.getMessage() + ".");
        }
    }

    private InvalidDescription tooLong(int position) {
        return cursor.line()
                .mistake(
                        position,
                        "This number has more than " + Bounds.MOST_DIGITS
                                + " digits. Describe so long a number as a word, such as s is [0-9]{1..10^6}.");
    }
}
