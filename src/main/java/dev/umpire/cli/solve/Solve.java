package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gets an input, runs the student's program on it, and submits the output. */
@Command(
        name = "solve",
        description = {
            "Gets your input, runs your program on it, and submits what that prints.",
            "In a game, it reads the judge's lines and prints its moves.",
            "If the program fails, nothing is submitted. Exits with 0 when the answer is accepted or its result is withheld, and else with 1."
        },
        customSynopsis = "umpire solve SLUG [--part=PART] [--contest=SLUG] [OPTION...] -- COMMAND...",
        footer = "%nFor example: umpire solve josephus -- python3 mine.py")
public final class Solve implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "SLUG", description = "The problem.")
    String slug = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "Your program and its arguments. It reads standard input.")
    List<String> command = new ArrayList<>();

    @Option(names = "--part", paramLabel = "PART", description = "The part; by default the first.")
    @Nullable
    String part;

    @Option(names = "--contest", paramLabel = "SLUG", description = "The contest that it is to count in.")
    @Nullable
    String contest;

    @Option(names = "--attempt", paramLabel = "ID", description = "Use that attempt's input, and open no new one.")
    @Nullable
    Long attemptId;

    @Option(names = "--give-up", description = "First give up the open attempt, if any, and so get a new input.")
    boolean giveUp;

    @Mixin
    Attachment attachment = new Attachment();

    @Mixin
    SaveOptions copies = new SaveOptions();

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        LocalProgram program = LocalProgram.of(command);
        Remote server = Remote.signedIn(Environment.system());
        // Do everything that can fail before opening the attempt, which starts a clock and may be one of few.
        Path folder = TemporaryFolder.create();
        ProblemSummary problem = server.get("problems/" + slug, ProblemSummary.class);
        RemoteAttempt resumed = attemptId == null ? null : resume(server, attemptId);
        StudentProgress progress = resumed == null
                ? StudentProgress.fetch(server, slug, contest)
                : StudentProgress.of(server, resumed.view());
        attachment.validate(problem, progress.contest());
        if (giveUp) {
            progress.giveUp(
                    server, requireNonNullElse(part, problem.parts().get(0).name()));
        }
        RemoteAttempt attempt = resumed == null ? RemoteAttempt.open(server, slug, part, contest) : resumed;
        Optional<Duration> timeLeft = attempt.deadline().timeLeft();
        Terminal.note(SolveText.heading(problem, attempt.view(), timeLeft));
        SolveText.deadlineWarning(progress, attempt.view(), timeLeft).ifPresent(Terminal::note);

        JudgedRun sent = problem.isGame()
                ? RemoteGame.play(server, attempt, program, copies, folder)
                : answer(problem, attempt, program, folder);
        SubmissionView submission = sent.submission();
        if (submission.withheld()) {
            format.print(submission, () -> SolveText.printWithheld(submission, attempt.pageOf(submission)));
            return ExitCode.OK;
        }
        if (!format.json) {
            // The verdict does not wait for the hint.
            SolveText.printVerdict(problem, submission, progress, sent.time());
        }
        CounterexampleView counterexample = !problem.isGame()
                        && submission.verdict() == Verdict.WA
                        && (attachment.file != null || attempt.wasLastTry())
                ? RemoteCounterexample.await(server, submission.id())
                : null;
        SolveResult result =
                SolveResult.of(problem, progress, attempt, attempt.awaitHint(submission), counterexample, sent.time());
        format.print(result, () -> SolveText.printRest(result, problem, trailingArguments(), copies));
        return submission.verdict() == Verdict.AC ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private JudgedRun answer(ProblemSummary problem, RemoteAttempt attempt, LocalProgram program, Path folder)
            throws IOException, InterruptedException {
        Path input = folder.resolve("input");
        attempt.download(input);
        copies.saveInput(input);
        Path printed = folder.resolve("printed");
        LocalRun run = program.run(input, printed, problem.outputLimit(), attempt.deadline()::hasPassed);
        // What the program left running could go on writing, and a retry must send the same bytes.
        Path output = folder.resolve("output");
        SaveOptions.copy(printed, output, Math.min(run.outputSize(), problem.outputLimit()));
        copies.saveOutput(output);
        Optional<String> fault = run.fault();
        if (fault.isPresent()) {
            throw Failure.refused(
                    run.late()
                            ? SolveText.tooLate(attempt.view(), run)
                            : SolveText.notSubmitted(fault.get(), attempt.view(), copies));
        }

        return new JudgedRun(attempt.awaitVerdict(submit(attempt, output, run)), run.time());
    }

    private List<String> trailingArguments() {
        List<String> words =
                new ArrayList<>(attachment.file == null ? List.of() : List.of("--attach", attachment.file.toString()));
        words.add("--");
        words.addAll(command);
        return words;
    }

    private void checkOptions() {
        Failure.requireSlug(slug);
        if (contest != null) {
            Failure.requireSlug(contest);
        }
        if (giveUp && attemptId != null) {
            throw Failure.usage("--give-up opens a new attempt, so leave --attempt out.");
        }
        copies.requireWritable();
    }

    private RemoteAttempt resume(Remote server, long id) throws InterruptedException {
        RemoteAttempt attempt = RemoteAttempt.resume(server, id);
        AttemptView view = attempt.view();
        if (!view.problem().equals(slug)
                || (part != null && !part.equals(view.part()))
                || (contest != null && !contest.equals(view.contest()))) {
            throw Failure.usage("Attempt " + id + " is at part " + view.part() + " of " + view.problem()
                    + (view.contest() == null ? ", outside contests." : ", in " + view.contest() + "."));
        }
        return attempt;
    }

    private SubmissionView submit(RemoteAttempt attempt, Path output, LocalRun run)
            throws IOException, InterruptedException {
        AttemptView before = attempt.view();
        try {
            return attempt.submit(output, attachment);
        } catch (RemoteAttempt.Closed closed) {
            boolean ranOut =
                    before.state() == AttemptState.OPEN && attempt.deadline().isExpired();
            throw Failure.refused(ranOut ? SolveText.tooLate(before, run) : String.valueOf(closed.getMessage()));
        } catch (Failure failure) {
            Path kept = copies.rescue(output, slug + "-" + before.id() + "-");
            throw Failure.refused(
                    failure.getMessage() + "\n" + SolveText.howToSendAgain(before, kept, attachment.file));
        }
    }
}
