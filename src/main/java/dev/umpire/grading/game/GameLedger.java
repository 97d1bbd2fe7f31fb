package dev.umpire.grading.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.output.JudgeOutputJob;
import dev.umpire.grading.output.SentOutput;
import dev.umpire.grading.output.Target;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Ledger;
import dev.umpire.judge.Transcript;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.Spool;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;

/**
 * Writes moves, and with a game's last one its submission. Each method is one transaction. It gives false, with nothing
 * stored, when another move or a new revision has come in between, so that the move must be played anew.
 */
@Singleton
public final class GameLedger {
    private static final String LOST = " This move was not stored.";

    private final Ledger ledger;
    private final Jobs jobs;
    private final JudgeOutputJob judgeLater;
    private final DataFolder data;

    GameLedger(Ledger ledger, Jobs jobs, JudgeOutputJob judgeLater, DataFolder data) {
        this.ledger = ledger;
        this.jobs = jobs;
        this.judgeLater = judgeLater;
        this.data = data;
    }

    /** Refuses with 409 a move that could not be stored. Call it in a transaction. */
    public static void requirePlayable(Caller caller, Target target, Attempt attempt, Instant stamp) {
        if (attempt.stateAt(stamp) == AttemptState.SPENT) {
            throw Refusal.wrongState(
                            "The game of attempt " + attempt.id + " is over. Open a new attempt to play again." + LOST)
                    .onPages("This game is over. Get a new input to play again." + LOST);
        }
        attempt.requireOpen(stamp, LOST);
        if (target.terms().doubtful()) {
            Admissions.requireStillFits(caller, attempt.contestId, target.problem(), stamp);
        }
    }

    public boolean add(Caller caller, Target target, Move move) {
        return Transactions.call(() -> {
            Attempt attempt = Attempt.lock(move.attemptId);
            if (!isNext(move)) {
                return false;
            }
            requirePlayable(caller, target, attempt, move.madeAt);
            ledger.chargeStorage(caller, target.purpose(), (move.line + move.reply).getBytes(UTF_8).length);
            move.persist();
            return true;
        });
    }

    /** A game that the judge broke off is closed, since it cannot go on, and does not count among a contest's attempts. */
    public boolean addLast(Caller caller, Target target, Move move, Transcript whole, Judgement judgement)
            throws IOException {
        try (Spool moves = new Spool(data)) {
            moves.append(whole.moves().getBytes(UTF_8));
            return ledger.addJudged(caller, target, new SentOutput(moves, null, move.madeAt), judgement, attempt -> {
                        if (!isNext(move)) {
                            throw new Target.Outdated();
                        }
                        move.persist();
                        if (judgement.verdict == Verdict.JE) {
                            attempt.abandon(move.madeAt);
                            jobs.add(judgeLater, Long.toString(judgement.submissionId));
                        }
                    })
                    .isNew();
        } catch (Target.Outdated e) {
            return false;
        }
    }

    private static boolean isNext(Move move) {
        return Move.countIn(move.attemptId) == move.number - 1;
    }
}
