package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.course.Seat;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Step;
import dev.umpire.scoring.time.Period;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The grades that may leave Umpire. Unlike the gradebook's, they hold nothing that is frozen or withheld. */
@Singleton
public record ReleasedGrades(BoardSource source, StoredResults results) {
    /**
     * One student's grade in one contest.
     *
     * @param score null while there is nothing to grade yet, and for a student who is excused
     * @param workedAt when the last submission that raised the score was received, or else the first; null if none counts
     * @param changesAt when the grade may next change by the clock alone; null for never
     */
    public record Released(
            long accountId,
            @Nullable BigDecimal score,
            @Nullable Instant workedAt,
            @Nullable Instant changesAt) {}

    /** Reads the sheets of those of these accounts who are the course's students, by account. */
    public Map<Long, Sheet> sheets(Setup course, Set<Long> accounts) {
        Map<Long, List<Result>> all = results.read(course.results().of(accounts));
        return source.people(course, accounts).stream()
                .filter(person -> person.seat() == Seat.STUDENT)
                .collect(Collectors.toMap(Person::id, student -> student.sheetIn(all)));
    }

    /** Returns those students' grades in one of the course's contests. */
    public static List<Released> in(Setup course, long contestId, Map<Long, Sheet> sheets, Instant now) {
        Rules rules = course.whole().ofGrade(contestId);
        return sheets.entrySet().stream()
                .map(own -> grade(own.getKey(), rules, rules.counted(own.getValue()), now))
                .toList();
    }

    /** A student without work gets 0 once the contest has closed for them, unless a verdict is still to come or to be shown. */
    private static Released grade(long student, Rules rules, Sheet counted, Instant now) {
        Round round = rules.rounds().get(0);
        Period own = counted.periodIn(round);
        if (counted.terms().in(round.contest()).excused()) {
            return new Released(student, null, null, null);
        }
        if (now.isBefore(own.start())) {
            return new Released(student, null, null, own.start());
        }
        boolean closed = now.isAfter(own.closesAt());
        Instant workedAt = workedAt(rules.steps(counted));
        boolean missed = closed && counted.results().isEmpty() && !round.hidesGradeFrom(now);
        boolean adjusted = !counted.adjustments().isEmpty()
                && rules.tally(counted).adjustment().signum() != 0;
        return new Released(
                student,
                workedAt != null || adjusted || missed ? rules.grades(counted).get(0) : null,
                workedAt,
                closed ? null : own.closesAt().plusMillis(1));
    }

    private static @Nullable Instant workedAt(List<Step> steps) {
        Map<Slot, BigDecimal> scores = new HashMap<>();
        Instant at = null;
        for (Step step : steps) {
            BigDecimal before =
                    requireNonNullElse(scores.put(step.result().place().slot(), step.score()), BigDecimal.ZERO);
            if (step.result().mark() != null && (at == null || step.score().compareTo(before) > 0)) {
                at = step.result().at();
            }
        }
        return at;
    }
}
