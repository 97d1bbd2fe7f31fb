package dev.umpire.grading.replay;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.grading.submission.StoredSources;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.source.Replaying;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problems;
import dev.umpire.problem.Toolchains;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.RevisionPrograms;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Replays one program of a batch in each run, so that a batch takes one worker and students' programs go first. */
@Singleton
@Job.Queued(name = "replay", urgency = Job.Urgency.STUDENT_LOOKS, queue = Job.Queue.PROGRAMS)
record ReplayJob(
        Problems problems,
        RevisionPrograms programs,
        Toolchains toolchains,
        ContentStore contents,
        StoredSources sources,
        DataFolder data,
        Jobs jobs)
        implements Job {
    @Override
    public Optional<Duration> run(String batch) throws InterruptedException {
        Optional<Replay> next = Transactions.call(
                () -> Replay.<Replay>find("batch = ?1 and finding is null order by submissionId", batch)
                        .firstResultOptional());
        if (next.isEmpty()) {
            return Optional.empty();
        }
        long id = next.get().submissionId;
        Submission submission = Transactions.call(() -> Submission.findById(id));
        if (jobs.handOver(this, batch, sources.attachedLanguage(submission))) {
            return Optional.of(Duration.ZERO);
        }
        Replaying.Result result = replay(submission);
        Transactions.run(() -> Replay.update(
                "finding = ?1, detail = ?2 where submissionId = ?3 and batch = ?4",
                result.finding(),
                result.detail(),
                id,
                batch));
        return Optional.of(Duration.ZERO);
    }

    private Replaying.Result replay(Submission submission) throws InterruptedException {
        Optional<String> defect = toolchains.sandboxed().defect();
        if (defect.isPresent()) {
            return failed(defect.get());
        }
        Case given = submission.givenCase();
        ComparisonRules rules =
                problems.outline(given.revisionId).chosenPart(given.part).rules();
        try (Scratch scratch = Scratch.in(data)) {
            return Replaying.replay(
                    programs.of(given.revisionId, queued().urgency()),
                    sources.attachedProgram(submission),
                    toolchains.sandboxed(),
                    () -> contents.open(given.input),
                    () -> contents.open(submission.content),
                    rules == null ? ComparisonRules.parse(List.of()) : rules,
                    scratch.folder());
        } catch (BadSource bad) {
            return failed(bad.getMessage());
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            return failed(Outcome.readable("The judge could not run it: " + e.getMessage()));
        }
    }

    private static Replaying.Result failed(String reason) {
        return new Replaying.Result(Replaying.Finding.FAILED, reason);
    }
}
