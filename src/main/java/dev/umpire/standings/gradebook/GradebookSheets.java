package dev.umpire.standings.gradebook;

import dev.umpire.course.Seat;
import dev.umpire.grading.rejudge.SheetSource;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Result;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Gives a rejudge the sheets that grades and boards are computed from. */
@Singleton
record GradebookSheets(BoardSource source, StoredResults results) implements SheetSource {
    @Override
    public Sheets inContest(String slug) {
        Setup setup = source.setup(Scope.contest(slug));
        return sheets(setup, results.read(setup.results()), seat -> !seat.isStaff());
    }

    @Override
    public Sheets inPractice(long problemId) {
        Setup setup = source.setup(Scope.OVERALL);
        return sheets(setup, results.read(setup.results().on(problemId)), seat -> seat == Seat.STUDENT);
    }

    private Sheets sheets(Setup setup, Map<Long, List<Result>> all, Predicate<Seat> earnsPoints) {
        return new Sheets(
                setup.live(),
                source.people(setup, all.keySet()).stream()
                        .filter(person -> earnsPoints.test(person.seat()))
                        .map(person -> new Student(person.id(), person.username(), person.sheetIn(all)))
                        .filter(student -> student.sheet().results().stream()
                                .anyMatch(result -> result.place().slot().contest() == setup.contestId()))
                        .toList());
    }
}
