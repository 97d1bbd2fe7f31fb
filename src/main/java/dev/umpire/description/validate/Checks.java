package dev.umpire.description.validate;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Seen;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Check} for each kind of rule. */
record Checks(Structure structure, Values values) {
    Check of(Rule rule) {
        Variable anchor = rule.anchor();
        if (rule instanceof Rule.Comparison comparison) {
            return () -> compare(comparison);
        } else if (rule instanceof Rule.Prime) {
            return () -> require(rule, Rule.Prime.holdsFor(values.numbers[anchor.slot()]));
        } else if (rule instanceof Rule.Choice choice) {
            return () -> require(rule, choice.words().contains(values.words[anchor.slot()]));
        } else if (rule instanceof Rule.Letters letters) {
            return letters(letters);
        } else if (rule instanceof Rule.Total total) {
            return new TotalCheck(total, values);
        } else if (rule instanceof Rule.Sorted sorted) {
            return new SortedCheck(sorted, values);
        } else if (rule instanceof Rule.Distinct distinct) {
            return new DistinctCheck(distinct, values);
        } else if (rule instanceof Rule.Mark mark) {
            return new MarkCheck(mark, values);
        }
        return new GraphCheck((Rule.Graph) rule, values);
    }

    private void require(Rule rule, boolean holds) throws Violation {
        if (!holds) {
            throw values.broken(rule, values.show(rule.anchor()), "");
        }
    }

    private void compare(Rule.Comparison rule) throws Violation {
        if (!holds(rule.left(), rule.relation(), rule.right(), values)) {
            List<Variable> others = new ArrayList<>(rule.variables());
            others.remove(rule.anchor());
            throw values.broken(rule, values.show(rule.anchor()), values.where(others));
        }
    }

    private static boolean holds(Expr left, Relation relation, Expr right, Values values) {
        try {
            return relation.holds(left.value(values.numbers), right.value(values.numbers));
        } catch (ArithmeticException undefined) {
            return false;
        }
    }

    private Check letters(Rule.Letters rule) {
        boolean[] allowed = new boolean[256];
        rule.letters().chars().forEach(letter -> allowed[letter] = true);
        structure.on(rule.anchor(), Rule.Mark.class).forEach(mark -> allowed[mark.letter()] = true);
        return () -> {
            String word = values.words[rule.anchor().slot()];
            for (int i = 0; i < word.length(); i++) {
                if (!allowed[word.charAt(i)]) {
                    throw values.broken(rule, values.show(rule.anchor()), ", with its letter " + (i + 1));
                }
            }
        };
    }

    /** Terms may be negative, so only the final total decides. */
    private static final class TotalCheck implements Check {
        private final Rule.Total rule;
        private final Values values;
        private BigDecimal total = BigDecimal.ZERO;
        private long lastLine;

        TotalCheck(Rule.Total rule, Values values) {
            this.rule = rule;
            this.values = values;
        }

        @Override
        public void start() {
            total = BigDecimal.ZERO;
            lastLine = values.line();
        }

        @Override
        public void value() throws Violation {
            try {
                total = total.add(rule.term().value(values.numbers));
            } catch (ArithmeticException e) {
                throw values.broken(rule, values.show(rule.anchor()), ", because " + e.getMessage());
            }
            lastLine = values.line();
        }

        @Override
        public void finish() throws Violation {
            if (!holds(new Expr.Constant(total, null), rule.relation(), rule.bound(), values)) {
                throw Values.brokenAt(
                        lastLine,
                        rule,
                        "the sum " + Scanner.quote(total.toPlainString()),
                        values.where(rule.bound().variables()));
            }
        }
    }

    private static final class SortedCheck implements Check {
        private final Rule.Sorted rule;
        private final Values values;
        private @Nullable Object previous;

        SortedCheck(Rule.Sorted rule, Values values) {
            this.rule = rule;
            this.values = values;
        }

        @Override
        public void start() {
            previous = null;
        }

        @Override
        public void value() throws Violation {
            Object value = values.of(rule.anchor());
            if (previous != null) {
                int order = value instanceof BigDecimal number
                        ? number.compareTo((BigDecimal) previous)
                        : ((String) value).compareTo((String) previous);
                if (order < 0 || (order == 0 && rule.strictly())) {
                    throw values.broken(
                            rule,
                            values.show(rule.anchor()),
                            ", because it follows " + Scanner.quote(previous.toString()));
                }
            }
            previous = value;
        }
    }

    private static final class DistinctCheck implements Check {
        private final Rule.Distinct rule;
        private final Values values;
        private Seen seen = new Seen();

        DistinctCheck(Rule.Distinct rule, Values values) {
            this.rule = rule;
            this.values = values;
        }

        @Override
        public void start() {
            seen = new Seen();
        }

        @Override
        public void value() throws Violation {
            Object value = rule.variables().size() == 1
                    ? values.of(rule.anchor())
                    : rule.variables().stream().map(values::of).toList();
            if (!seen.addValue(value)) {
                throw values.broken(rule, values.show(rule.variables()), ", because it came before");
            }
        }
    }

    private static final class MarkCheck implements Check {
        private final Rule.Mark rule;
        private final Values values;
        private int count;
        private long lastLine;

        MarkCheck(Rule.Mark rule, Values values) {
            this.rule = rule;
            this.values = values;
        }

        @Override
        public void start() {
            count = 0;
            lastLine = values.line();
        }

        @Override
        public void value() throws Violation {
            count += StringUtils.countMatches(values.words[rule.anchor().slot()], rule.letter());
            lastLine = values.line();
            if (count > 1) {
                throw values.broken(rule, values.show(rule.anchor()), ", with a second " + rule.letter());
            }
            if (rule.scope() == null) {
                finish();
                start();
            }
        }

        @Override
        public void finish() throws Violation {
            if (count == 0) {
                throw Values.brokenAt(lastLine, rule, rule.anchor().name(), ", because it has no " + rule.letter());
            }
        }
    }
}
