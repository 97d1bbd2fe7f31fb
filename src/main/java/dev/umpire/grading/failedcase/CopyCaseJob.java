package dev.umpire.grading.failedcase;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problems;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problemformat.testdata.TestCase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Copies a case from this node's disk into the database, and deletes the copies that have had their time. */
@Singleton
@Job.Queued(name = "copy-case", urgency = Job.Urgency.REQUEST_WAITS)
record CopyCaseJob(Problems problems, ProgramTasks tasks, ContentStore contents, InstantSource clock) implements Job {
    static String key(long revisionId, String name) {
        return revisionId + "/" + name;
    }

    private static long revisionOf(String key) {
        return Long.parseLong(StringUtils.substringBefore(key, "/"));
    }

    @Override
    public boolean isObsolete(String key) {
        return Revision.isDeleted(revisionOf(key));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        CopiedCase copy = new CopiedCase();
        copy.revisionId = revisionOf(key);
        copy.name = StringUtils.substringAfter(key, "/");
        copy.copiedAt = clock.instant();
        if (CopiedCase.of(copy.revisionId, copy.name, copy.copiedAt).isEmpty()) {
            Optional<TestCase> found = find(copy);
            Transactions.call(() -> {
                if (found.isPresent()) {
                    copy.input = contents.store(Files.newInputStream(found.get().input()));
                    copy.answer =
                            contents.store(Files.newInputStream(found.get().answer()));
                }
                // Twice the lifetime, so that a download that is under way can end.
                deleteOlderThan(copy.copiedAt.minus(CopiedCase.LIFETIME.multipliedBy(2)));
                copy.persist();
                return copy;
            });
        }
        return Optional.empty();
    }

    private Optional<TestCase> find(CopiedCase copy) throws InterruptedException {
        try {
            ProgramTask task = tasks.of(problems.outline(copy.revisionId));
            Optional<TestCase> found = task.cases().named(copy.name);
            copy.failure = found.isPresent() ? null : "The revision no longer has this case.";
            copy.isPublic = found.filter(testCase -> ProgramTasks.isPublic(task, testCase))
                    .isPresent();
            return found;
        } catch (ProblemFault e) {
            copy.failure = Outcome.readable(String.valueOf(e.getMessage()));
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void deleteOlderThan(Instant limit) {
        for (CopiedCase old : CopiedCase.<CopiedCase>list("copiedAt < ?1", limit)) {
            Stream.ofNullable(old.input).forEach(contents::delete);
            Stream.ofNullable(old.answer).forEach(contents::delete);
        }
        CopiedCase.delete("copiedAt < ?1", limit);
    }
}
