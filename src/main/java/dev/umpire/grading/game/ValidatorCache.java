package dev.umpire.grading.game;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.umpire.grading.Renewals;
import dev.umpire.grading.attempt.Target;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Game;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Transcript;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.RequestRuns;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.testdata.TestCase;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Caches the running validators of this node's most recent games, and starts one on a cache miss. */
@Singleton
final class ValidatorCache {
    /** The validator's reply, and the revision that gave it. */
    record Played(Game.Reply reply, long revisionId) {}

    /** This bounds memory: a validator in Java takes about 40 MB. */
    private static final int MOST_CACHED = 24;

    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(2);

    /** The idle validators by attempt id. One is removed while it is in use, so no two threads share it. */
    private final Cache<Long, RunningValidator> idle = Caffeine.newBuilder()
            .maximumSize(MOST_CACHED)
            .expireAfterWrite(IDLE_TIMEOUT)
            .scheduler(Scheduler.systemScheduler())
            .<Long, RunningValidator>evictionListener((attempt, validator, cause) ->
                    Optional.ofNullable(validator).ifPresent(RunningValidator::close))
            .build();

    private final RevisionPrograms programs;
    private final Renewals renewals;
    private final RequestRuns runs;
    private final ContentStore contents;
    private final DataFolder data;

    ValidatorCache(
            RevisionPrograms programs, Renewals renewals, RequestRuns runs, ContentStore contents, DataFolder data) {
        this.programs = programs;
        this.renewals = renewals;
        this.runs = runs;
        this.contents = contents;
        this.data = data;
    }

    void closeAll(@Observes ShutdownEvent event) {
        idle.asMap().keySet().forEach(this::drop);
    }

    private void drop(long attemptId) {
        Optional.ofNullable(idle.asMap().remove(attemptId)).ifPresent(RunningValidator::close);
    }

    /**
     * Plays the move that follows the transcript, and passes the reply to {@code store}. The validator is cached again
     * only if the reply was stored, so a cached validator is never ahead of the database. Returns whether it was
     * stored.
     */
    boolean play(Target target, Case given, Transcript before, String move, Predicate<Played> store)
            throws ProblemFault, IOException, InterruptedException {
        RunningValidator cached = idle.asMap().remove(target.attemptId());
        if (cached != null
                && cached.wantedId() == target.problem().revisionId()
                && cached.game().awaitsMoveAfter(before.turns().size())) {
            try {
                return playWith(cached, target, move, store);
            } catch (ProblemFault | IOException e) {
                // The process may have been killed while it was idle. A real fault will recur in the new one.
            }
        } else if (cached != null) {
            cached.close();
        }
        return playWith(runs.inTurn(() -> resume(target, given, before)), target, move, store);
    }

    private boolean playWith(RunningValidator validator, Target target, String move, Predicate<Played> store)
            throws ProblemFault, IOException, InterruptedException {
        boolean goesOn = false;
        try {
            Game.Reply reply = validator.game().play(move);
            boolean stored = store.test(new Played(reply, validator.revisionId()));
            goesOn = stored && reply.outcome() == null;
            return stored;
        } finally {
            Optional.ofNullable(goesOn ? idle.asMap().put(target.attemptId(), validator) : validator)
                    .ifPresent(RunningValidator::close);
        }
    }

    /**
     * Starts a validator and replays the game to it. The judging revision is used if it accepts the case and gives the
     * same replies so far. Otherwise the case's own revision is used.
     */
    private RunningValidator resume(Target target, Case given, Transcript before)
            throws ProblemFault, IOException, InterruptedException {
        long wanted = target.problem().revisionId();
        long first;
        try (Scratch scratch = Scratch.in(data)) {
            first = renewals.playing(given, wanted, Job.Urgency.REQUEST_WAITS, scratch.folder());
        }
        for (long revisionId : Stream.of(first, given.revisionId).distinct().toList()) {
            RunningValidator validator = start(revisionId, wanted, given);
            boolean follows = false;
            try {
                follows = validator.game().follow(before);
            } finally {
                if (!follows) {
                    validator.close();
                }
            }
            if (follows) {
                return validator;
            }
        }
        throw Game.unrepeatable(programs.of(given.revisionId, Job.Urgency.REQUEST_WAITS));
    }

    private RunningValidator start(long revisionId, long wantedId, Case given)
            throws ProblemFault, IOException, InterruptedException {
        PackagePrograms own = programs.of(revisionId, Job.Urgency.REQUEST_WAITS);
        Scratch scratch = Scratch.in(data);
        try {
            Path folder = scratch.folder();
            Bytes input = () -> contents.open(given.input);
            TestCase testCase = own.problem()
                    .part(given.part)
                    .orElseThrow()
                    .caseOf(input.saveAs(folder.resolve("case.in")), Files.createFile(folder.resolve("case.ans")));
            return new RunningValidator(Game.start(own, testCase, folder), revisionId, wantedId, scratch);
        } catch (ProblemFault | IOException | InterruptedException | RuntimeException e) {
            scratch.close();
            throw e;
        }
    }
}
