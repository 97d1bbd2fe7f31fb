package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.ContestRequest;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Grader;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.SlipDays;
import dev.umpire.scoring.Weights;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells who would gain and who would lose by a change of settings, by running the gradebook's rules before and after. */
@Singleton
public record PolicyPreviews(
        Courses courses, ContestEditor editor, BoardSource source, StoredResults results, GradeCache cache) {

    /** The students whose grades or total would change. Those who lose most come first. */
    public record Preview(long gain, long lose, List<PolicyEffect> students) {}

    /**
     * What one student has, and would have.
     *
     * @param direction 1 if their share of what is possible rises, -1 if it falls, and 0 if only the scale changes
     * @param grades only those that would change
     */
    public record PolicyEffect(
            String username, int direction, TotalView before, TotalView after, List<GradeChange> grades) {

        private BigDecimal gain() {
            return after.share().subtract(before.share());
        }
    }

    /** A course's total, or outside a course the one grade. The percentage is null while nothing counts. */
    public record TotalView(
            BigDecimal total, BigDecimal outOf, @Nullable BigDecimal percent) {

        private BigDecimal share() {
            return requireNonNullElse(percent, total);
        }
    }

    public record GradeChange(String contest, BigDecimal before, BigDecimal after) {}

    public Preview ofCourse(Caller caller, String slug, Courses.CourseRequest request) {
        return between(courses.preview(caller, slug, request, course -> source.setup(Scope.course(slug))));
    }

    public Preview ofContest(Caller caller, String slug, ContestRequest request) {
        return between(editor.preview(
                caller,
                slug,
                request,
                contest -> source.setup(contest.course()
                        .map(course -> Scope.course(course.slug))
                        .orElseGet(() -> Scope.contest(slug)))));
    }

    private Preview between(Setup next) {
        Setup present = source.setup(next.scope());
        List<PolicyEffect> changes = new ArrayList<>();
        if (!present.live().equals(next.live())) {
            Rules before = gradesOf(present);
            Rules after = gradesOf(next);
            List<Person> students = studentsOf(present);
            Map<Long, Grader.Grades> known = cache.grades(present, students);
            Grader now = new Grader(before);
            Grader then = new Grader(after);
            for (Person student : students) {
                Grader.Grades own = now.regrade(requireNonNull(known.get(student.id())));
                change(student, before, own.entries(), after, then.regrade(own).entries())
                        .ifPresent(changes::add);
            }
        }
        changes.sort(Comparator.comparing(PolicyEffect::gain).thenComparing(PolicyEffect::username));
        return new Preview(
                changes.stream().filter(change -> change.direction() > 0).count(),
                changes.stream().filter(change -> change.direction() < 0).count(),
                changes);
    }

    private List<Person> studentsOf(Setup setup) {
        List<Person> people = setup.courseId() == null
                ? source.people(
                        setup, results.read(setup.results().earning(List.of())).keySet())
                : source.members(setup);
        return people.stream().filter(person -> person.seat() == Seat.STUDENT).toList();
    }

    /** A contest outside courses is graded like a course with that one assignment. */
    private static Rules gradesOf(Setup setup) {
        return setup.courseId() != null
                ? setup.live()
                : new Rules(
                        Scoring.POINTS,
                        setup.live().rounds(),
                        SlipDays.NONE,
                        Setup.weights(List.of(), setup.contests()));
    }

    private static Optional<PolicyEffect> change(
            Person person, Rules present, List<Weights.Entry> old, Rules next, List<Weights.Entry> revised) {
        Map<Long, BigDecimal> scores =
                old.stream().collect(Collectors.toMap(Weights.Entry::contest, Weights.Entry::score));
        List<GradeChange> grades = new ArrayList<>();
        for (int i = 0; i < revised.size(); i++) {
            Weights.Entry entry = revised.get(i);
            BigDecimal score = scores.getOrDefault(entry.contest(), BigDecimal.ZERO);
            if (score.compareTo(entry.score()) != 0) {
                grades.add(new GradeChange(next.rounds().get(i).slug(), score, entry.score()));
            }
        }
        TotalView before = view(present.weights().total(old));
        TotalView after = view(next.weights().total(revised));
        int direction = after.share().compareTo(before.share());
        return direction == 0 && grades.isEmpty() && before.total().compareTo(after.total()) == 0
                ? Optional.empty()
                : Optional.of(new PolicyEffect(person.username(), direction, before, after, grades));
    }

    private static TotalView view(Weights.Total total) {
        return new TotalView(total.points(), total.outOf(), total.percent());
    }
}
