package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.contest.ContestOutline;
import dev.umpire.course.Courses;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Downloads;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Tally;
import dev.umpire.standings.BoardSource;
import dev.umpire.standings.Person;
import dev.umpire.standings.Scope;
import dev.umpire.standings.Setup;
import dev.umpire.standings.StoredResults;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Computes grades. A freeze has no bearing on them: they are for staff, and for the student whose they are. */
@Singleton
public final class Gradebooks {
    /** One student's grades. */
    public record Grades(String username, List<Grade> contests, BigDecimal total) {}

    /** The score includes the adjustment. */
    public record Grade(String contest, String title, BigDecimal score, BigDecimal fullScore, BigDecimal adjustment) {}

    private final Courses courses;
    private final BoardSource source;
    private final StoredResults results;
    private final InstantSource clock;

    Gradebooks(Courses courses, BoardSource source, StoredResults results, InstantSource clock) {
        this.courses = courses;
        this.source = source;
        this.results = results;
        this.clock = clock;
    }

    /**
     * With a column for each contest that is {@code wanted}. For none, a plain one has all, and one for an LMS those that
     * have started: there a zero would count against the student.
     */
    public Gradebook of(Caller caller, String slug, GradebookFormat format, List<String> wanted) {
        return courses.read(caller, slug, Seat.ASSISTANT, "read a course's gradebook", course -> {
            Setup setup = source.setup(Scope.course(slug));
            List<ContestOutline> contests = !wanted.isEmpty()
                    ? chosen(setup, wanted)
                    : format == GradebookFormat.PLAIN ? setup.contests() : started(setup);
            List<Rules> rules = contests.stream().map(Gradebooks::rules).toList();
            List<Member.Named> students = Member.in(course.id, Seat.STUDENT);
            Map<Long, Person> people =
                    source.members(setup).stream().collect(Collectors.toMap(Person::id, person -> person));
            Map<Long, List<Result>> all = results.in(setup);
            List<Gradebook.Line> lines = new ArrayList<>();
            for (Member.Named student : students) {
                long id = student.account().id;
                Sheet sheet =
                        requireNonNull(people.get(id)).sheet(Result.merge(List.of(), all.getOrDefault(id, List.of())));
                lines.add(new Gradebook.Line(
                        student.account().username,
                        student.member(),
                        rules.stream()
                                .map(one -> one.tally(one.counted(sheet)).score())
                                .toList()));
            }
            return new Gradebook(contests, lines);
        });
    }

    /** As a file to download; the last two are query parameters. */
    public Response download(
            Caller caller, String slug, List<String> contests, @Nullable String format, @Nullable String skipUnknown) {
        String label = StringUtils.defaultIfEmpty(format, "plain");
        GradebookFormat chosen = Fields.choice("format", label, List.of(GradebookFormat.values()));
        String csv = GradebookCsv.write(
                of(caller, slug, chosen, contests), chosen, Fields.flag("skip_unknown", skipUnknown));
        return Downloads.csv(csv, slug + "-" + label);
    }

    /** In the contests that have started. Staff may ask for a dropped student's too. */
    public Grades of(Caller caller, String slug, String username) {
        Seat needed = username.equalsIgnoreCase(caller.username()) ? Seat.STUDENT : Seat.ASSISTANT;
        return courses.read(caller, slug, needed, "read others' grades", course -> {
            Setup setup = source.setup(Scope.course(slug));
            Person person = source.people(setup, Set.of(Account.existing(username).id)).stream()
                    .findFirst()
                    .orElseThrow(() -> Refusal.notFound(username + " has never been in " + slug + "."));
            Sheet sheet = person.sheet(Result.merge(List.of(), results.of(person.id(), setup)));
            List<Grade> grades = new ArrayList<>();
            for (ContestOutline contest : started(setup)) {
                Rules rules = rules(contest);
                Tally tally = rules.tally(rules.counted(sheet));
                grades.add(new Grade(
                        contest.slug(), contest.title(), tally.score(), contest.fullScore(), tally.adjustment()));
            }
            return new Grades(
                    person.username(),
                    grades,
                    grades.stream().map(Grade::score).reduce(BigDecimal.ZERO, BigDecimal::add));
        });
    }

    private static Rules rules(ContestOutline contest) {
        return new Rules(Scoring.POINTS, List.of(contest.round().unfrozen()));
    }

    private List<ContestOutline> started(Setup setup) {
        return setup.contests().stream()
                .filter(contest ->
                        !clock.instant().isBefore(contest.round().period().start()))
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
