package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestOutline;
import dev.umpire.course.Courses;
import dev.umpire.course.EnrolledStudent;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.scoring.Grader;
import dev.umpire.scoring.Weights;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Computes grades for staff. They ignore any freeze, and hold withheld results unless they are meant for an LMS. */
@Singleton
public record Gradebooks(Courses courses, BoardSource source, GradeCache cache) {
    /** Part of a gradebook. {@code next} is the cursor of the following page, or null. */
    public record GradebookPage(Gradebook book, @Nullable String next) {}

    /** A course's rules and students, without their results. */
    private record Enrolment(Setup setup, List<EnrolledStudent> students, Map<Long, Person> people) {}

    private static final String READING = "read a course's gradebook";

    /** Returns a page of the students whose details contain {@code search}, ignoring case and accents. */
    public GradebookPage page(Caller caller, String slug, String search, Paging paging) {
        long from = paging.cursorOr(0);
        Enrolment enrolment = enrolment(caller, slug);
        String wanted = folded(search);
        Page<EnrolledStudent> students = Page.of(
                enrolment.students().stream()
                        .filter(student ->
                                wanted.isEmpty() || searchText(student).contains(wanted))
                        .skip(from)
                        .limit(paging.size() + 1L)
                        .toList(),
                paging.size(),
                last -> from + paging.size());
        return new GradebookPage(
                book(enrolment, students.items(), enrolment.setup().contests(), UnaryOperator.identity()),
                students.next());
    }

    private static String searchText(EnrolledStudent student) {
        return folded(String.join(
                "\n", student.username(), student.name(), student.email(), student.studentId(), student.section()));
    }

    private static String folded(String text) {
        return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
    }

    /**
     * Writes a gradebook with a column for each wanted contest. If none is named, a plain file has all contests. A file
     * for an LMS has only those that have started, since a zero there would count against the student, and
     * none that has yet to release its results.
     *
     * @param format the raw query parameter
     */
    public Download download(Caller caller, String slug, List<String> wanted, @Nullable String format) {
        String label = StringUtils.defaultIfEmpty(format, "plain");
        GradebookFormat chosen = Fields.choice("format", label, List.of(GradebookFormat.values()));
        String known = courses.read(caller, slug, Seat.ASSISTANT, READING, course -> course.slug);
        return cache.inTurn(known, () -> write(caller, slug, wanted, chosen, slug + "-" + label));
    }

    private Download write(Caller caller, String slug, List<String> wanted, GradebookFormat format, String name) {
        boolean forLms = format != GradebookFormat.PLAIN;
        Enrolment enrolment = enrolment(caller, slug);
        Setup setup = enrolment.setup();
        List<ContestOutline> contests =
                !wanted.isEmpty() ? chosen(setup, wanted) : forLms ? ready(setup) : setup.contests();
        // An LMS can never identify an anonymised account, and no roster can restore its details.
        List<EnrolledStudent> students = enrolment.students().stream()
                .filter(student -> !(forLms && student.anonymised()))
                .toList();
        // A withheld result could show in another grade, through the slip days that it takes.
        UnaryOperator<Grader.Grades> shown =
                forLms ? new Grader(setup.whole().forSender())::regrade : UnaryOperator.identity();
        return GradebookCsv.write(book(enrolment, students, contests, shown), format, name);
    }

    private Enrolment enrolment(Caller caller, String slug) {
        return courses.read(caller, slug, Seat.ASSISTANT, READING, course -> {
            Setup setup = source.setup(Scope.course(slug));
            List<EnrolledStudent> students = EnrolledStudent.in(course.id);
            return new Enrolment(
                    setup,
                    students,
                    source.members(setup).stream().collect(Collectors.toMap(Person::id, person -> person)));
        });
    }

    private Gradebook book(
            Enrolment enrolment,
            List<EnrolledStudent> students,
            List<ContestOutline> contests,
            UnaryOperator<Grader.Grades> shown) {
        Map<Long, Grader.Grades> grades = cache.grades(
                enrolment.setup(),
                students.stream()
                        .map(student -> requireNonNull(enrolment.people().get(student.accountId())))
                        .toList());
        Weights weights = enrolment.setup().live().weights();
        List<Long> ids =
                enrolment.setup().contests().stream().map(ContestOutline::id).toList();
        List<Integer> columns =
                contests.stream().map(contest -> ids.indexOf(contest.id())).toList();
        List<Gradebook.Line> lines = new ArrayList<>();
        for (EnrolledStudent student : students) {
            List<Weights.Entry> all =
                    shown.apply(requireNonNull(grades.get(student.accountId()))).entries();
            List<Weights.Entry> own = columns.stream().map(all::get).toList();
            lines.add(new Gradebook.Line(
                    student, own.stream().map(Weights.Entry::score).toList(), weights.total(own)));
        }
        boolean anyExcused =
                lines.stream().anyMatch(line -> line.total().statuses().contains(Weights.GradeStatus.EXCUSED));
        return new Gradebook(contests, lines, weights.isPlainSum() && !anyExcused);
    }

    private static List<ContestOutline> ready(Setup setup) {
        return setup.contests().stream()
                .filter(contest -> contest.assignment().begun().isAfter(Instant.MIN)
                        && !contest.round().hasReleasedNothing())
                .toList();
    }

    private static List<ContestOutline> chosen(Setup setup, List<String> slugs) {
        return slugs.stream()
                .distinct()
                .map(slug -> setup.contests().stream()
                        .filter(contest -> contest.slug().equals(slug))
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound(
                                setup.scope().slug() + " has no contest " + Refusal.quote(slug) + ".")))
                .toList();
    }
}
