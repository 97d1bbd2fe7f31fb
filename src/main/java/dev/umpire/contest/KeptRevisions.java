package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Seat;
import dev.umpire.platform.Queries;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionReplacing;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/**
 * A contest that has closed keeps the parts and points that its problems had. Otherwise a part added for the next term
 * would undo last term's solves. A contest that has lost or unlisted a problem keeps them too. A rejudge
 * moves the contest on to the published revision.
 */
@Singleton
@Transactional(TxType.MANDATORY)
public final class KeptRevisions {
    /** SQL to follow "from": the {@code listing} of the attempt {@code a} in its contest, on the list still or not. */
    static final String LISTING = """
            (select contest_id, problem_id, lent, kept_revision_id from contest_problems
             union all select contest_id, problem_id, lent, kept_revision_id from unlisted_problems) listing
            where listing.contest_id = a.contest_id and listing.problem_id = a.problem_id""";

    /**
     * SQL for whether the student of the attempt {@code a} may not be shown the published revision of a hidden problem that
     * was lent to their contest. The contest keeps an earlier one, or its start was put off, or they were dropped.
     */
    public static final String MAY_BE_BEHIND = """
            (not a.by_staff and (
                exists (select from %s and listing.lent and listing.kept_revision_id is not null)
                or exists (select from contests k where k.id = a.contest_id and (k.starts_at > a.opened_at or 'OUTSIDER' = (
                    select seat from members where course_id = k.course_id and account_id = a.participant_id)))))""".formatted(LISTING);

    private static final String ONE_LISTING = " where contest_id = ?1 and problem_id = ?2";

    private final Problems problems;
    private final ContestWork work;
    private final GradeLog log;
    private final InstantSource clock;

    KeptRevisions(Problems problems, ContestWork work, GradeLog log, InstantSource clock) {
        this.problems = problems;
        this.work = work;
        this.log = log;
        this.clock = clock;
    }

    /** The contests that take the parts and points of {@code next} when it is published. */
    public List<Contest> following(Outline next) {
        Instant now = clock.instant();
        return contestsOf(next.problemId()).stream()
                .filter(contest ->
                        follows(contest, contest.listingOf(next.problemId()).orElseThrow(), next, now))
                .toList();
    }

    /** Whether the contest keeps a revision of a problem that it lists and has not lost. */
    public boolean isBehind(long contestId, long problemId) {
        return keeping(Contest.findById(contestId), problemId).isPresent();
    }

    /** Whether a rejudge would show the contest's students a hidden revision that is new to them. */
    public boolean rejudgeReveals(long contestId, long problemId) {
        Contest contest = Contest.findById(contestId);
        Problem problem = Problem.findById(problemId);
        return !problem.isPublic()
                && keeping(contest, problemId)
                        .map(listing -> listing.lastShown(contest.period()))
                        .filter(shown -> !shown.equals(problem.publishedRevisionId))
                        .isPresent();
    }

    /**
     * The closed contests in which an extension still runs, so that its student would be shown a hidden revision that is
     * published now.
     */
    public List<Contest> revealingNext(long problemId) {
        Instant now = clock.instant();
        return contestsOf(problemId).stream()
                .filter(contest -> !contest.losesIfHidden(problemId))
                .filter(contest -> contest.hasClosed(now) && !contest.isOver(now))
                .toList();
    }

    /** Until when the contest shows this student the hidden problem's new revisions. */
    @Transactional(TxType.MANDATORY)
    public static Instant shownUntil(long contestId, long problemId, long accountId, Instant now) {
        Contest contest = Contest.findById(contestId);
        if (now.isBefore(contest.allowanceOf(accountId).startsAt())
                || contest.storedSeat(accountId).seat() == Seat.OUTSIDER) {
            return Instant.EPOCH;
        }
        if (contest.listingOf(problemId)
                .filter(listing -> listing.keptRevisionId == null)
                .isPresent()) {
            return now;
        }
        return contest.listingOf(problemId)
                .map(listing -> listing.shownUntil(contest.periodOf(accountId).closesAt()))
                // Off the list it shows nothing new, however long the contest runs.
                .orElseGet(
                        () -> contest.formerListingOf(problemId).orElseThrow().shownUntil(Instant.EPOCH));
    }

    /**
     * Blocks publications and rejudges of the contest's problems until the transaction ends. Call it before its
     * listings are loaded, or saving them could undo what one of those wrote meanwhile.
     */
    static void lockProblems(Contest contest) {
        Queries.select(Long.class, """
                        select problem_id from contest_problems where contest_id = ?1
                        union select problem_id from unlisted_problems where contest_id = ?1 order by 1""", contest.id).list().forEach(Problem::lockShared);
    }

    private static Optional<Listing> keeping(Contest contest, long problemId) {
        return contest.listingOf(problemId).filter(listing -> listing.keptRevisionId != null && !listing.isLost());
    }

