package dev.umpire.counterexample;

import dev.umpire.description.Description;
import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.infer.Edges;
import dev.umpire.shrink.infer.Numerals;
import dev.umpire.shrink.layout.Element;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tells whether each round of an input's last repeat has an answer of its own. In doubt it has, which hides more. */
record Independence(SearchBase base, Path scratch) {
    private static final int EXAMPLES = 2;
    private static final int MOST_ROUNDS = 6;

    boolean holds() throws IOException, InterruptedException {
        Description description = base.problem().umpire().description();
        Element.Repeat last = base.model.layout().lastRepeat().orElse(null);
        Edges edges = last == null ? null : base.model.edges().get(last.field());
        if (description != null && description.parsed().structure().tests() != null) {
            return true;
        } else if (last == null
                || (edges != null
                        && last.count().fields().contains(edges.vertices().field()))) {
            return false;
        }
        List<Rounds> some = base.publicInputs.stream()
                .flatMap(input -> Rounds.of(base.model, input).stream())
                .filter(rounds -> rounds.count() > 1 && base.reference.exists())
                .sorted(Comparator.comparingInt(rounds -> Math.abs(rounds.count() - MOST_ROUNDS / 2)))
                .limit(EXAMPLES)
                .toList();
        for (Rounds rounds : some) {
            if (!holdsFor(rounds)) {
                return false;
            }
        }
        return true;
    }

    /** Compares the reference's answer to a few rounds with its answers to each of them. */
    private boolean holdsFor(Rounds rounds) throws IOException, InterruptedException {
        int tried = Math.min(rounds.count(), MOST_ROUNDS);
        Optional<List<String>> whole = linesFor(rounds.only(0, tried));
        if (whole.filter(lines -> lines.size() < tried).isPresent()) {
            return false;
        }
        List<List<String>> each = new ArrayList<>();
        for (int round = 0; round < tried; round++) {
            linesFor(rounds.only(round, round + 1)).ifPresent(each::add);
        }
        if (whole.isEmpty() || each.size() < tried) {
            return true;
        }
        // A line that every answer has may be a heading, which the whole has only once.
        Predicate<String> isOwn = line -> !each.stream().allMatch(lines -> lines.contains(line));
        List<String> apart = each.stream().flatMap(List::stream).filter(isOwn).toList();
        List<String> together = whole.get().stream().filter(isOwn).toList();
        // Where several answers are right, the reference need not choose the same twice.
        return base.problem().validators().output().isEmpty()
                ? apart.equals(together)
                : apart.size() == together.size();
    }

    /** A line that is more than one number loses its first, which may be the number of the test. */
    private Optional<List<String>> linesFor(String input) throws IOException, InterruptedException {
        Optional<TestCase> made = base.reference.caseOf(input, base.widest, scratch);
        return made.isEmpty()
                ? Optional.empty()
                : Optional.of(Bytes.of(made.get().answer())
                        .text()
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .map(line -> Numerals.isNumber(line) ? line : line.replaceFirst("\\d+", ""))
                        .toList());
    }
}
