package dev.umpire.grading.drill;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.compare.ComparisonRules;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.grading.Access;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.Spool;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.RequestRuns;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problem.drill.Drill;
import dev.umpire.problem.drill.DrillStock;
import dev.umpire.problem.drill.MakeDrillsJob;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Part;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.Uncheck;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Lists a problem's drills, and judges outputs for them. */
@Singleton
public record Drills(
        Problems problems,
        Access access,
        Admissions admissions,
        MakeDrillsJob making,
        RevisionPrograms programs,
        RequestRuns runs,
        DataFolder data,
        Waiting waiting) {
    /** The problem whose drills are requested, from the request's path and query. */
    public record Source(
            @RestPath String slug,
            @RestQuery @Nullable String contest,
            @RestQuery @Nullable String revision) {}

    /**
     * The requested drills, or the progress in generating them.
     *
     * @param items null until {@code made} has reached {@code needed}
     */
    public record Batch(Outline problem, @Nullable List<DrillView> items, int made, int needed) {}

    public static final int LARGEST_OUTPUT = Spool.MEMORY_BYTES;

    private static final Logger LOG = Logger.getLogger(Drills.class);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(8);

    /** Returns the drills or the progress so far, without waiting. {@code count} is the raw query parameter. */
    public Batch peek(Caller caller, Source source, @Nullable String count) {
        return batch(allowed(caller, source), count(count));
    }

    /** Waits for the drills and returns them smallest first. After a timeout it fails with 503. */
    public CompletableFuture<List<DrillView>> await(Caller caller, Source source, @Nullable String count) {
        Outline problem = allowed(caller, source);
        int wanted = count(count);
        return waiting.until(
                        MakeDrillsJob.topic(problem.revisionId()),
                        System.nanoTime() + LONGEST_WAIT.toNanos(),
                        () -> batch(problem, wanted),
                        batch -> batch.items() != null)
                .thenApply(batch -> Optional.ofNullable(batch.items())
                        .orElseThrow(() -> Refusal.unavailable(
                                "The drills are being made: " + batch.made() + " of " + batch.needed() + " are ready.",
                                Duration.ofSeconds(1))));
    }

    private Outline allowed(Caller caller, Source source) {
        ShownRevision shown = problems.shown(Optional.of(caller), source.slug(), source.revision());
        admissions.requireDrills(caller, shown, source.contest());
        return shown.outline();
    }

    /** A shrunk drill is a counterexample, so the rule for those applies too. */
    Outline allowedToShrink(Caller caller, Source source) {
        Outline problem = allowed(caller, source);
        Optional<String> obstacle = access.isStaff(caller, problem.problemId())
                ? Optional.empty()
                : admissions.obstacleToCounterexamples(caller, problem.problemId(), contestIdOf(source));
        if (obstacle.isPresent()) {
            throw Refusal.wrongState(obstacle.get());
        }
        return problem;
    }

    private static @Nullable Long contestIdOf(Source source) {
        return Transactions.call(() -> Optional.ofNullable(source.contest()).flatMap(Contest::named))
                .map(contest -> contest.id)
                .orElse(null);
    }

    private static int count(@Nullable String parameter) {
        if (parameter == null || parameter.isEmpty()) {
            return MakeDrillsJob.FEWEST;
        }
        if (!parameter.matches("-?\\d{1,9}")) {
            throw Refusal.ofField(400, "count", "must be a whole number, not " + Refusal.quote(parameter) + ".");
        }
        return Fields.number("count", Integer.parseInt(parameter), 1, DrillRules.MOST);
    }

    private Batch batch(Outline problem, int count) {
        if (!problem.hasDrills()) {
            return new Batch(problem, List.of(), 0, 0);
        }
        DrillStock stock = making.order(problem.revisionId(), Math.max(count, MakeDrillsJob.FEWEST));
        int needed = Math.min(Math.max(count, MakeDrillsJob.FEWEST), stock.most());
        List<DrillView> items = stock.covers(needed)
                ? stock.smallest(count, needed).stream()
                        .map(drill -> new DrillView(
                                drill.id, Uncheck.get(drill.input()::text), Uncheck.get(drill.answer()::text)))
                        .toList()
                : null;
        return new Batch(problem, items, stock.made().size(), needed);
    }

    /** Judges an output for a drill. It blocks, so it must run on a worker thread. */
    public DrillVerdict check(Caller caller, Source source, long id, Bytes output) {
        Outline problem = allowed(caller, source);
        Drill drill = drill(problem, id);
        try {
            Outcome outcome = judge(programs.of(problem.revisionId(), Job.Urgency.REQUEST_WAITS), drill, output);
            return new DrillVerdict(outcome.verdict(), outcome.message());
        } catch (ProblemFault | IOException | InterruptedException e) {
            LOG.errorf(
                    "An output for drill %s of %s could not be judged: %s",
                    Long.toString(id), problem.slug(), e.getMessage());
            return new DrillVerdict(Verdict.JE, "The judge failed on this output, through no fault of yours.");
        }
    }

    static Drill drill(Outline problem, long id) {
        return Transactions.call(() -> Drill.<Drill>find(
                                "id = ?1 and revisionId = ?2 and input is not null", id, problem.revisionId())
                        .firstResultOptional())
                .orElseThrow(() -> Refusal.notFound(problem.slug() + " has no drill " + id
                        + ". A new revision has new ones, so ask for the list again."));
    }

    private Outcome judge(PackagePrograms own, Drill drill, Bytes output)
            throws ProblemFault, IOException, InterruptedException {
        Part family = requireNonNull(own.problem().umpire().drills()).part(0);
        if (own.problem().validators().output().isEmpty()) {
            return OutputJudge.compare(
                    drill.answer(),
                    output,
                    ComparisonRules.parse(family.arguments().output()));
        }
        return runs.inTurn(() -> {
            try (Scratch scratch = Scratch.in(data)) {
                Path folder = scratch.folder();
                return OutputJudge.judge(
                        own,
                        family.caseOf(
                                drill.input().saveAs(folder.resolve("case.in")),
                                drill.answer().saveAs(folder.resolve("case.ans"))),
                        output,
                        folder);
            }
        });
    }
}
