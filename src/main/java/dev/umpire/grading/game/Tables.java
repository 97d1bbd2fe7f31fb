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

/** Keeps the validators of the games that were played last on this node running, and starts others. */
@Singleton
final class Tables {
    /** The validator's reply, and the revision that gave it. */
    record Played(Game.Reply reply, long revisionId) {}

    /** A validator in Java takes about 40 MB. */
    private static final int MOST_KEPT = 24;

    private static final Duration LONGEST_IDLE = Duration.ofMinutes(2);

    /** By attempt. A table is taken out while it is used, so only one thread ever has it. */
    private final Cache<Long, Table> idle = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterWrite(LONGEST_IDLE)
            .scheduler(Scheduler.systemScheduler())
            .<Long, Table>evictionListener(
                    (attempt, table, cause) -> Optional.ofNullable(table).ifPresent(Table::close))
            .build();

    private final RevisionPrograms programs;
    private final Renewals renewals;
    private final RequestRuns runs;
    private final ContentStore contents;
    private final DataFolder data;

    Tables(RevisionPrograms programs, Renewals renewals, RequestRuns runs, ContentStore contents, DataFolder data) {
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
        Optional.ofNullable(idle.asMap().remove(attemptId)).ifPresent(Table::close);
    }

    /**
     * Has the judge reply to the move after those {@code before}. The table is kept only once {@code store} has taken the
     * reply, so that none is ever ahead of the database.
     */
    boolean play(Target target, Case given, Transcript before, String move, Predicate<Played> store)
            throws ProblemFault, IOException, InterruptedException {
        Table kept = idle.asMap().remove(target.attemptId());
        if (kept != null
                && kept.wantedId() == target.problem().revisionId()
                && kept.game().awaitsMoveAfter(before.turns().size())) {
            try {
                return playAt(kept, target, move, store);
            } catch (ProblemFault | IOException e) {
                // It may have been killed while it waited. A fault of its own will show again.
            }
        } else if (kept != null) {
            kept.close();
        }
        return playAt(runs.inTurn(() -> resume(target, given, before)), target, move, store);
    }

    private boolean playAt(Table table, Target target, String move, Predicate<Played> store)
            throws ProblemFault, IOException, InterruptedException {
        boolean goesOn = false;
        try {
            Game.Reply reply = table.game().play(move);
            boolean stored = store.test(new Played(reply, table.revisionId()));
            goesOn = stored && reply.outcome() == null;
            return stored;
        } finally {
            Optional.ofNullable(goesOn ? idle.asMap().put(target.attemptId(), table) : table)
                    .ifPresent(Table::close);
        }
    }

    /** With the published revision if that can take the case and would have said the same so far, and else with the case's own. */
    private Table resume(Target target, Case given, Transcript before)
            throws ProblemFault, IOException, InterruptedException {
        long wanted = target.problem().revisionId();
        long first;
        try (Scratch scratch = Scratch.in(data)) {
            first = renewals.playing(given, wanted, Job.Urgency.REQUEST_WAITS, scratch.folder());
        }
        for (long revisionId : Stream.of(first, given.revisionId).distinct().toList()) {
            Table table = start(revisionId, wanted, given);
            boolean follows = false;
            try {
                follows = table.game().follow(before);
            } finally {
                if (!follows) {
                    table.close();
                }
            }
            if (follows) {
                return table;
            }
        }
        throw Game.unrepeatable(programs.of(given.revisionId, Job.Urgency.REQUEST_WAITS));
    }

    private Table start(long revisionId, long wantedId, Case given)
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
            return new Table(Game.start(own, testCase, folder), revisionId, wantedId, scratch);
        } catch (ProblemFault | IOException | InterruptedException | RuntimeException e) {
            scratch.close();
            throw e;
        }
    }
}
