package dev.umpire.description.syntax;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.text.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses what follows the names of a statement, such as {@code is a tree on n}. */
final class TraitParser {
    private static final List<String> GRAPH_WORDS =
            List.of("connected", "simple", "directed", "undirected", "tree", "graph", "dag");
    private static final List<String> SIMPLE_WORDS = Stream.of(Clause.Simple.values())
            .map(trait -> trait.name().toLowerCase(Locale.ROOT))
            .toList();
    private static final Pattern LETTERS = Pattern.compile("\\[(?:\\\\[!-~]|[!-\\[^-~])++]");
    private static final Pattern LETTER_OR_RANGE = Pattern.compile("\\\\?(.)(?:-\\\\?(.))?");
    private static final String WORD_EXAMPLE = "such as [a-z]{1..100} or [01]{n}.";

    private final Cursor cursor;

    private TraitParser(Cursor cursor) {
        this.cursor = cursor;
    }

    static Clause.Trait parse(Cursor cursor) throws InvalidDescription {
        TraitParser parser = new TraitParser(cursor);
        if (cursor.acceptWord("has", "have")) {
            return parser.possession();
        }
        cursor.acceptWord("is", "are");
        return parser.quality();
    }

    private Clause.Trait possession() throws InvalidDescription {
        int position = cursor.position();
        if (cursor.acceptWord("one") && (cursor.sees("\"") || cursor.sees("'"))) {
            String letter = cursor.quoted().orElseThrow();
            if (letter.length() == 1) {
                return new Clause.Mark(letter.charAt(0));
            }
        }
        cursor.moveTo(position);
        Optional<String> count = cursor.number().filter(digits -> digits.matches("[1-9]\\d?"));
        if (count.isEmpty()
                || Integer.parseInt(count.get()) > Bounds.MOST_DECIMALS
                || !cursor.acceptWord("decimals", "decimal")) {
            throw cursor.line()
                    .mistake(
                            position,
                            "After 'has', write from 1 to " + Bounds.MOST_DECIMALS
                                    + " decimals, such as x has 3 decimals, or one letter, such as row has one \"S\".");
        }
        return new Clause.Decimals(Integer.parseInt(count.get()));
    }

    private Clause.Trait quality() throws InvalidDescription {
        if (cursor.sees("[")) {
            return word();
        }
        if (cursor.sees("\"") || cursor.sees("'")) {
            List<String> words = new ArrayList<>();
            do {
                words.add(cursor.quoted().orElseThrow(() -> cursor.unexpected("Write a word in quotes.")));
            } while (cursor.acceptWord("or") || cursor.accept(","));
            return new Clause.Choice(words.stream().distinct().toList());
        }
        cursor.acceptWord("a", "an");
        int position = cursor.position();
        String word = cursor.name().orElse("").toLowerCase(Locale.ROOT);
        if (SIMPLE_WORDS.contains(word)) {
            return Clause.Simple.valueOf(word.toUpperCase(Locale.ROOT));
        }
        cursor.moveTo(position);
        if (GRAPH_WORDS.contains(word)) {
            return graph();
        }
        List<String> known =
                Stream.concat(SIMPLE_WORDS.stream(), GRAPH_WORDS.stream()).toList();
        throw cursor.unexpected(Spelling.question(word, known)
                .orElse("Write one of " + String.join(", ", SIMPLE_WORDS) + ", a tree, a graph, a dag, or a word "
                        + WORD_EXAMPLE));
    }

    private Clause.Trait graph() throws InvalidDescription {
        Set<String> words = new HashSet<>();
        while (!words.contains("tree") && !words.contains("graph") && !words.contains("dag")) {
            int position = cursor.position();
            String word = cursor.name().orElse("").toLowerCase(Locale.ROOT);
            if (!GRAPH_WORDS.contains(word)) {
                cursor.moveTo(position);
                throw cursor.unexpected(Spelling.suggestion(word, GRAPH_WORDS));
            }
            words.add(word);
        }
        if (!cursor.acceptWord("on")) {
            throw cursor.unexpected("Write 'on' and the number of vertices, such as a tree on n.");
        }
        Expr vertices = ExprParser.parse(cursor);
        cursor.acceptWord("vertices", "nodes");
        int first = 1;
        if (cursor.acceptWord("from")) {
            first = cursor.accept("0") ? 0 : 1;
            if (first == 1) {
                cursor.expect("1", "Vertices are numbered from 0 or from 1.");
            }
        }
        boolean tree = words.contains("tree");
        boolean dag = words.contains("dag");
        GraphKind kind = new GraphKind(
                tree,
                tree || words.contains("connected"),
                tree || words.contains("simple"),
                !tree && (dag || words.contains("directed")),
                dag);
        return new Clause.Graph(kind, vertices, first);
    }

    private Clause.Trait word() throws InvalidDescription {
        int position = cursor.position();
        String written = cursor.match(LETTERS)
                .orElseThrow(() -> cursor.mistake(
                        "List the letters between [ and ], in ASCII and without spaces, " + WORD_EXAMPLE));
        if (written.matches("\\[\\^.+]|.*(?<!\\\\)\\\\[a-zA-Z].*")) {
            throw cursor.line()
                    .mistake(
                            position, "List the letters themselves, " + WORD_EXAMPLE + " For the letter ^, write \\^.");
        }
        BitSet letters = new BitSet();
        Matcher range = LETTER_OR_RANGE.matcher(written.substring(1, written.length() - 1));
        while (range.find()) {
            char from = range.group(1).charAt(0);
            char to = range.group(2) == null ? from : range.group(2).charAt(0);
            if (to < from) {
                throw cursor.line()
                        .mistake(
                                position + 1 + range.start(),
                                "The range " + range.group() + " runs backwards. For the letter -, put it last.");
            }
            letters.set(from, to + 1);
        }
        Expr shortest = Expr.ONE;
        Expr longest = Expr.ONE;
        if (cursor.accept("{")) {
            shortest = ExprParser.parse(cursor);
            longest = cursor.accept("..") || cursor.accept(",") ? ExprParser.parse(cursor) : shortest;
            cursor.expect("}", "Give the length in braces, " + WORD_EXAMPLE);
        } else if (cursor.sees("+") || cursor.sees("*")) {
            throw cursor.unexpected("Give the length in braces, " + WORD_EXAMPLE);
        }
        return new Clause.Word(
                letters.stream().mapToObj(Character::toString).collect(Collectors.joining()), shortest, longest);
    }
}
