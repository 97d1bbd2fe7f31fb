package dev.umpire.grading.hint;

import dev.umpire.grading.attempt.AttemptWanted;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionPrograms;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/** Compiles a revision's wrong solutions when its first attempt is opened, so that the first hint comes sooner. */
@Singleton
@Job.Queued(name = "build-wrong-solutions", urgency = Job.Urgency.BACKGROUND)
final class BuildWrongSolutionsJob implements Job {
    private static final Logger LOG = Logger.getLogger(BuildWrongSolutionsJob.class);

    private final Set<Long> asked = ConcurrentHashMap.newKeySet();
    private final RevisionPrograms programs;

    BuildWrongSolutionsJob(RevisionPrograms programs) {
        this.programs = programs;
    }

    void ask(@Observes AttemptWanted event, Jobs jobs) {
        if (asked.add(event.revisionId())) {
            jobs.add(this, Long.toString(event.revisionId()));
        }
    }

    @Override
    public boolean isObsolete(String key) {
        return Revision.isDeleted(Long.parseLong(key));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        try {
            PackagePrograms own = programs.of(Long.parseLong(key), queued().urgency());
            for (String solution : own.problem().umpire().hints().keySet()) {
                own.buildSolution(solution);
            }
        } catch (ProblemFault | IOException e) {
            LOG.warnf("A wrong solution could not be built: %s", e.getMessage());
        }
        return Optional.empty();
    }
}
