package dev.umpire.grading.tryout;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.grading.program.Programs;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.judge.source.SingleRun;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.Toolchains;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.Timing;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.Folders;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Language;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;

/** Runs a tryout's program, and then stays queued until its row is gone. */
@Singleton
@Job.Queued(name = "tryout", urgency = Job.Urgency.REQUEST_WAITS, queue = Job.Queue.PROGRAMS)
record TryoutJob(
        Problems problems,
        RevisionPrograms programs,
        ProgramTasks tasks,
        Toolchains toolchains,
        DataFolder data,
        Waiting waiting,
        InstantSource clock)
        implements Job {
    private static final Logger LOG = Logger.getLogger(TryoutJob.class);
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(2);

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        UUID id = UUID.fromString(key);
        TryoutRow.deleteExpired(clock.instant());
        Optional<TryoutRow> tryout = TryoutRow.waiting(id);
        if (tryout.isEmpty()) {
            return TryoutRow.exists(id) ? Optional.of(LOOK_AGAIN) : Optional.empty();
        }
        TryoutRow.answer(id, replyTo(tryout.get()));
        waiting.signal(key);
        return Optional.of(LOOK_AGAIN);
    }

    private TryoutRow.Reply replyTo(TryoutRow tryout) throws InterruptedException {
        try (Scratch scratch = Scratch.in(data)) {
            return runIn(scratch.folder(), tryout);
        } catch (ProblemFault | IOException | RuntimeException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.warn("A tryout failed", e);
            return TryoutRow.Reply.refusing(
                    503, "The judge failed, through no fault of yours. Try again, and tell the staff if it goes on.");
        }
    }

    private TryoutRow.Reply runIn(Path folder, TryoutRow tryout)
            throws ProblemFault, IOException, InterruptedException {
        Outline revision = problems.outline(tryout.revisionId());
        Language language = Programs.language(revision, tryout.language());
        Toolchain sandboxed = toolchains.sandboxed();
        Optional<String> defect = toolchains.obstacleTo(language);
        if (defect.isPresent()) {
            return TryoutRow.Reply.refusing(
                    503, "This server cannot run your program. Tell its admin: " + defect.get());
        }
        PackagePrograms own = programs.of(revision.revisionId(), queued().urgency());
        if (own.problem().type().interactive()) {
            return TryoutRow.Reply.refusing(409, Tryouts.INTERACTIVE);
        }
        TryoutRow.Check check = tryout.check();
        // An input of one's own needs none of the secret cases, which take a while to make.
        ProgramTask task = check == null
                ? new ProgramTask(
                        own,
                        JudgedCases.stored(own.problem()),
                        requireNonNullElse(revision.timeLimit(), Timing.FALLBACK))
                : tasks.of(revision);
        Path input = tryout.input().saveAs(folder.resolve("tryout.in"));
        Path answer = Bytes.of(check == null ? "" : check.answer()).saveAs(folder.resolve("tryout.ans"));
        SingleRun.Result result = SingleRun.of(
                task.with(tryout.timeFactor()),
                new StudentSource(language, tryout.source()),
                sandboxed,
                check == null ? likeASample(own.problem(), input, answer) : like(check.judgedAs(), task, input, answer),
                check != null,
                Folders.make(folder.resolve("run")));
        return TryoutRow.Reply.of(TryoutView.of(result, check != null));
    }

    /** The program gets the arguments and the further files of the first sample, which are public. */
    private static TestCase likeASample(ProblemPackage problem, Path input, Path answer) {
        return problem.data().casesIn(TestData.SAMPLE).stream()
                .findFirst()
                .map(sample ->
                        new TestCase("tryout", input, answer, sample.files(), sample.arguments(), sample.score()))
                .orElseGet(() -> new TestCase("tryout", input, answer, null, CaseArguments.NONE, CaseScore.GENERATED));
    }

    /** The checker gets the arguments of the named case or part. The program gets only what is public. */
    private static TestCase like(String name, ProgramTask task, Path input, Path answer) {
        ProblemPackage problem = task.programs().problem();
        TestCase model = task.cases()
                .named(name)
                .orElseGet(
                        () -> problem.part(name).orElse(problem.parts().get(0)).caseOf(input, answer));
        TestCase open = likeASample(problem, input, answer);
        return new TestCase(
                open.name(),
                input,
                answer,
                open.files(),
                problem.withPublicSolutionArguments(model.arguments()),
                model.score());
    }
}
