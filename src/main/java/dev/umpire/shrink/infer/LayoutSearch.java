package dev.umpire.shrink.infer;

import dev.umpire.shrink.layout.Count;
import dev.umpire.shrink.layout.Element;
import dev.umpire.shrink.layout.Layout;
import dev.umpire.shrink.layout.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Finds the layouts that read all the given inputs, the likeliest first. It extends the cheapest partial layout by one line
 * or one repeat at a time, and drops any that fails on an input. A block's body is sought in its first round alone, and
 * then tried on all.
 */
final class LayoutSearch {
    /** A partial layout, with where it leaves off in each input. */
    private record State(Guess guess, List<Reader> readers) {
        boolean isComplete() {
            return readers.stream().allMatch(Reader::isAtEnd);
        }
    }

    private static final int MOST_FIELDS = 120;
    private static final int MOST_STEPS = 150;

    /** Each step reads the inputs many times, so large ones get fewer. */
    private static final int BYTES_FOR_ALL_STEPS = 25_000_000;

    private static final int FEWEST_STEPS = 20;
    private static final int MOST_STEPS_IN_A_BLOCK = 25;
    private static final int LINES_LOOKED_AT = 60;
    private static final int MOST_COUNTS = 8;

    /** Layouts within this cost of the best are as likely, such as a line before a list and the same line after it. */
    private static final double NEARLY = 0.25;

    private LayoutSearch() {}

