package dev.umpire.standings.gradebook;

import dev.umpire.contest.ContestOutline;
import dev.umpire.course.EnrolledStudent;
import dev.umpire.platform.Spreadsheets;
import dev.umpire.scoring.Weights;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a gradebook as CSV. */
final class GradebookCsv {
    /** Canvas ignores a column with one of these phrases in its header. */
    private static final Pattern CANVAS_TOTAL =
            Pattern.compile("(?i)(current|final|override) (?=score|points|grade|status)");

    /** Canvas reads a trailing number in parentheses as the id of one of its assignments. */
    private static final Pattern CANVAS_NUMBER = Pattern.compile("\\((\\d+)\\)$");

    /** Canvas excuses a student for this. Moodle has no such value, and takes an empty cell as no grade. */
    private static final String EXCUSED = "EX";

    private static final Set<Weights.GradeStatus> NOT_FOR_AN_LMS =
            Set.of(Weights.GradeStatus.WITHHELD, Weights.GradeStatus.UPCOMING);

    private final Gradebook book;
    private final StringBuilder text = new StringBuilder();
    private List<Gradebook.Line> unknown = List.of();
    private String obstacle = "";

    private GradebookCsv(Gradebook book) {
        this.book = book;
    }

    /** Writes the file. A file for an LMS leaves out the students whom the LMS could not identify. */
    static Download write(Gradebook book, GradebookFormat format, String name) {
        GradebookCsv csv = new GradebookCsv(book);
        switch (format) {
            case PLAIN -> csv.plain();
            case CANVAS -> csv.canvas();
            case MOODLE -> csv.moodle();
        }
        return new Download(name, csv.text.toString(), csv.unknown, csv.obstacle);
    }

    /** Starts with a byte order mark, without which Excel would not read the file as UTF-8. */
    private void plain() {
        text.append('\uFEFF');
        Stream<String> slugs = book.contests().stream().map(ContestOutline::slug);
        Stream<String> totals = book.plainSum() ? Stream.of("total") : Stream.of("total", "out_of", "percent");
        row(
                Stream.of(Stream.of("username", "name", "email", "student_id", "section"), slugs, totals)
                        .flatMap(cells -> cells)
                        .toList(),
                List.of());
        for (Gradebook.Line line : book.lines()) {
            EnrolledStudent student = line.student();
            row(
                    List.of(
                            student.username(),
                            student.name(),
                            student.email(),
                            student.studentId(),
                            student.section()),
                    Stream.concat(scores(line, EXCUSED, Set.of()).stream(), totals(line.total()))
                            .toList());
        }
    }

    private Stream<String> totals(Weights.Total total) {
        String points = Spreadsheets.number(total.points());
        BigDecimal percent = total.percent();
        return book.plainSum()
                ? Stream.of(points)
                : Stream.of(
                        points,
                        Spreadsheets.number(total.outOf()),
                        percent == null ? "" : Spreadsheets.number(percent));
    }

    private static List<String> scores(Gradebook.Line line, String ifExcused, Set<Weights.GradeStatus> blank) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < line.scores().size(); column++) {
            cells.add(
                    line.status(column) == Weights.GradeStatus.EXCUSED
                            ? ifExcused
                            : blank.contains(line.status(column))
                                    ? ""
                                    : Spreadsheets.number(line.scores().get(column)));
        }
        return cells;
    }

    /**
     * Canvas matches students by these cells, so they come only from the roster. Our username could match somebody
     * else.
     */
    private void canvas() {
        List<Gradebook.Line> lines = known(
                student -> student.canvasId() + student.studentId() + student.login() + student.email(),
                "Canvas could only guess by their names, as no id, login or email is known for");
        row(
                header(List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section"), GradebookCsv::canvasTitle),
                List.of());
        row(
                List.of("    Points Possible", "", "", "", ""),
                book.contests().stream()
                        .map(ContestOutline::fullScore)
                        .map(Spreadsheets::number)
                        .toList());
        for (Gradebook.Line line : lines) {
            EnrolledStudent student = line.student();
            row(
                    List.of(
                            student.name(),
                            student.canvasId(),
                            student.studentId(),
                            student.login().isEmpty() ? student.email() : student.login(),
                            student.section()),
                    scores(line, EXCUSED, NOT_FOR_AN_LMS));
        }
    }

    private static String canvasTitle(String title) {
        return CANVAS_NUMBER
                .matcher(CANVAS_TOTAL.matcher(title).replaceAll("$1-"))
                .replaceAll("[$1]");
    }

    /** Moodle matches students by one column, and rejects the whole file if one student is not found. */
    private void moodle() {
        List<Function<EnrolledStudent, String>> keys =
                List.of(student -> student.email(), student -> student.studentId(), student -> student.login());
        Function<EnrolledStudent, String> best = Collections.min(
                keys, Comparator.comparingInt(key -> lacking(key).size()));
        List<Gradebook.Line> lines = known(
                best,
                "Moodle needs the same key for every student. This file would use the "
                        + List.of("email", "student id", "login").get(keys.indexOf(best))
                        + ", which is not known for");
        int columns = keys.indexOf(best) == 2 ? 3 : 2;
        row(header(List.of("Email address", "ID number", "Username").subList(0, columns), title -> title), List.of());
        for (Gradebook.Line line : lines) {
            row(
                    keys.stream()
                            .limit(columns)
                            .map(key -> key.apply(line.student()))
                            .toList(),
                    scores(line, "", NOT_FOR_AN_LMS));
        }
    }

    /** Returns the lines that have the key, and records the others as unknown. */
    private List<Gradebook.Line> known(Function<EnrolledStudent, String> key, String complaint) {
        unknown = lacking(key);
        obstacle = complaint;
        return book.lines().stream()
                .filter(line -> !key.apply(line.student()).isEmpty())
                .toList();
    }

    private List<Gradebook.Line> lacking(Function<EnrolledStudent, String> key) {
        return book.lines().stream()
                .filter(line -> key.apply(line.student()).isEmpty())
                .toList();
    }

    /** Appends the contest's slug to a duplicate title, or two columns would grade the same assignment. */
    private List<String> header(List<String> identity, UnaryOperator<String> fitted) {
        Set<String> header = new LinkedHashSet<>(identity);
        for (ContestOutline contest : book.contests()) {
            String title = fitted.apply(contest.title());
            while (!header.add(title)) {
                title += " [" + contest.slug() + "]";
            }
        }
        return List.copyOf(header);
    }

    private void row(List<String> texts, List<String> numbers) {
        text.append(Spreadsheets.row(texts, numbers));
    }
}
