package dev.umpire.insight;

import dev.umpire.judge.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts what a class has done on one part. */
final class PartTally {
    /**
     * An attempt with one of its submissions. The time of submission is null if it has none. The verdict and the hint
     * are null until there is a judgement.
     */
    record Event(
            String username,
            String name,
            @Nullable String part,
            Instant openedAt,
            @Nullable Instant submittedAt,
            @Nullable String verdict,
            @Nullable String hint) {
        /** A program that is pending or has a JE has no results by part, and counts as work on every part. */
        boolean isAt(String wanted) {
            return part == null || part.equals(wanted);
        }

        boolean isWrong() {
            return verdict != null && !isAccepted() && !verdict.equals(Verdict.JE.name());
        }

        boolean isAccepted() {
            return Verdict.AC.name().equals(verdict);
        }
    }

    /** A histogram bucket for the values below its bound that no earlier bucket takes. */
    private record Range(String label, long bound) {}

    private static final int STUCK_AFTER_TRIES = 3;
    private static final Duration STUCK_AFTER = Duration.ofDays(1);

    private static final List<Range> TRIES = List.of(
            new Range("1", 2),
            new Range("2", 3),
            new Range("3", 4),
            new Range("4 to 5", 6),
            new Range("6 to 10", 11),
            new Range("Over 10", Long.MAX_VALUE));
    private static final List<Range> SECONDS = List.of(
            new Range("Under 5 min", 300),
            new Range("5 to 20 min", 1200),
            new Range("20 to 60 min", 3600),
            new Range("1 to 4 h", 14_400),
            new Range("4 to 24 h", 86_400),
            new Range("Over a day", Long.MAX_VALUE));

    private final List<Long> tries = new ArrayList<>();
    private final List<Long> seconds = new ArrayList<>();
    private final List<ClassView.Stuck> stuck = new ArrayList<>();
    private int working;

    private PartTally() {}

    /** Summarises one part. The events must be in the order of their submissions. */
    static ClassView.PartInsight of(
            String part,
            List<ClassView.Student> everybody,
            List<Event> events,
            CopyDetector.Findings copies,
            Instant now) {
        Map<String, List<Event>> byStudent = events.stream().collect(Collectors.groupingBy(Event::username));
        PartTally tally = new PartTally();
        byStudent.values().forEach(own -> tally.add(own, now));
        tally.stuck.sort(
                Comparator.comparing(ClassView.Stuck::wrong).reversed().thenComparing(ClassView.Stuck::username));
        return new ClassView.PartInsight(
                part,
                everybody.stream()
                        .filter(student -> !byStudent.containsKey(student.username()))
                        .toList(),
                tally.working,
                tally.stuck,
                tally.tries.size(),
                median(tally.tries),
                median(tally.seconds),
                bars(TRIES, tally.tries),
                bars(SECONDS, tally.seconds),
                mistakes(events),
                copies.watched(),
                copies.flags());
    }

    private void add(List<Event> own, Instant now) {
        Instant since =
                own.stream().map(Event::openedAt).min(Comparator.naturalOrder()).orElseThrow();
        List<Event> wrong = own.stream()
                .takeWhile(event -> !event.isAccepted())
                .filter(Event::isWrong)
                .toList();
        Optional<Instant> solved =
                own.stream().filter(Event::isAccepted).findFirst().map(Event::submittedAt);
        if (solved.isPresent()) {
            tries.add(wrong.size() + 1L);
            seconds.add(Duration.between(since, solved.get()).toSeconds());
        } else if (wrong.size() >= STUCK_AFTER_TRIES || !now.isBefore(since.plus(STUCK_AFTER))) {
            String hint = wrong.stream()
                    .map(Event::hint)
                    .filter(Objects::nonNull)
                    .reduce((earlier, later) -> later)
                    .orElse(null);
            stuck.add(new ClassView.Stuck(own.get(0).username(), own.get(0).name(), wrong.size(), since, hint));
        } else {
            working++;
        }
    }

    /** Returns the lower median, or null for no values. */
    private static @Nullable Long median(List<Long> values) {
        return values.isEmpty() ? null : values.stream().sorted().toList().get((values.size() - 1) / 2);
    }

    private static List<ClassView.Bar> bars(List<Range> ranges, List<Long> values) {
        List<ClassView.Bar> bars = new ArrayList<>();
        int before = 0;
        for (Range range : ranges) {
            int under =
                    (int) values.stream().filter(value -> value < range.bound()).count();
            bars.add(new ClassView.Bar(range.label(), under - before));
            before = under;
        }
        return bars;
    }

    private static List<ClassView.Mistake> mistakes(List<Event> events) {
        return events.stream()
                .filter(Event::isWrong)
                .collect(Collectors.groupingBy(event -> Optional.ofNullable(event.hint())))
                .values()
                .stream()
                .map(same -> new ClassView.Mistake(
                        same.get(0).hint(),
                        (int) same.stream().map(Event::username).distinct().count(),
                        same.size()))
                .sorted(Comparator.comparing((ClassView.Mistake mistake) -> mistake.hint() == null)
                        .thenComparing(mistake -> -mistake.students())
                        .thenComparing(mistake -> String.valueOf(mistake.hint())))
                .toList();
    }
}
