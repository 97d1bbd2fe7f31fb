package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ProblemHidden;
import dev.umpire.problem.ProblemTitle;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.List;

/** Finds and notifies the contests that lose a problem when it is hidden, because {@link ContestProblemAccess no owner listed it}. */
@Singleton
public record LostProblems(GradeLog log, InstantSource clock, Event<ProblemLost> losses) {
    /**
     * SQL: whether the published revision of the problem {@code p} may be a secret from the sender of the attempt {@code a}.
     * That holds for practice on a hidden problem, and in a contest that has lost it, listed still or not.
     */
    public static final String IS_LOST = """
            (p.visibility <> 'PUBLIC' and (a.contest_id is null or exists (
                select from %s and not listing.lent)))""".formatted(KeptRevisions.LISTING);

    /** SQL: whether the attempt {@code a} belongs to a contest that no longer lists its problem. */
    public static final String IS_UNLISTED = """
            (a.contest_id is not null and not exists (
                select from contest_problems listing
                where listing.contest_id = a.contest_id and listing.problem_id = a.problem_id))""";

    /** The contests that cannot show the problem while it is hidden, the latest deadline first. */
    public List<ContestView> contestsLosing(Caller caller, String slug) {
        caller.requireAdmin("list the contests of somebody else's problem");
        return Transactions.call(() -> Problem.named(slug).stream()
                .flatMap(problem -> losing(problem).stream())
                .map(contest -> ContestView.ofStored(contest, caller, clock.instant()))
                .toList());
    }

    void tell(@Observes ProblemHidden event) {
        Problem problem = event.problem();
        String title = ProblemTitle.of(problem.slug).orElse(problem.slug);
        for (Contest contest : losing(problem)) {
            String detail = title + " was hidden, so the students of " + contest.title
                    + " can no longer open it. The points that they have earned stay, and it still counts towards the full score.";
            log.add(contest.logSubject(), event.by(), "hide", detail, null);
            losses.fire(new ProblemLost(
                    problem.id, instructorsOf(contest), detail + " One of its owners can make it public again."));
        }
    }

    private static List<Contest> losing(Problem problem) {
        return Contest.list(
                "select c from Contest c join c.problems p where p.lent = false and p.problemId = ?1 order by c.endsAt desc, c.id",
                problem.id);
    }

    private static List<Long> instructorsOf(Contest contest) {
        Long courseId = contest.courseId;
        return courseId == null
                ? List.of(contest.creatorId)
                : Member.in(courseId, Seat.INSTRUCTOR).stream()
                        .map(instructor -> instructor.account().id)
                        .toList();
    }
}
