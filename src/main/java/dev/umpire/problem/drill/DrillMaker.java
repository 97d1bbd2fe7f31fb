package dev.umpire.problem.drill;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Parallel;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.pool.Case;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jboss.logging.Logger;

/** Adds to a revision's drills, a few at a time. Any number of threads and nodes may do so at once. */
@Singleton
final class DrillMaker {
    private static final Logger LOG = Logger.getLogger(DrillMaker.class);
    private static final int AT_ONCE = 10;

    private final SecureRandom random = new SecureRandom();
    private final DataFolder data;
    private final Waiting waiting;
    private final ContentStore contents;

    DrillMaker(DataFolder data, Waiting waiting, ContentStore contents) {
        this.data = data;
        this.waiting = waiting;
        this.contents = contents;
    }

    /** Tries some more seeds, and returns the stock after that. It has not grown if the package's programs failed on all. */
    DrillStock addTo(DrillStock stock, Outline problem, PackagePrograms programs)
            throws IOException, InterruptedException {
        int tried = stock.tried().size();
        Parallel.forEach(
                IntStream.range(tried, tried + AT_ONCE).boxed().toList(), number -> tryOne(problem, programs, number));
        waiting.signal(MakeDrillsJob.topic(problem.revisionId()));
        return DrillStock.of(problem.revisionId());
    }

    private void tryOne(Outline problem, PackagePrograms own, int number) throws IOException, InterruptedException {
        Drill drill = new Drill();
        drill.revisionId = problem.revisionId();
        DrillRules drills = own.problem().umpire().drills();
        long seed = random.nextLong(1, Long.MAX_VALUE);
        try (Scratch scratch = Scratch.in(data)) {
            TestCase made =
                    drills == null ? null : new CaseMaker(own, scratch.folder()).make(drills.part(number), seed);
            if (made != null && DrillRules.isTiny(made) && !isTestCase(own, made.input())) {
                drill.input = Files.readAllBytes(made.input());
                drill.answer = Files.readAllBytes(made.answer());
            }
        } catch (ProblemFault fault) {
            LOG.errorf(
                    "No drill could be made for %s with the seed %s: %s",
                    problem.slug(), Long.toString(seed), fault.getMessage());
            return;
        }
        Transactions.run(() -> {
            Transactions.lock(MakeDrillsJob.topic(problem.revisionId()));
            // Programs have been judged on a complete stock, so nothing may join it.
            if (DrillStock.inTransaction(problem.revisionId()).isComplete()) {
                return;
            }
            if (drill.input != null && !isNew(problem, drill.input)) {
                drill.input = null;
                drill.answer = null;
            }
            drill.persist();
        });
    }

    private static boolean isTestCase(PackagePrograms own, Path input) throws IOException {
        for (TestCase secret : own.problem().data().casesIn(TestData.SECRET)) {
            if (Files.mismatch(secret.input(), input) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether the input is neither another drill's nor, by chance, a graded case's. */
    private boolean isNew(Outline problem, byte[] input) {
        // A compressed input cannot be compared in SQL.
        List<Case> candidates =
                Queries.select(Case.class, """
                        select c.* from cases c join revisions r on r.id = c.revision_id
                        where r.problem_id = ?1 and input_size = length(?2)
                          and (input_bytes = ?2 or length(input_bytes) < input_size)""", problem.problemId(), input).list();
        return Drill.count("revisionId = ?1 and input = ?2", problem.revisionId(), input) == 0
                && candidates.stream()
                        .noneMatch(graded -> Arrays.equals(input, Uncheck.get(() -> contents.slice(graded.input, 0))));
    }
}
