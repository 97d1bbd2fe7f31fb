package dev.umpire.description.syntax;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import dev.umpire.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses the layout into scopes and variables. It stops at the first mistake, since each line builds on those before. */
final class LayoutParser {
    private static final Set<String> RESERVED =
            Set.of("repeat", "as", "is", "are", "has", "have", "for", "and", "from");

    private final List<Line> lines;
    private final ValueTypes types;
    private final List<Variable> variables = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private int next;

    private LayoutParser(List<Line> lines, ValueTypes types) {
        this.lines = lines;
        this.types = types;
    }

    /** The result has only those rules that the layout itself implies. {@code lines} is not empty, and none is blank. */
    static Structure parse(List<Line> lines, ValueTypes types) throws InvalidDescription {
        LayoutParser parser = new LayoutParser(lines, types);
        Scope root = new Scope(Scope.Kind.INPUT, null, Expr.ONE, lines.get(0));
        parser.block(root);
        if (parser.next < lines.size()) {
            throw misplaced(lines.get(parser.next));
        }
        requireEnds(root);
        return new Structure(root, List.copyOf(parser.variables), List.copyOf(parser.rules), null);
    }

    private static int indentOf(Line line) throws InvalidDescription {
        return new Cursor(line).position();
    }

    private static InvalidDescription misplaced(Line line) {
        return line.mistake(
                "This line is indented unlike those before it. Indent only under 'repeat n:' or 'one of:'.");
    }

    private void block(Scope scope) throws InvalidDescription {
        int indent = indentOf(lines.get(next));
        while (hasLineAt(indent)) {
            Cursor cursor = new Cursor(lines.get(next++));
            if (cursor.acceptWord("repeat")) {
                scope.add(repeat(cursor, scope, indent));
            } else if (cursor.match(Pattern.compile("one +of\\b")).isPresent()) {
                scope.add(oneOf(cursor, scope, indent));
            } else {
                scope.add(row(cursor, scope));
            }
        }
    }

    private boolean hasLineAt(int indent) throws InvalidDescription {
        if (next < lines.size() && indentOf(lines.get(next)) > indent) {
            throw misplaced(lines.get(next));
        }
        return next < lines.size() && indentOf(lines.get(next)) == indent;
    }

    private Item repeat(Cursor cursor, Scope outer, int indent) throws InvalidDescription {
        int position = cursor.position();
        Expr count = count(cursor, outer);
        if (cursor.accept("..")) {
            if (outer.kind() != Scope.Kind.INPUT) {
                throw cursor.line()
                        .mistake(
                                position,
                                "Only an outermost repeat may go without a count. Name the count in the input.");
            }
            Expr most = count(cursor, outer);
            Variable rounds =
                    add("the number of rounds", Variable.Role.UNWRITTEN_COUNT, outer, cursor.line(), position);
            rules.add(new Rule.Comparison(cursor.line(), rounds, count, Relation.AT_MOST, new Expr.Read(rounds)));
            count = new Expr.Read(rounds);
            rules.add(new Rule.Comparison(cursor.line(), rounds, count, Relation.AT_MOST, most));
        }
        Scope scope = new Scope(Scope.Kind.REPEAT, outer, count, cursor.line());
        counter(cursor, scope);
        if (cursor.acceptWord("tests")) {
            scope.callTests();
        }
        cursor.acceptWord("times");
        String remark = opening(cursor, scope, indent, "repeat n:");
        block(scope);
        return new Item.Repeat(scope, remark);
    }

    private void counter(Cursor cursor, Scope scope) throws InvalidDescription {
        if (cursor.acceptWord("as")) {
            int position = cursor.position();
            String name = newName(cursor, scope);
            scope.countWith(add(name, Variable.Role.COUNTER, scope, cursor.line(), position));
        }
    }

    /** Reads the end of a line that opens a block, and returns its remark. */
    private String opening(Cursor cursor, Scope scope, int indent, String example) throws InvalidDescription {
        cursor.expect(":", "End the line with a colon, as in '" + example + "'.");
        String remark = remark(cursor, "Put the block on the lines below, indented.");
        if (next == lines.size() || indentOf(lines.get(next)) <= indent) {
            throw cursor.line().mistake("No block follows this line. Indent the lines that belong to it.");
        }
        if (scope.path().size() > Bounds.DEEPEST_BLOCK + 1) {
            throw cursor.line().mistake("Blocks may be nested at most " + Bounds.DEEPEST_BLOCK + " deep.");
        }
        return remark;
    }

    private static String remark(Cursor cursor, String advice) throws InvalidDescription {
        if (cursor.accept("--")) {
            return cursor.rest();
        }
        if (!cursor.isAtEnd()) {
            throw cursor.unexpected(advice);
        }
        return "";
    }

