package dev.umpire.grading;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.PartChange;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Renewal;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.Mode;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;

/** Gives a stored case to a revision that did not make it. Submissions, games, rejudges and appeals all ask here. */
@Singleton
public final class Renewals {
    private record Step(long fromRevisionId, long toRevisionId, String part) {}

    private static final int MOST_CHANGES_CACHED = 1000;

    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final Cache<Step, PartChange> changes =
            Caffeine.newBuilder().maximumSize(MOST_CHANGES_CACHED).build();

    public Renewals(RevisionPrograms programs, ContentStore contents) {
        this.programs = programs;
        this.contents = contents;
    }

    /** Works in the scratch folder {@code folder}. */
    public Renewal of(Case given, long revisionId, Job.Urgency urgency, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Bytes input = () -> contents.open(given.input);
        return Renewal.of(
                programs.of(revisionId, urgency),
                changeTo(given, revisionId, urgency),
                new Renewal.Given(
                        given.part,
                        given.isGame() ? Mode.PLAY : Mode.OUTPUT,
                        given.seed,
                        input.saveAs(folder.resolve("case.in"))),
                folder);
    }

    /** How the case's part differs between the revision that made it and this one. */
    public PartChange changeTo(Case given, long revisionId, Job.Urgency urgency)
            throws IOException, InterruptedException {
        Step step = new Step(given.revisionId, revisionId, given.part);
        PartChange change = changes.getIfPresent(step);
        if (change == null) {
            change = PartChange.between(
                    programs.of(given.revisionId, urgency).problem(), programs.of(revisionId, urgency), given.part);
            changes.put(step, change);
        }
        return change;
    }

    /** The revision that plays a game: {@code wantedId} if it can take the game's case, and else the case's own. */
    public long playing(Case given, long wantedId, Job.Urgency urgency, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        return wantedId == given.revisionId || of(given, wantedId, urgency, folder) instanceof Renewal.Renewed
                ? wantedId
                : given.revisionId;
    }
}