    static List<Layout> of(List<String> inputs) {
        Queue<State> queue = queueOf(new State(
                Guess.empty(0),
                inputs.stream().map(input -> new Reader(input, MOST_FIELDS)).toList()));
        long bytes = inputs.stream().mapToLong(String::length).sum();
        long mostSteps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, BYTES_FOR_ALL_STEPS / Math.max(1, bytes)));
        List<Guess> found = new ArrayList<>();
        for (int step = 0; !queue.isEmpty(); step++) {
            State state = queue.remove();
            if (!found.isEmpty() && state.guess().cost() > found.get(0).cost() + NEARLY) {
                break;
            } else if (state.isComplete()) {
                found.add(state.guess());
            } else if (step < mostSteps) {
                List<Integer> known = state.guess().singles();
                List<Guess> next = new ArrayList<>(simpleSteps(state, known));
                next.addAll(blocks(state, known));
                next.forEach(guess -> advanced(state, guess).ifPresent(queue::add));
            }
        }
        return found.stream()
                .map(guess -> Layout.unnamed(guess.elements(), guess.nextField()))
                .toList();
    }

    private static Queue<State> queueOf(State start) {
        Queue<State> queue = new PriorityQueue<>(
                Comparator.comparingDouble((State state) -> state.guess().cost()));
        queue.add(start);
        return queue;
    }

    private static Optional<State> advanced(State state, Guess step) {
        if (step.nextField() > MOST_FIELDS) {
            return Optional.empty();
        }
        List<Reader> readers = new ArrayList<>();
        for (Reader reader : state.readers()) {
            Optional<Reader> after = reader.after(step.elements());
            if (after.isEmpty()) {
                return Optional.empty();
            }
            readers.add(after.get());
        }
        return Optional.of(new State(state.guess().then(step), readers));
    }

    /** One line, or one line that a count repeats. */
    private static List<Guess> simpleSteps(State state, List<Integer> singles) {
        List<Integer> known = countsAmong(singles, state);
        List<Guess> steps = new ArrayList<>(lineForms(state, known, reader -> 1));
        for (int field : known) {
            addRepeats(state, known, new Count.Linear(field, 1, 0), -0.5, steps);
            addRepeats(state, known, new Count.Linear(field, 1, -1), 0, steps);
            addRepeats(state, known, new Count.Linear(field, 2, 0), 1, steps);
            addRepeats(state, known, new Count.Linear(field, 1, 1), 2.5, steps);
        }
        return steps;
    }

    /** The latest of the fields that are a plausible count in every input. */
    private static List<Integer> countsAmong(List<Integer> singles, State state) {
        List<Integer> counts = singles.stream()
                .filter(field -> state.readers().stream()
                        .allMatch(reader -> reader.value(field) >= 0 && reader.value(field) <= Integer.MAX_VALUE))
                .toList();
        return counts.subList(Math.max(0, counts.size() - MOST_COUNTS), counts.size());
    }

    private static boolean mayCountLines(State state, Count count) {
        return state.readers().stream().anyMatch(reader -> reader.valueOf(count) > 1)
                && state.readers().stream().allMatch(reader -> reader.hasLines(reader.valueOf(count) - 1));
    }

    private static void addRepeats(State state, List<Integer> known, Count count, double cost, List<Guess> steps) {
        if (mayCountLines(state, count)) {
            lineForms(state, known, reader -> reader.valueOf(count))
                    .forEach(line -> steps.add(
                            line.repeated(count, cost + (line.cost() >= LineForms.ANY_LINE ? LineForms.ANY_LINE : 0))));
        }
    }

    private static List<Guess> lineForms(State state, List<Integer> known, ToLongFunction<Reader> lines) {
        List<LineForms.Seen> seen = state.readers().stream()
                .flatMap(reader -> reader.lines(Math.min(LINES_LOOKED_AT, lines.applyAsLong(reader))).stream()
                        .map(line -> LineForms.Seen.of(line, reader)))
                .toList();
        return new LineForms(seen, known, state.guess().nextField()).all();
    }

    /** A repeat of several lines, or one whose count is not written. */
    private static List<Guess> blocks(State state, List<Integer> singles) {
        List<Guess> steps = new ArrayList<>();
        List<Integer> known = countsAmong(singles, state);
        for (int field : known) {
            Count count = new Count.Linear(field, 1, 0);
            if (mayCountLines(state, count)) {
                bodies(state, known, reader -> reader.value(field) > 0)
                        .forEach(body -> steps.add(body.repeated(count, 0.5)));
            }
        }
        String lastLine = state.readers().get(0).lastLine();
        boolean endsAlike = state.readers().size() > 1
                && lastLine.matches("(0|-1|[A-Za-z#*]+)( (0|-1))*")
                && state.readers().stream().allMatch(reader -> reader.lastLine().equals(lastLine));
        Guess end = Guess.empty(0);
        for (String word : endsAlike ? lastLine.split(" ", -1) : new String[0]) {
            end = end.with(new Element.Keyword(word), 0);
        }
        List<Element> last = endsAlike ? end.ended(0).elements() : List.of();
        List<Guess> bodies = new ArrayList<>(bodies(state, known, reader -> !reader.isAtEnd()));
        bodies.addAll(lineForms(state, known, reader -> endsAlike ? 1 : LINES_LOOKED_AT));
        // Lines that were read without a count have told nothing of the structure.
        boolean hasList = state.guess().elements().stream()
                .anyMatch(
                        element -> element instanceof Element.Repeat repeat && repeat.count() instanceof Count.Linear);
        double shareLeft = hasList
                ? state.readers().stream()
                        .mapToDouble(Reader::shareLeft)
                        .average()
                        .orElse(0)
                : 1;
        for (Guess body : bodies) {
            // Lines of any form fit anywhere, so they cost more the earlier they start.
            boolean isVague = body.cost() >= LineForms.ANY_LINE
                    || state.guess().elements().stream().anyMatch(Element.Rest.class::isInstance);
            double vagueness = isVague ? 2 * LineForms.ANY_LINE * shareLeft : 0;
            Guess all = body.repeated(new Count.ToEnd(endsAlike ? lastLine : ""), 5 + vagueness);
            steps.add(all.then(new Guess(last, all.nextField(), 0)));
        }
        return steps;
    }

    /** The likeliest layouts of what comes next in those inputs that have a first round. */
    private static List<Guess> bodies(State outer, List<Integer> known, Predicate<Reader> hasRound) {
        Queue<State> queue = queueOf(new State(
                Guess.empty(outer.guess().nextField()),
                outer.readers().stream().filter(hasRound).toList()));
        List<Guess> bodies = new ArrayList<>();
        for (int step = 0; step < MOST_STEPS_IN_A_BLOCK && !queue.isEmpty(); step++) {
            State state = queue.remove();
            List<Integer> singles = Stream.concat(known.stream(), state.guess().singles().stream())
                    .toList();
            for (Guess next : simpleSteps(state, singles)) {
                advanced(state, next).ifPresent(longer -> {
                    queue.add(longer);
                    if (!state.guess().elements().isEmpty()) {
                        bodies.add(longer.guess());
                    }
                });
            }
        }
        return bodies;
    }
}
