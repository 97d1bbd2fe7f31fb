package dev.umpire.grading.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.grading.Outdated;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.output.JudgeOutputJob;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.NewSubmission;
import dev.umpire.grading.submission.SubmissionWriter;
import dev.umpire.grading.submission.Upload;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Transcript;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;
import java.io.IOException;

/**
 * Stores a move, and with a game's last move also its submission. It throws {@link Outdated} if another move was stored
 * or a new revision was published meanwhile. The move must then be played again.
 */
@Singleton
record MoveWriter(SubmissionWriter submissions, StorageQuota quota, Jobs jobs, JudgeOutputJob job) {
    void add(Caller caller, Target target, Move move) {
        Transactions.run(() -> {
            if (!Attempt.lock(target.attemptId()).status.equals(target.status())) {
                throw new Outdated();
            }
            move.append();
            StorageQuota.Purpose purpose = StorageQuota.Purpose.of(target.contest());
            int size = (move.line + move.reply).getBytes(UTF_8).length;
            quota.requireRoom(quota.charge(caller.accountId(), purpose, size), purpose);
        });
    }

    void addLast(Caller caller, Target target, Move move, Transcript whole, Judgement judgement) throws IOException {
        NewSubmission.Sent sent =
                new NewSubmission.Sent(caller, move.madeAt, Upload.of(Bytes.of(whole.moves())), null, null);
        NewSubmission game = NewSubmission.forAttempt(sent, target, judgement, id -> {
            move.append();
            if (!judgement.isFinal()) {
                jobs.add(job, Long.toString(id));
            }
        });
        if (!Batches.await(submissions.add(game)).isNew()) {
            throw new Outdated();
        }
    }
}