    /** Uses SQL, because the first HQL query takes most of a second and this may run while the server starts. */
    private static List<Contest> contestsOf(long problemId) {
        return Queries.select(Contest.class, """
                        select c.* from contests c join contest_problems p on p.contest_id = c.id
                        where p.problem_id = ?1 order by c.id""", problemId).list();
    }

    /**
     * Whether the contest moves on to {@code next}. One that has lost the problem must learn nothing of later revisions.
     * One whose kept revision has the published parts moves only if the parts change, since moving can change grades.
     */
    private boolean follows(Contest contest, Listing listing, Outline next, Instant now) {
        Long kept = listing.keptRevisionId;
        return !contest.hasClosed(now)
                && !listing.isLost()
                && (kept == null
                        || (hasPublishedParts(listing)
                                && !problems.outline(kept).partPoints().equals(next.partPoints())));
    }

    private boolean hasPublishedParts(Listing listing) {
        Long kept = listing.keptRevisionId;
        Long published = listing.problem().publishedRevisionId;
        return kept == null
                || (published != null
                        && problems.outline(kept)
                                .partPoints()
                                .equals(problems.outline(published).partPoints()));
    }

    /** Runs after the other observers, which compare the next revision with what each contest has had so far. */
    void keep(@Observes @Priority(Integer.MAX_VALUE) RevisionReplacing event) {
        Instant now = event.at();
        long problemId = event.problem().id;
        for (Contest contest : contestsOf(problemId)) {
            Listing listing = contest.listingOf(problemId).orElseThrow();
            boolean keeps = !follows(contest, listing, problems.outline(event.next().id), now);
            if (keeps && listing.keptRevisionId == null) {
                Queries.update(
                        "update contest_problems set kept_revision_id = ?3, kept_at = ?4" + ONE_LISTING,
                        contest.id,
                        problemId,
                        event.oldRevisionId(),
                        now);
            } else if (!keeps && listing.keptRevisionId != null) {
                release(contest.id, problemId);
            }
            if (!contest.isOver(now)) {
                logPublication(contest, keeps, event, now);
            }
        }
        Queries.update("""
                        update unlisted_problems set kept_revision_id = ?2, kept_at = ?3
                        where problem_id = ?1 and kept_revision_id is null""", problemId, event.oldRevisionId(), now);
    }

    /** Before the start only new parts are logged: work from before the start was put off still counts. */
    private void logPublication(Contest contest, boolean keeps, RevisionReplacing event, Instant now) {
        String before = Revision.<Revision>findById(event.oldRevisionId()).partsInWords();
        String after = event.next().partsInWords();
        if (before.equals(after) && !contest.hasStarted(now)) {
            return;
        }
        String detail = "Revision " + event.next().number + " of " + event.problem().slug + " was published.";
        if (!before.equals(after)) {
            detail += keeps
                    ? " The contest keeps its parts and their points."
                    : " Its parts were " + before + ", and are now " + after + ".";
        }
        log.add(contest.logSubject(), event.by(), "publish", detail, null);
    }

    /** Lets the contest's students see the published revision. With {@code takesParts}, its parts and points count too. */
    public void afterRejudge(long contestId, long problemId, boolean takesParts) {
        Queries.update(
                "update contest_problems set rejudged_at = ?3" + ONE_LISTING, contestId, problemId, clock.instant());
        if (takesParts) {
            release(contestId, problemId);
        }
    }

    /** Gives a contest that has not closed the published parts and points, unless work was done for those that it kept. */
    void afterEdit(Caller caller, Contest contest) {
        if (contest.hasClosed(clock.instant())) {
            return;
        }
        for (Listing listing : contest.problems) {
            Long kept = listing.keptRevisionId;
            Long published = listing.problem().publishedRevisionId;
            if (kept == null
                    || published == null
                    || listing.isLost()
                    || work.hasSubmissions(contest.id, listing.problemId)) {
                continue;
            }
            release(contest.id, listing.problemId);
            Outline before = problems.outline(kept);
            Outline after = problems.outline(published);
            if (!before.partPoints().equals(after.partPoints())) {
                String detail =
                        "%s now counts with the parts and points of revision %s: %s points in all, where it had %s."
                                .formatted(
                                        after.title(),
                                        after.revision(),
                                        Concessions.plain(after.points()),
                                        Concessions.plain(before.points()));
                log.add(contest.logSubject(), caller, "publish", detail, null);
            }
        }
    }

    /** Updates the one row in SQL, because a publication or a rejudge has not locked the contest and must not save it. */
    private static void release(long contestId, long problemId) {
        Queries.update(
                "update contest_problems set kept_revision_id = null, kept_at = null" + ONE_LISTING,
                contestId,
                problemId);
    }
}
