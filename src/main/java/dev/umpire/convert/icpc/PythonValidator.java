package dev.umpire.convert.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/**
 * Translates a description into an input validator in Python, with a function that reads the layout line by line. A rule
 * over many values gathers them in a list, and is tested where its array or its block ends.
 */
final class PythonValidator {
    private static final String PART_OPTION = "--part=";

    private final Structure structure;
    private final StringBuilder code;
    private int depth = 1;

    private PythonValidator(Structure structure, StringBuilder code) {
        this.structure = structure;
        this.code = code;
    }

    /** The argument that holds an input to a part's rules. */
    static String argumentFor(String part) {
        return PART_OPTION + part;
    }

    static String of(Structure general, Map<String, Structure> parts) throws IOException {
        StringBuilder code = new StringBuilder(IOUtils.resourceToString("/export/description.py", UTF_8));
        code.append("\n\ndef read_input(text):\n");
        new PythonValidator(general, code).round(general.root());
        List<String> layouts = new ArrayList<>(List.of("None: read_input"));
        parts.forEach((part, structure) -> {
            String function = "read_part_" + layouts.size();
            layouts.add(quoted(argumentFor(part)) + ": " + function);
            code.append("\n\ndef ").append(function).append("(text):\n");
            new PythonValidator(structure, code).round(structure.root());
        });
        return code + "\n\nLAYOUTS = {" + String.join(", ", layouts)
                + "}\n\nif __name__ == \"__main__\":\n    main()\n";
    }

    private void line(String text) {
        code.append("    ".repeat(depth)).append(text).append('\n');
    }

    private void block(String head, Runnable body) {
        line(head + ":");
        depth++;
        body.run();
        depth--;
    }

    private void require(String condition, Rule rule) {
        line("require(" + condition + ", " + quoted(rule.line().quoted()) + ")");
    }

    private void round(Scope scope) {
        withTotals(scope, () -> {
            for (Item item : scope.items()) {
                if (item instanceof Item.Repeat repeat) {
                    repeat(repeat.scope());
                    continue;
                }
                line("text.start_line()");
                if (item instanceof Item.OneOf choice) {
                    forms(choice);
                } else {
                    cells(((Item.Row) item).cells());
                }
                line("text.end_line()");
            }
        });
    }

    private void withTotals(Scope scope, Runnable reading) {
        List<Rule.Total> totals = structure.all(Rule.Total.class).stream()
                .filter(total -> total.scope().equals(scope))
                .toList();
        totals.forEach(total -> line(state(total) + " = 0"));
        reading.run();
        totals.forEach(total -> require(state(total) + sign(total.relation()) + python(total.bound()), total));
    }

    private void forms(Item.OneOf choice) {
        line("form = text.word()");
        String branch = "if";
        for (Scope form : choice.forms()) {
            List<Item.Cell> cells = Item.OneOf.rowOf(form).cells();
            block(branch + " form == " + quoted(Item.OneOf.keywordOf(form)), () -> {
                withTotals(form, () -> cells(cells.subList(1, cells.size())));
                line("pass");
            });
            branch = "elif";
        }
        block("else", () -> line("require(False, \"that the line has one of its forms\")"));
    }

    private void cells(List<Item.Cell> cells) {
        for (Item.Cell cell : cells) {
            if (cell instanceof Item.Keyword keyword) {
                line("require(text.word() == " + quoted(keyword.word()) + ", "
                        + quoted("that " + keyword.word() + " stands here") + ")");
            } else if (((Variable) cell).isArray()) {
                array((Variable) cell);
            } else {
                read((Variable) cell);
            }
        }
    }

    private void repeat(Scope scope) {
        String round = "round" + depth;
        Optional<Variable> unwritten = scope.unwrittenCount();
        overSequence(scope, () -> {
            if (unwritten.isEmpty()) {
                block("for " + round + " in range(1, counted(" + python(scope.count()) + ") + 1)", () -> {
                    count(scope, round);
                    round(scope);
                });
                return;
            }
            List<Item> items = structure.root().items();
            String last = items.get(items.size() - 1) instanceof Item.Row row
                    ? quoted(row.fixedText().orElseThrow())
                    : "None";
            line(round + " = 0");
            block("while not text.is_at(" + last + ")", () -> {
                line(round + " += 1");
                count(scope, round);
                round(scope);
            });
            take(unwritten.get(), round);
        });
    }

    private void array(Variable array) {
        boolean isPartner = structure.variables().stream()
                .anyMatch(other -> structure.partnersOf(other).contains(array));
        if (isPartner) {
            line(name(array) + "_all = []");
        }
        overSequence(
                array.scope(),
                () -> block("for place in range(counted(" + python(array.scope().count()) + "))", () -> {
                    structure
                            .partnersOf(array)
                            .forEach(partner -> line(name(partner) + " = " + name(partner) + "_all[place]"));
                    count(array.scope(), "place + 1");
                    read(array);
                    if (isPartner) {
                        line(name(array) + "_all.append(" + name(array) + ")");
                    }
                }));
    }

    private void count(Scope scope, String round) {
        Variable counter = scope.counter();
        if (counter != null) {
            take(counter, round);
        }
    }

    private void read(Variable variable) {
        if (variable.isWord()) {
            line(value(variable) + " = text.word()");
        }
        take(variable, variable.isWord() ? "len(" + value(variable) + ")" : "text.number(" + variable.decimals() + ")");
    }

    private void take(Variable variable, String number) {
        line(name(variable) + " = " + number);
        structure.on(variable, Rule.class).forEach(this::apply);
    }

