package dev.umpire.problem.drill;

import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.DrillRules;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jboss.logging.Logger;

/** Makes a revision's drills when they are first asked for, a few at a time, so that it holds up no other job. */
@Singleton
@Job.Queued(name = "make-drills", urgency = Job.Urgency.REQUEST_WAITS)
public final class MakeDrillsJob implements Job {
    /** The numbers of drills that can be ordered, so that many requests share a few keys. */
    private static final List<Integer> STEPS = List.of(20, 50, 100, DrillRules.MOST);

    public static final int FEWEST = STEPS.get(0);

    private static final Logger LOG = Logger.getLogger(MakeDrillsJob.class);

    private final Problems problems;
    private final RevisionPrograms programs;
    private final DrillMaker maker;
    private final Jobs jobs;

    MakeDrillsJob(Problems problems, RevisionPrograms programs, DrillMaker maker, Jobs jobs) {
        this.problems = problems;
        this.programs = programs;
        this.maker = maker;
        this.jobs = jobs;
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
            DrillStock after = maker.addTo(before, problem, programs.of(revisionId, queued().urgency()));
            // Programs that fail are not run again until somebody asks.
            return after.tried().size() > before.tried().size() ? Optional.of(Duration.ZERO) : Optional.empty();
        } catch (IOException e) {
            LOG.errorf("No drill could be made for %s: %s", problem.slug(), e.getMessage());
            return Optional.empty();
        }
    }
}
