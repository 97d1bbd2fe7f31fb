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
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.UmpireYaml;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jboss.logging.Logger;

/** Makes a revision's drills when they are first asked for, a few at a time, so that it holds up no other job. */
@Singleton
@Job.Queued(name = "make-drills", urgency = Job.Urgency.REQUEST_WAITS)
public final class MakeDrillsJob implements Job {
    /** The numbers of drills that can be ordered, so that many requests share a few keys. */
    private static final List<Integer> STEPS = List.of(20, 50, 100, 200);

    public static final int FEWEST = STEPS.get(0);
    public static final int MOST = STEPS.get(STEPS.size() - 1);

    private static final Logger LOG = Logger.getLogger(MakeDrillsJob.class);
    private static final int AT_ONCE = 10;

    private final SecureRandom random = new SecureRandom();
    private final Problems problems;
    private final RevisionPrograms programs;
    private final DataFolder data;
    private final Jobs jobs;
    private final Waiting waiting;
    private final ContentStore contents;

    MakeDrillsJob(
            Problems problems,
            RevisionPrograms programs,
            DataFolder data,
            Jobs jobs,
            Waiting waiting,
            ContentStore contents) {
        this.contents = contents;
        this.problems = problems;
        this.programs = programs;
        this.data = data;
        this.jobs = jobs;
        this.waiting = waiting;
    }

    /** Names the topic that is signalled when drills have been added. */
    public static String topic(long revisionId) {
        return "drills " + revisionId;
    }

    /** Returns the current stock, and queues a job if it has fewer than {@code count} drills. */
    public DrillStock order(long revisionId, int count) {
        DrillStock stock = DrillStock.of(revisionId);
        if (!stock.covers(count)) {
            jobs.add(
                    this,
                    revisionId + "/"
                            + STEPS.stream()
                                    .filter(step -> step >= count)
                                    .findFirst()
                                    .orElseThrow());
            jobs.wake();
        }
        return stock;
    }

    @Override
    public boolean isObsolete(String key) {
        return Revision.isDeleted(Long.parseLong(StringUtils.substringBefore(key, "/")));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long revisionId = Long.parseLong(StringUtils.substringBefore(key, "/"));
        DrillStock before = DrillStock.of(revisionId);
        if (before.covers(Integer.parseInt(StringUtils.substringAfter(key, "/")))) {
            return Optional.empty();
        }
        Outline problem = problems.outline(revisionId);
        try {
            PackagePrograms own = programs.of(revisionId, queued().urgency());
            Parallel.forEach(
                    random.longs(AT_ONCE, 1, Long.MAX_VALUE).boxed().toList(), seed -> tryOne(problem, own, seed));
        } catch (IOException e) {
            LOG.errorf("No drill could be made for %s: %s", problem.slug(), e.getMessage());
        }
        waiting.signal(topic(revisionId));
        // Programs that fail are not run again until somebody asks.
        return DrillStock.of(revisionId).tried().size() > before.tried().size()
                ? Optional.of(Duration.ZERO)
                : Optional.empty();
    }

    private void tryOne(Outline problem, PackagePrograms own, long seed) throws IOException, InterruptedException {
        Drill drill = new Drill();
        drill.revisionId = problem.revisionId();
        Optional<Part> family = own.problem().umpire().drillPart();
        try (Scratch scratch = Scratch.in(data)) {
            TestCase made = family.isEmpty() ? null : new CaseMaker(own, scratch.folder()).make(family.get(), seed);
            if (made != null && UmpireYaml.isTiny(made) && !isTestCase(own, made.input())) {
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
            Transactions.lock(topic(problem.revisionId()));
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
