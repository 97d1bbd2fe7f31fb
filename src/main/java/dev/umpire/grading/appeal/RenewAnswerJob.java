package dev.umpire.grading.appeal;

import dev.umpire.grading.Renewals;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Renewal;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.Revision;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Computes and stores a later revision's answer to a case. */
@Singleton
@Job.Queued(name = "renew-answer", urgency = Job.Urgency.REQUEST_WAITS)
record RenewAnswerJob(Renewals renewals, ContentStore contents, DataFolder data) implements Job {
    static String key(long caseId, long revisionId) {
        return caseId + "/" + revisionId;
    }

    @Override
    public boolean isObsolete(String key) {
        return Revision.isDeleted(Long.parseLong(StringUtils.substringAfter(key, "/")));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        RenewedAnswer renewed = new RenewedAnswer();
        renewed.caseId = Long.parseLong(StringUtils.substringBefore(key, "/"));
        renewed.revisionId = Long.parseLong(StringUtils.substringAfter(key, "/"));
        if (RenewedAnswer.of(renewed.caseId, renewed.revisionId).isEmpty()) {
            try (Scratch scratch = Scratch.in(data)) {
                Optional<Path> answer = compute(renewed, scratch.folder());
                Transactions.call(() -> {
                    if (answer.isPresent()) {
                        renewed.answer = contents.store(Files.newInputStream(answer.get()));
                    }
                    renewed.persist();
                    return renewed;
                });
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Optional.empty();
    }

    private Optional<Path> compute(RenewedAnswer renewed, Path folder) throws IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(renewed.caseId));
        try {
            Renewal renewal = renewals.of(given, renewed.revisionId, queued().urgency(), folder);
            if (renewal instanceof Renewal.Renewed made) {
                return Optional.of(made.testCase().answer());
            }
            renewed.failure = "The revision " + ((Renewal.Refused) renewal).reason() + ".";
        } catch (ProblemFault e) {
            renewed.failure = Outcome.readable(String.valueOf(e.getMessage()));
        }
        return Optional.empty();
    }
}