    private Item oneOf(Cursor opening, Scope outer, int outerIndent) throws InvalidDescription {
        String remark = opening(opening, outer, outerIndent, "one of:");
        int indent = indentOf(lines.get(next));
        List<Scope> forms = new ArrayList<>();
        while (hasLineAt(indent)) {
            Cursor cursor = new Cursor(lines.get(next++));
            String keyword = cursor.quoted()
                    .orElseThrow(() ->
                            cursor.mistake("Start each form with a word in quotes, such as \"add\" x or \"1\" l r."));
            if (forms.stream().map(Item.OneOf::keywordOf).anyMatch(keyword::equals)) {
                throw cursor.line()
                        .mistake("An earlier form starts with \"" + keyword + "\" too. Start each with its own word.");
            }
            cursor.moveTo(0);
            Scope form = new Scope(Scope.Kind.FORM, outer, Expr.ONE, cursor.line());
            form.add(row(cursor, form));
            forms.add(form);
        }
        return new Item.OneOf(List.copyOf(forms), remark);
    }

    private Item.Row row(Cursor cursor, Scope scope) throws InvalidDescription {
        List<Item.Cell> cells = new ArrayList<>();
        do {
            Optional<String> keyword = cursor.quoted();
            cells.add(keyword.isPresent() ? new Item.Keyword(keyword.get()) : variable(cursor, scope));
        } while (!cursor.isAtEnd() && !cursor.sees("--"));
        return new Item.Row(List.copyOf(cells), remark(cursor, ""));
    }

    private Variable variable(Cursor cursor, Scope block) throws InvalidDescription {
        int position = cursor.position();
        String name = newName(cursor, block);
        Scope scope = block;
        if (cursor.accept("[")) {
            scope = new Scope(Scope.Kind.ARRAY, block, count(cursor, block), cursor.line());
            counter(cursor, scope);
            cursor.expect("]", "Close the array's length with ']'.");
            if (cursor.sees("[")) {
                throw cursor.mistake(
                        "An array is one line. For a table, write 'repeat n:' and under it " + name + "[m].");
            }
        }
        return add(
                name, types.isWord(name) ? Variable.Role.WORD : Variable.Role.NUMBER, scope, cursor.line(), position);
    }

    private String newName(Cursor cursor, Scope scope) throws InvalidDescription {
        int position = cursor.position();
        String name = cursor.name()
                .orElseThrow(() -> cursor.unexpected(
                        cursor.sees(":")
                                ? "A block starts with 'repeat n:' or 'one of:'."
                                : "Write names with spaces between them, such as n a[n], and a fixed word in quotes."));
        if (RESERVED.contains(name)) {
            throw cursor.line()
                    .mistake(
                            position,
                            "'" + name + "' cannot be a name. A block starts with 'repeat n:' on a line of its own.");
        }
        boolean isTaken = variables.stream()
                .anyMatch(other -> other.name().equals(name)
                        && scope.isWithin(
                                other.isArray() ? requireNonNull(other.scope().parent()) : other.scope()));
        if (isTaken) {
            throw cursor.line().mistake(position, "The name " + name + " is already in use here. Choose another.");
        }
        return name;
    }

    private Variable add(String name, Variable.Role role, Scope scope, Line line, int position)
            throws InvalidDescription {
        if (variables.size() == Bounds.MOST_LINES) {
            throw line.mistake(position, "The input may have at most " + Bounds.MOST_LINES + " names. Use an array.");
        }
        int decimals = role == Variable.Role.NUMBER ? types.decimalsOf(name) : 0;
        Variable variable = new Variable(variables.size(), name, role, scope, decimals, line, position);
        variables.add(variable);
        return variable;
    }

    private Expr count(Cursor cursor, Scope scope) throws InvalidDescription {
        int position = cursor.position();
        Expr count = ExprParser.parse(cursor);
        Map<String, Variable> known = new HashMap<>();
        variables.stream()
                .filter(variable -> scope.isWithin(variable.scope()))
                .forEach(variable -> known.put(variable.name(), variable));
        for (Expr.Name name : count.all(Expr.Name.class)) {
            Variable variable = known.get(name.name());
            if (variable == null) {
                throw cursor.line()
                        .mistake(
                                name.position(),
                                "A count needs a single value that was read before it, and " + name.name()
                                        + " is none. "
                                        + Spelling.question(
                                                        name.name(),
                                                        known.keySet().stream()
                                                                .sorted()
                                                                .toList())
                                                .orElse("Put " + name.name() + " on an earlier line."));
            }
            ValueTypes.requireNumeric(cursor.line(), name, variable);
        }
        Expr bound = count.bound(known);
        if (!count.all(Expr.Sum.class).isEmpty() || !ValueTypes.isWhole(bound)) {
            throw cursor.line().mistake(position, "A count must be an integer, and cannot use sum.");
        }
        return bound;
    }

    /** A reader must be able to tell where a repeat without a count ends. */
    private static void requireEnds(Scope root) throws InvalidDescription {
        List<Item> items = root.items();
        for (int i = 0; i < items.size() - 1; i++) {
            boolean hasEnd = i == items.size() - 2
                    && items.get(i + 1) instanceof Item.Row last
                    && last.fixedText().isPresent();
            if (!hasEnd
                    && items.get(i) instanceof Item.Repeat repeat
                    && repeat.scope().unwrittenCount().isPresent()) {
                throw repeat.scope()
                        .line()
                        .mistake("A repeat without a count must come last, or before one last line of quoted words.");
            }
        }
    }
}