    private void apply(Rule rule) {
        String value = value(rule.anchor());
        if (rule instanceof Rule.Comparison comparison) {
            require(python(comparison.left()) + sign(comparison.relation()) + python(comparison.right()), rule);
        } else if (rule instanceof Rule.Total total) {
            line(state(rule) + " += " + python(total.term()));
        } else if (rule instanceof Rule.Prime) {
            require("is_prime(" + value + ")", rule);
        } else if (rule instanceof Rule.Choice choice) {
            require(
                    value + " in "
                            + choice.words().stream()
                                    .map(PythonValidator::quoted)
                                    .toList(),
                    rule);
        } else if (rule instanceof Rule.Letters letters) {
            String marks = structure.on(rule.anchor(), Rule.Mark.class).stream()
                    .map(mark -> String.valueOf(mark.letter()))
                    .collect(Collectors.joining());
            require("not " + value + ".strip(" + quoted(letters.letters() + marks) + ")", rule);
        } else if (rule instanceof Rule.Mark mark && mark.scope() == null) {
            require(value + ".count(" + quoted(String.valueOf(mark.letter())) + ") == 1", rule);
        } else if (rule instanceof Rule.Distinct distinct) {
            line(state(rule) + ".append(("
                    + distinct.variables().stream().map(PythonValidator::value).collect(Collectors.joining(", "))
                    + "))");
        } else if (rule instanceof Rule.Graph graph) {
            line(state(rule) + ".append((" + name(graph.from()) + " - " + graph.first() + ", " + name(graph.to())
                    + " - " + graph.first() + "))");
        } else {
            line(state(rule) + ".append(" + value + ")");
        }
    }

    private void overSequence(Scope scope, Runnable reading) {
        List<Rule> gathering = structure.rules().stream()
                .filter(rule -> rule instanceof Rule.Sorted
                        || rule instanceof Rule.Distinct
                        || rule instanceof Rule.Graph
                        || (rule instanceof Rule.Mark mark && mark.scope() != null))
                .filter(rule -> rule.anchor().sequence().equals(Optional.of(scope)))
                .toList();
        gathering.forEach(rule -> line(state(rule) + " = []"));
        reading.run();
        gathering.forEach(rule -> require(conditionOnAll(rule, state(rule)), rule));
    }

    private static String conditionOnAll(Rule rule, String all) {
        if (rule instanceof Rule.Sorted sorted) {
            return "is_sorted(" + all + ", " + python(sorted.strictly()) + ")";
        } else if (rule instanceof Rule.Mark mark) {
            return "\"\".join(" + all + ").count(" + quoted(String.valueOf(mark.letter())) + ") == 1";
        } else if (rule instanceof Rule.Graph graph) {
            // Comparisons have seen to it that the ends are vertices, and that a tree has one edge fewer than vertices.
            GraphKind kind = graph.kind();
            String whole = "(counted(" + python(graph.vertices()) + "), " + all + ")";
            List<String> conditions = new ArrayList<>();
            if (kind.simple()) {
                conditions.add("is_simple(" + all + ", " + python(kind.directed()) + ")");
            }
            if (kind.connected()) {
                conditions.add("is_connected" + whole);
            }
            if (kind.acyclic()) {
                conditions.add("is_acyclic" + whole);
            }
            return conditions.isEmpty() ? "True" : String.join(" and ", conditions);
        }
        return "len(set(" + all + ")) == len(" + all + ")";
    }

    /** Integers are Python's, and other numbers are fractions, so that the type decides how a division rounds. */
    private static String python(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            BigDecimal number = constant.number();
            String text = number.scale() > 0
                    ? "Fraction(\"" + number.toPlainString() + "\")"
                    : number.precision() > 100 ? String.format("%#x", number.toBigInteger()) : number.toPlainString();
            return number.signum() < 0 ? "(" + text + ")" : text;
        } else if (expression instanceof Expr.Signed signed) {
            return (signed.absolute() ? "abs(" : "(-") + python(signed.operand()) + ")";
        } else if (expression instanceof Expr.Binary binary) {
            String form = switch (binary.operator()) {
                case ADD -> "(%s + %s)";
                case SUBTRACT -> "(%s - %s)";
                case MULTIPLY -> "(%s * %s)";
                case REMAINDER -> "(%s %% %s)";
                case DIVIDE -> "divide(%s, %s)";
                case POWER -> "power(%s, %s)";
                case MIN -> "min(%s, %s)";
                case MAX -> "max(%s, %s)";
            };
            return form.formatted(python(binary.left()), python(binary.right()));
        }
        return name(((Expr.Read) expression).variable());
    }

    private static String python(boolean value) {
        return value ? "True" : "False";
    }

    private static String sign(Relation relation) {
        return switch (relation) {
            case AT_MOST -> " <= ";
            case LESS -> " < ";
            case EQUAL -> " == ";
            case UNEQUAL -> " != ";
            case GREATER -> " > ";
            case AT_LEAST -> " >= ";
        };
    }

    /** The variable that holds its number, which for a word is its length. */
    private static String name(Variable variable) {
        return variable.name().replaceAll("\\W|^\\d", "") + "_" + variable.slot();
    }

    private static String value(Variable variable) {
        return name(variable) + (variable.isWord() ? "_word" : "");
    }

    private String state(Rule rule) {
        return "rule" + structure.rules().indexOf(rule);
    }

    private static String quoted(String text) {
        return text.chars()
                .mapToObj(letter -> letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'
                        ? Character.toString(letter)
                        : String.format("\\u%04x", letter))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
