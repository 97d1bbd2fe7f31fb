package dev.umpire.description.prose;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes names and expressions as formulas. */
record Tex(Structure structure) {
    private static final int SUM = 1;
    private static final int PRODUCT = 2;
    private static final int SIGNED = 3;
    private static final int ATOM = 5;

    /** A name without the index that its values have. */
    static String plain(String name) {
        if (name.matches("[A-Za-z]_?\\d+")) {
            return name.charAt(0) + "_{" + name.substring(1).replace("_", "") + "}";
        }
        return name.length() == 1 ? name : "\\mathit{" + name.replace("_", "\\_") + "}";
    }

    static String indexed(String name, String index) {
        return (plain(name).endsWith("}") && !plain(name).startsWith("\\") ? "(" + plain(name) + ")" : plain(name))
                + (index.length() == 1 ? "_" + index : "_{" + index + "}");
    }

    /** An array's name stands for each of its values. */
    String name(String name) {
        Optional<Variable> array = structure.variables().stream()
                .filter(variable -> variable.name().equals(name) && variable.isArray())
                .findFirst();
        return array.map(variable -> indexed(name, indexOf(variable))).orElseGet(() -> plain(name));
    }

    private String indexOf(Variable array) {
        Variable counter = array.scope().counter();
        if (counter != null) {
            return plain(counter.name());
        }
        return Stream.of("i", "j", "k")
                .filter(index -> structure.variables().stream()
                        .noneMatch(other -> other.name().equals(index)))
                .findFirst()
                .orElse("\\ell");
    }

    static String of(Relation relation) {
        return switch (relation) {
            case AT_MOST -> "\\le";
            case LESS -> "<";
            case EQUAL -> "=";
            case UNEQUAL -> "\\ne";
            case GREATER -> ">";
            case AT_LEAST -> "\\ge";
        };
    }

    String of(Expr expr) {
        return of(expr, 0, false);
    }

    /** As an upper bound of an integer, a quotient means the same without the brackets that round it down. */
    String ofUpperBound(Expr expr) {
        return of(expr, 0, true);
    }

    private String of(Expr expr, int level, boolean isUpperBound) {
        if (expr instanceof Expr.Constant constant) {
            return constant.written() == null ? number(constant.number()) : of(constant.written(), level, isUpperBound);
        } else if (expr instanceof Expr.Name name) {
            return name.length() ? "\\lvert " + name(name.name()) + " \\rvert" : name(name.name());
        } else if (expr instanceof Expr.Read read) {
            return of(new Expr.Name(read.variable().name(), 0, read.variable().isWord()));
        } else if (expr instanceof Expr.Sum sum) {
            return "\\sum " + of(sum.term(), SIGNED, false);
        } else if (expr instanceof Expr.Signed signed) {
            return signed.absolute()
                    ? "\\lvert " + of(signed.operand()) + " \\rvert"
                    : bracketed("-" + of(signed.operand(), SIGNED, false), level > SUM);
        }
        return binary((Expr.Binary) expr, level, isUpperBound);
    }

    private String binary(Expr.Binary binary, int level, boolean isUpperBound) {
        Expr left = binary.left();
        Expr right = binary.right();
        return switch (binary.operator()) {
            case ADD -> bracketed(of(left, SUM, false) + " + " + of(right, PRODUCT, false), level > SUM);
            case SUBTRACT -> bracketed(of(left, SUM, false) + " - " + of(right, PRODUCT, false), level > SUM);
            case MULTIPLY ->
                bracketed(
                        of(left, isNegative(left) ? SUM : PRODUCT, false) + " \\cdot " + of(right, SIGNED, false),
                        level > PRODUCT);
            case REMAINDER -> bracketed(of(left, SIGNED, false) + " \\bmod " + of(right, SIGNED, false), level > 0);
            case DIVIDE -> {
                String quotient = of(left, PRODUCT, false) + " / " + of(right, SIGNED, false);
                yield isUpperBound || !isWhole(binary)
                        ? bracketed(quotient, level > SUM)
                        : "\\lfloor " + quotient + " \\rfloor";
            }
            case POWER -> bracketed(of(left, ATOM, false) + "^{" + of(right) + "}", level == ATOM);
            case MIN, MAX ->
                "\\" + binary.operator().name().toLowerCase(Locale.ROOT) + "(" + of(left, 0, isUpperBound) + ", "
                        + of(right, 0, isUpperBound) + ")";
        };
    }

    private static boolean isNegative(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.written() instanceof Expr.Signed;
    }

    boolean isWhole(Expr expr) {
        return expr.all(Expr.Constant.class).stream()
                        .allMatch(constant -> constant.number().scale() <= 0)
                && expr.all(Expr.Name.class).stream()
                        .noneMatch(name -> structure.variables().stream()
                                .anyMatch(variable -> variable.name().equals(name.name()) && variable.decimals() > 0));
    }

    private static String bracketed(String formula, boolean needed) {
        return needed ? "(" + formula + ")" : formula;
    }

    /** A long integer is written as a power of ten if it is one, and otherwise in groups of three digits. */
    private static String number(BigDecimal number) {
        String digits = number.toPlainString();
        if (digits.matches("10{5,}")) {
            return "10^{" + (digits.length() - 1) + "}";
        }
        return digits.matches("\\d{5,40}") ? digits.replaceAll("(?<=\\d)(?=(\\d{3})+$)", "\\\\,") : digits;
    }
}
