package dev.umpire.counterexample;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Trial;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Program;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.shrink.Shrinker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ObjectUtils;

/** Runs one program on inputs, and keeps some of the runs as evidence. */
final class Trials {
    /** A tiny input needs far less than the time limit, and an endless loop would use up all of it at every try. */
    private static final Duration SHORT_LIMIT = Duration.ofMillis(400);

    /** A program that came with an output has no time limit, so taking longer than this is no failure. */
    private static final Duration WITHOUT_LIMIT = Duration.ofSeconds(3);

    private static final int SHORT_INPUT = 2000;
    private static final int BYTES_FOR_A_MILLISECOND = 500;
    private static final int KEPT = 6;

    final WorkClock clock;

    private final SearchBase base;
    private final Program program;
    private final SharedSandbox runner;
    private final boolean hasTimeLimit;
    private final Duration limit;
    private final List<CaseTemplate> templates;
    private final Path folder;
    private final Deque<Trial> passed = new ArrayDeque<>();
    private final Deque<Trial> failed = new ArrayDeque<>();
    private Duration slowestShortRun = Duration.ZERO;
    private int runs;

    /** An input is valid if it is so under one of the templates. */
    Trials(
            SearchBase base,
            Program program,
            SharedSandbox runner,
            Suspect suspect,
            List<CaseTemplate> templates,
            WorkClock clock,
            Path folder) {
        this.base = base;
        this.program = program;
        this.runner = runner;
        this.hasTimeLimit = !suspect.cameWithOutput();
        this.limit = hasTimeLimit ? suspect.timeFactor().times(base.task.timeLimit()) : WITHOUT_LIMIT;
        this.templates = templates;
        this.clock = clock;
        this.folder = folder;
    }

    Duration limit() {
        return limit;
    }

    Path newFolder() throws IOException, InterruptedException {
        clock.pause();
        return Files.createDirectory(folder.resolve("run-" + ++runs));
    }

    /** Runs the program on an input if that is valid. A timeout is yet to be confirmed. */
    Optional<Trial> onValid(String input, boolean isForTimeouts) throws IOException, InterruptedException {
        Path own = newFolder();
        Optional<TestCase> made = base.validCase(input, templates, own);
        Duration quick = ObjectUtils.min(
                limit(),
                SHORT_LIMIT.plus(slowestShortRun.multipliedBy(2)).plusMillis(input.length() / BYTES_FOR_A_MILLISECOND));
        Optional<Trial> trial = made.isEmpty()
                ? Optional.empty()
                : run(made.get(), isForTimeouts || input.length() <= SHORT_INPUT ? quick : limit(), own);
        if (trial.isEmpty()) {
            FileUtils.deleteDirectory(own.toFile());
        } else {
            keep(trial.get());
        }
        return trial;
    }

    /** Starts a new sandbox. In a shared one, a program could carry a secret on in the timestamps of its folders. */
    void forget() throws IOException {
        runner.close();
    }

    /** Runs the program on a case in a new sandbox, under the whole time limit. Empty if the checker fails. */
    Optional<Trial> on(TestCase testCase) throws IOException, InterruptedException {
        return on(testCase, limit());
    }

    Optional<Trial> on(TestCase testCase, Duration limit) throws IOException, InterruptedException {
        forget();
        return run(testCase, limit, newFolder());
    }

    private Optional<Trial> run(TestCase testCase, Duration limit, Path own) throws IOException, InterruptedException {
        Path printed = own.resolve(ProgramJudge.PRINTED);
        CaseResult ended = runOnly(testCase, limit, own);
        if (ended.verdict() != Verdict.TLE && Files.size(testCase.input()) <= SHORT_INPUT) {
            slowestShortRun = ObjectUtils.max(slowestShortRun, ended.time());
        }
        Optional<CaseResult> result = ended.verdict() != Verdict.AC
                ? Optional.of(ended)
                : base.reference
                        .judge(testCase, Bytes.of(printed), own)
                        .map(outcome -> new CaseResult(outcome, ended.time(), ended.ending()));
        return result.map(one -> new Trial(testCase, one, printed));
    }

    /** Runs the program without judging its output, so that an orderly end counts as accepted. */
    CaseResult runOnly(TestCase testCase, Duration limit, Path own) throws IOException, InterruptedException {
        return ProgramJudge.run(base.task.programs(), runner, program, testCase, limit, own);
    }

    /** Asks whether the program ends with this verdict on an input, valid or not. Each run has a new sandbox. */
    Shrinker.Test endingWith(Verdict verdict, CaseTemplate template, BooleanSupplier isOver) {
        return new Shrinker.Test() {
            @Override
            public boolean fails(String input) throws IOException, InterruptedException {
                return endOn(input, template, limit()).verdict() == verdict;
            }

            @Override
            public boolean isSpent() {
                return isOver.getAsBoolean();
            }
        };
    }

    /** How the program ends on an input, in a new sandbox. Its output is not judged. */
    CaseResult endOn(String input, CaseTemplate template, Duration limit) throws IOException, InterruptedException {
        Path own = newFolder();
        forget();
        CaseResult result = runOnly(template.write(input, own), limit, own);
        FileUtils.deleteDirectory(own.toFile());
        return result;
    }

    boolean fails(Trial trial) {
        Verdict verdict = trial.result().verdict();
        return verdict != Verdict.AC && (hasTimeLimit || (verdict != Verdict.TLE && verdict != Verdict.MLE));
    }

    /** Keeps the latest runs. Those that pass at the end of a search are close to the smallest failure. */
    private void keep(Trial trial) throws IOException {
        boolean isRight = trial.result().verdict() == Verdict.AC;
        Deque<Trial> kept = isRight ? passed : failed;
        kept.addFirst(trial);
        if (kept.size() > KEPT) {
            FileUtils.deleteDirectory(
                    requireNonNull(kept.removeLast().printed().getParent()).toFile());
        }
    }

    List<Trial> passed() {
        return List.copyOf(passed);
    }

    /** Leaves out the timeouts, which were under the short limit. */
    List<Trial> failed() {
        return failed.stream()
                .filter(trial -> fails(trial) && trial.result().verdict() != Verdict.TLE)
                .toList();
    }

    /** The input as a case in a folder of its own, which stays. */
    Optional<TestCase> validCase(String input) throws IOException, InterruptedException {
        return base.validCase(input, templates, newFolder());
    }
}
