package dev.umpire.contest;

import dev.umpire.course.GradeLog;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionReplacing;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A contest that has closed keeps the parts and points that its problems had. Otherwise a part added for the next term
 * would unsolve the problem in the last. So does one that has lost a problem, or taken it off its list. A rejudge moves
 * it on to the published revision.
 */
@Singleton
public final class KeptRevisions {
    /** SQL to follow "from": the {@code listing} of the attempt {@code a} in its contest, on the list still or not. */
    static final String LISTING = """
            (select contest_id, problem_id, lent, kept_revision_id from contest_problems
             union all select contest_id, problem_id, lent, kept_revision_id from unlisted_problems) listing
            where listing.contest_id = a.contest_id and listing.problem_id = a.problem_id""";

    /** SQL: whether a student's attempt {@code a} is in a contest that has been lent its problem, and keeps a revision of it. */
    public static final String IS_KEPT =
            "(not a.by_staff and exists (select from %s and listing.lent and listing.kept_revision_id is not null))"
                    .formatted(LISTING);

    private final Problems problems;
    private final GradeLog log;
    private final InstantSource clock;

    KeptRevisions(Problems problems, GradeLog log, InstantSource clock) {
        this.problems = problems;
        this.log = log;
        this.clock = clock;
    }

    /** The contests that take the parts and points of {@code next} when it is published. Call it in a transaction. */
    public List<Contest> following(Outline next) {
        Instant now = clock.instant();
        return contestsOf(next.problemId()).stream()
                .filter(contest ->
                        follows(contest, contest.listingOf(next.problemId()).orElseThrow(), next, now))
                .toList();
    }

    /** Whether the contest keeps a revision of a problem that it lists and has not lost. Call it in a transaction. */
    public boolean isBehind(long contestId, long problemId) {
        return keeping(Contest.findById(contestId), problemId).isPresent();
    }

    /** Whether a rejudge would show the contest's students a hidden revision that is new to them. Call it in a transaction. */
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
     * published now. Call it in a transaction.
     */
    public List<Contest> revealingNext(long problemId) {
        Instant now = clock.instant();
        return contestsOf(problemId).stream()
                .filter(contest -> !contest.losesIfHidden(problemId))
                .filter(contest -> contest.hasClosed(now) && !contest.isOver(now))
                .toList();
    }

    /** Until when the contest shows this student the hidden problem's new revisions. Call it in a transaction. */
    public static Instant shownUntil(long contestId, long problemId, long accountId) {
        Contest contest = Contest.findById(contestId);
        return contest.listingOf(problemId)
                .map(listing -> listing.shownUntil(contest.periodOf(accountId)))
                // Off the list it shows nothing new, however long the contest runs.
                .orElseGet(
                        () -> contest.formerListingOf(problemId).orElseThrow().shownUntil(Instant.EPOCH));
    }

    /**
     * Holds off publications and rejudges of the contest's problems until the transaction ends. Call it before its
     * listings are loaded, or saving them could undo what one of those wrote meanwhile.
     */
    static void hold(Contest contest) {
        Panache.getSession()
                .createNativeQuery("""
                        select id from problems
                        where id in (select problem_id from contest_problems where contest_id = ?1
                                     union select problem_id from unlisted_problems where contest_id = ?1)
                        order by id for share""", Long.class)
                .setParameter(1, contest.id)
                .list();
    }

    private static Optional<Contest.Listing> keeping(Contest contest, long problemId) {
        return contest.listingOf(problemId).filter(listing -> listing.keptRevisionId != null && !listing.isLost());
    }

    /** In SQL, because the first query in HQL takes most of a second, and this may be a start of the server. */
    private static List<Contest> contestsOf(long problemId) {
        return Panache.getSession()
                .createNativeQuery("""
                        select c.* from contests c join contest_problems p on p.contest_id = c.id
                        where p.problem_id = ?1 order by c.id""", Contest.class)
                .setParameter(1, problemId)
                .list();
    }

    /**
     * Not one that has lost the problem: it must learn nothing of what that becomes. One that has kept a revision with
     * the published parts gives it up only for other parts, since that can change what its work has earned.
     */
    private boolean follows(Contest contest, Contest.Listing listing, Outline next, Instant now) {
        Long kept = listing.keptRevisionId;
        return !contest.hasClosed(now)
                && !listing.isLost()
                && (kept == null
                        || (hasPublishedParts(listing)
                                && !problems.outline(kept).partPoints().equals(next.partPoints())));
    }

    private boolean hasPublishedParts(Contest.Listing listing) {
        Long kept = listing.keptRevisionId;
        Long published = Problem.<Problem>findById(listing.problemId).publishedRevisionId;
        return kept == null
                || (published != null
                        && problems.outline(kept)
                                .partPoints()
                                .equals(problems.outline(published).partPoints()));
    }

    /** After the other observers, which compare the next revision with what each contest has had so far. */
    void keep(@Observes @Priority(Integer.MAX_VALUE) RevisionReplacing event) {
        Instant now = event.at();
        long problemId = event.problem().id;
        for (Contest contest : contestsOf(problemId)) {
            Contest.Listing listing = contest.listingOf(problemId).orElseThrow();
            boolean keeps = !follows(contest, listing, problems.outline(event.next().id), now);
            if (keeps && listing.keptRevisionId == null) {
                set(contest.id, problemId, event.oldRevisionId(), now);
            } else if (!keeps && listing.keptRevisionId != null) {
                set(contest.id, problemId, null, null);
            }
            if (!contest.isOver(now)) {
                logPublication(contest, keeps, event, now);
            }
        }
        Panache.getSession()
                .createNativeMutationQuery("""
                        update unlisted_problems set kept_revision_id = ?2, kept_at = ?3
                        where problem_id = ?1 and kept_revision_id is null""")
                .setParameter(1, problemId)
                .setParameter(2, event.oldRevisionId())
                .setParameter(3, now)
                .executeUpdate();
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
        log.addBy(event.by(), Collections.singletonList(null), contest.logSubject(), "publish", detail);
    }

    /** Shows its students the published revision, and gives it that one's parts and points if it {@code takesParts}. */
    public void afterRejudge(long contestId, long problemId, boolean takesParts) {
        Panache.getSession()
                .createNativeMutationQuery(
                        "update contest_problems set rejudged_at = ?3 where contest_id = ?1 and problem_id = ?2")
                .setParameter(1, contestId)
                .setParameter(2, problemId)
                .setParameter(3, clock.instant())
                .executeUpdate();
        if (takesParts) {
            set(contestId, problemId, null, null);
        }
    }

    private static void set(long contestId, long problemId, @Nullable Long revisionId, @Nullable Instant at) {
        Panache.getSession()
                .createNativeMutationQuery(
                        "update contest_problems set kept_revision_id = ?3, kept_at = ?4 where contest_id = ?1 and problem_id = ?2")
                .setParameter(1, contestId)
                .setParameter(2, problemId)
                .setParameter(3, revisionId, Long.class)
                .setParameter(4, at, Instant.class)
                .executeUpdate();
    }
}
