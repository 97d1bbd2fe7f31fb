package dev.umpire.grading.attempt;

import dev.umpire.contest.Admissions;
import dev.umpire.contest.Allowance;
import dev.umpire.grading.JudgingRevision;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Refusal;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.ShownRevision;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One student's hold on one case: a time window and a number of tries. Change it only while it is locked. A program has one to itself, which only says where it counts. */
@Entity
@Table(name = "attempts")
public class Attempt extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long accountId;
    public long problemId;
    /** Empty for a program. */
    public String part;
    /** Null for a program. */
    public @Nullable Long caseId;
    /** Null unless an owner is trying an unpublished revision, which then judges whatever is published. */
    public @Nullable Long trialRevisionId;

    /** Null outside contests. */
    public @Nullable Long contestId;

    /** Whether it is in a contest, but by its staff or the problem's owner, and so earns nothing. */
    public boolean byStaff;

    /** Whether a rejudge has lowered it or an outage cut into its window, so that it is not one of the attempts that the contest allows. */
    boolean refunded;

    /** The part's, kept so that a new time factor can be applied. Null without one, and where no factor applies. */
    @Nullable
    Long windowSeconds;

    public Instant openedAt;

    /** Null when there is no time limit. */
    public @Nullable Instant expiresAt;

    /** Null unless it was given up while open, or a rejudge took its AC away. */
    private @Nullable Instant abandonedAt;

    private boolean solved;
    private int tries;
    private int triesUsed;

    /** By submissions that wait for their first judgement. */
    private int triesHeld;

    /** With a null admission outside contests. */
    void begin(PartOutline rules, Admissions.@Nullable Admission admission, Instant now) {
        Duration window = rules.window();
        part = rules.name();
        tries = rules.tries();
        openedAt = now;
        expiresAt = window == null ? null : now.plus(window);
        if (admission != null) {
            Allowance allowance = admission.allowance();
            contestId = admission.contestId();
            byStaff = allowance == null;
            if (allowance != null) {
                windowSeconds = window == null ? null : window.toSeconds();
                expiresAt = allowance.expiry(now, window);
            }
        }
    }

    /** With a null admission outside contests. */
    public void beginProgram(
            long account, ShownRevision shown, Admissions.@Nullable Admission admission, Instant stamp) {
        accountId = account;
        problemId = shown.outline().problemId();
        part = "";
        trialRevisionId = shown.published() ? null : shown.outline().revisionId();
        contestId = admission == null ? null : admission.contestId();
        byStaff = admission != null && admission.allowance() == null;
        openedAt = stamp;
    }

    /** Empty also for a program's, which nobody can look at or act on. */
    public static Optional<Attempt> withCase(long id) {
        return Attempt.<Attempt>findByIdOptional(id).filter(attempt -> attempt.caseId != null);
    }

    /** The account's newest at a part, which alone can be open. With a null admission outside contests. */
    static Optional<Attempt> latest(
            long accountId, ShownRevision shown, String part, Admissions.@Nullable Admission admission) {
        return find(
                        "accountId = ?1 and problemId = ?2 and part = ?3 and coalesce(trialRevisionId, 0) = ?4"
                                + " and coalesce(contestId, 0) = ?5 and byStaff = ?6 order by id desc",
                        accountId,
                        shown.outline().problemId(),
                        part,
                        shown.published() ? 0L : shown.outline().revisionId(),
                        admission == null ? 0L : admission.contestId(),
                        admission != null && admission.allowance() == null)
                .<Attempt>firstResultOptional()
                // Practice on a hidden problem stays with its revision, which may no longer be the one that is shown.
                .filter(attempt -> admission != null
                        || !shown.hidden()
                        || JudgingRevision.of(attempt.id) == shown.outline().revisionId());
    }

    /** One that was refunded, or that has a JE, was lost through no fault of its student and does not count. */
    static long countUsed(long accountId, long problemId, String part, long contestId) {
        String query = """
                from Attempt a
                where a.accountId = ?1 and a.problemId = ?2 and a.part = ?3 and a.contestId = ?4 and not a.byStaff and not a.refunded
                  and not exists (from Submission s join Judgement j on j.submissionId = s.id
                                  where s.attemptId = a.id and j.isCurrent and j.verdict = ?5)""";
        return count(query, accountId, problemId, part, contestId, Verdict.JE);
    }

    public static Attempt lock(long id) {
        return findById(id, LockModeType.PESSIMISTIC_WRITE);
    }

    /** Takes an instant because an output is judged by when it arrived, however long it then waited for the lock. */
    public AttemptState stateAt(Instant instant) {
        if (solved) {
            return AttemptState.SOLVED;
        }
        if (abandonedAt != null && !instant.isBefore(abandonedAt)) {
            return AttemptState.ABANDONED;
        }
        if (triesUsed >= tries) {
            return AttemptState.SPENT;
        }
        return expiresAt != null && instant.isAfter(expiresAt) ? AttemptState.EXPIRED : AttemptState.OPEN;
    }

    int triesLeft() {
        return tries - triesUsed - triesHeld;
    }

    /** Holds a try for an output that arrived at {@code stamp}, or refuses with 409. */
    public void holdTry(Instant stamp) {
        requireOpen(stamp, " This output was not stored.");
        triesHeld++;
    }

    /** Refuses with 409, which ends in {@code lost}, unless a try was free at {@code stamp}. */
    public void requireOpen(Instant stamp, String lost) {
        AttemptState state = stateAt(stamp);
        String objection = switch (state) {
            case SOLVED -> "is already solved.";
            case ABANDONED -> "was abandoned.";
            case SPENT -> "is spent: it has no tries left.";
            case EXPIRED -> "expired at " + expiresAt + ".";
            case OPEN -> triesLeft() > 0 ? null : "has its last tries held by outputs that are still being judged.";
        };
        if (objection != null) {
            boolean needsAnother = state != AttemptState.SOLVED && state != AttemptState.OPEN;
            throw Refusal.wrongState("Attempt " + id + " " + objection
                            + (needsAnother ? " Open a new attempt to get another input." : "") + lost)
                    .onPages("This input " + objection + (needsAnother ? " Get a new input." : "") + lost);
        }
    }

    /** Ends the hold of a submission that has its first judgement. */
    public void settleTry(Verdict verdict) {
        triesHeld--;
        if (verdict != Verdict.JE) {
            triesUsed++;
        }
        learn(verdict);
    }

    /** Takes in a verdict that costs no try. */
    public void learn(Verdict verdict) {
        solved |= verdict == Verdict.AC;
    }

    public void abandon(Instant now) {
        if (stateAt(now) == AttemptState.OPEN) {
            abandonedAt = now;
        }
    }
}
