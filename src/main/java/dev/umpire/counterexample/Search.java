package dev.umpire.counterexample;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.judge.mistake.Crash;
import dev.umpire.judge.mistake.ProgramMistakes;
import dev.umpire.judge.mistake.Trial;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for a counterexample to one program, and for the name of its mistake. */
public final class Search {
    /** The shares of the budget for the first small inputs, for each large one, and for measuring sizes. */
    private static final double FIRST_LOOK = 0.08;

    private static final double ONE_LARGE_INPUT = 0.35;
    private static final double SIZING = 0.5;

    private static final int COMMONEST = 6;
    private static final int FIRST_INPUTS = 100;
    private static final int FIRST_INPUTS_IF_SLOW = 20;
    private static final int TWINS = 2;

    private final SearchBase base;
    private final Suspect suspect;
    private final Failed failed;
    private final Trials trials;
    private final Guard guard;
    private final Stock stock;
    private final ProgramMistakes mistakes;

    /** A run on a large input that fails. It is the judged case's, unless that is open. */
    private @Nullable Trial large;

    private Narrowing.@Nullable Found found;
    private boolean failsOnOpenTest;
    private boolean failsOnSecret;
    private int inputs;

    private Search(SearchBase base, Suspect suspect, Failed failed, Disclosure disclosure, Trials trials, Path folder) {
        this.base = base;
        this.suspect = suspect;
        this.failed = failed;
        this.trials = trials;
        this.guard = new Guard(base, disclosure);
        this.stock = new Stock(base);
        this.mistakes = new ProgramMistakes(
                base.task.programs(), suspect.source(), suspect.sandboxed(), suspect.cameWithOutput(), folder);
    }

    /** Works in the scratch folder {@code folder}. An exception is never the program's fault. */
    public static SearchResult run(
            SearchBase base, Suspect suspect, Failed failed, Disclosure disclosure, Budget budget, Path folder)
            throws IOException, InterruptedException {
        if (base.problem().type().interactive()) {
            return SearchResult.none("The problem is interactive, so it has no input to show.");
        }
        WorkClock clock = new WorkClock(budget);
        clock.pause();
        Toolchain quiet = suspect.sandboxed().inBackground();
        Path own = Files.createDirectory(folder.resolve("program"));
        Program program;
        try {
            program = suspect.cameWithOutput()
                    ? suspect.source().buildAlone(base.problem(), quiet, own)
                    : suspect.source().build(base.problem(), quiet, own);
        } catch (BuildFailure failure) {
            return SearchResult.none("The program does not compile here.");
        }
        TestCase judged = failed.testCase();
        List<TestCase> likes =
                judged.arguments().equals(base.usual.arguments()) ? List.of(judged) : List.of(judged, base.usual);
        try (SharedSandbox runner = new SharedSandbox((Sandbox) quiet.runner(), folder)) {
            Trials trials = new Trials(base, program, runner, !suspect.cameWithOutput(), likes, clock, folder);
            return new Search(
                            base,
                            suspect,
                            failed,
                            disclosure,
                            trials,
                            Files.createDirectory(folder.resolve("mistakes")))
                    .run();
        }
    }

    private SearchResult run() throws IOException, InterruptedException {
        if (suspect.cameWithOutput() && !answersASample()) {
            return SearchResult.none(
                    "The program that came with the output prints no answer here. It must read standard input.");
        }
        boolean isSlow = failed.verdict() == Verdict.TLE;
        BooleanSupplier isOver = trials.clock.after(1);
        if (base.reference.exists()) {
            for (String common : guard.disclosure().commonest(COMMONEST)) {
                tryInput(common);
            }
            tryStock(isSlow ? FIRST_INPUTS_IF_SLOW : FIRST_INPUTS, trials.clock.after(FIRST_LOOK));
        }
        Sizing.Slowness slowness = isSlow && failed.kind() != Failed.Kind.OPEN && base.reference.exists()
                ? new Sizing(base, trials, failed.testCase(), trials.clock.after(SIZING))
                        .growth()
                        .orElse(null)
                : null;
        if (slowness != null && !slowness.leaps()) {
            return result(isOver).with(slowness.hint(), slowness.plot());
        }
        if (failed.kind() != Failed.Kind.OPEN && !(isSlow && found != null)) {
            large = trials.on(failed.testCase()).filter(trials::fails).orElse(null);
        }
        Optional<String> depth = found == null ? depthOfRecursion() : Optional.empty();
        if (depth.isPresent()) {
            return result(isOver).with(depth.get(), null);
        }
        if (base.reference.exists()) {
            tryLargeInputs();
            tryStock(trials.clock.budget.smallInputs(), isOver);
        }
        if (slowness != null && found == null) {
            return result(isOver).with(slowness.hint(), slowness.plot());
        }
        depth = depthOfRecursion();
        return result(isOver).with(depth.isPresent() ? depth.get() : hint().orElse(null), null);
    }

    /** An honest program may read a named file, and would then fail on every input. */
    private boolean answersASample() throws IOException, InterruptedException {
        for (String input : base.publicInputs.stream().limit(3).toList()) {
            Path folder = trials.newFolder();
            CaseResult result =
                    trials.runOnly(Reference.write(input, failed.testCase(), folder), trials.limit(), folder);
            if (result.verdict() == Verdict.AC && Files.size(folder.resolve(ProgramJudge.PRINTED)) > 0) {
                return true;
            }
        }
        return base.publicInputs.isEmpty();
    }

    private void tryStock(int most, BooleanSupplier isOver) throws IOException, InterruptedException {
        trials.forget();
        while (found == null && inputs < most && !isOver.getAsBoolean()) {
            Optional<String> input = stock.next();
            if (input.isEmpty()) {
                return;
            } else if (tryInput(input.get())) {
                stock.confirm(input.get());
            }
        }
    }

    /** Narrows the input down if the program fails on it, and tells whether it is valid. */
    private boolean tryInput(String input) throws IOException, InterruptedException {
        if (found != null) {
            return false;
        }
        Trial trial = trials.onValid(input, false).orElse(null);
        if (trial == null) {
            return false;
        }
        inputs++;
        boolean timesOut = trial.result().verdict() == Verdict.TLE;
        if (trials.fails(trial)
                && (!timesOut
                        || trials.on(trial.testCase()).filter(trials::fails).isPresent())) {
            narrow(input, timesOut, null);
        }
        return true;
    }

    private void narrow(String input, boolean timesOut, @Nullable Origin origin)
            throws IOException, InterruptedException {
        Narrowing narrowing = new Narrowing(base, trials, guard, origin, timesOut, trials.clock.after(ONE_LARGE_INPUT));
        found = narrowing.from(input).orElse(null);
        if (narrowing.isAllHidden() && input.length() <= DrillRules.LARGEST) {
            failsOnOpenTest |= origin == null && guard.hasOpenTest(input);
            failsOnSecret |= origin != null || guard.isSecretCase(input);
        }
    }

    /** A secret case comes last, since less may be shown of it than of a new input from the same generator. */
    private void tryLargeInputs() throws IOException, InterruptedException {
        for (int twin = 0; twin < TWINS && found == null && failed.kind() != Failed.Kind.PUBLIC; twin++) {
            Optional<TestCase> made = twinOfTheFailedCase(twin);
            Trial trial = made.isEmpty()
                    ? null
                    : trials.on(made.get()).filter(trials::fails).orElse(null);
            if (trial != null) {
                large = requireNonNullElse(large, trial);
                narrow(trial, false);
                break;
            }
        }
        if (found == null && large != null && large.testCase().equals(failed.testCase())) {
            narrow(large, failed.kind() == Failed.Kind.SECRET);
        }
    }

    private void narrow(Trial start, boolean isSecret) throws IOException, InterruptedException {
        if (Files.size(start.testCase().input()) <= SearchBase.LARGEST_INPUT) {
            String text = SearchBase.textOf(Bytes.of(start.testCase().input()));
            Origin origin = isSecret ? new Origin(base, text, guard.disclosure()) : null;
            if (origin == null || origin.hasRoom()) {
                narrow(text, start.result().verdict() == Verdict.TLE, origin);
            }
        }
    }

    /** Makes an input as the failed one was made, but from a seed that no graded input has. */
    private Optional<TestCase> twinOfTheFailedCase(int number) throws IOException, InterruptedException {
        String name = failed.testCase().name();
        try {
            for (Part part : base.problem().generatedParts()) {
                Optional<Part> same = part.name().equals(name)
                        ? Optional.of(part)
                        : SecretCases.of(base.problem(), part).stream()
                                .filter(recipe -> recipe.name().equals(name))
                                .map(SecretCases.Recipe::part)
                                .findFirst();
                if (same.isPresent()) {
                    Path folder = trials.newFolder();
                    long seed = new SplittableRandom(base.seed + number).nextLong(1, Long.MAX_VALUE);
                    Path input = new CaseMaker(base.task.programs(), folder).validInput(same.get(), seed);
                    return Files.size(input) > SearchBase.LARGEST_INPUT
                            ? Optional.empty()
                            : base.reference.caseOf(SearchBase.textOf(Bytes.of(input)), failed.testCase(), folder);
                }
            }
        } catch (ProblemFault generatorFailed) {
            // The search goes on without it.
        }
        return Optional.empty();
    }

    private Optional<String> depthOfRecursion() throws IOException, InterruptedException {
        Trial trial = large;
        Verdict verdict = trial == null ? Verdict.AC : trial.result().verdict();
        if (trial == null || (verdict != Verdict.RTE && verdict != Verdict.MLE)) {
            return Optional.empty();
        }
        Optional<Crash> crash = mistakes.crashOf(trial).filter(Crash::isDeepRecursion);
        return crash.isEmpty()
                ? Optional.empty()
                : new Sizing(base, trials, trial.testCase(), trials.clock.after(SIZING))
                        .depth(verdict)
                        .map(size -> crash.get().hint() + " " + size);
    }

    private Optional<String> hint() throws IOException, InterruptedException {
        List<Trial> failures = Stream.of(
                        Stream.ofNullable(found).map(Narrowing.Found::trial),
                        trials.failed().stream().skip(1).limit(5),
                        Stream.ofNullable(large))
                .flatMap(some -> some)
                .toList();
        trials.clock.pause();
        return failures.isEmpty() ? Optional.empty() : mistakes.hint(failures, trials.passed());
    }

    private SearchResult result(BooleanSupplier isOver) {
        if (found != null) {
            return SearchResult.of(found.shown());
        } else if (!base.reference.exists()) {
            return SearchResult.none(
                    "The problem has no solution that runs here, so the answer to a new input is not known.");
        }
        String passed = "It passed " + inputs + (inputs == 1 ? " small input. " : " small inputs. ");
        if (!base.canValidate) {
            return SearchResult.none(
                    passed + "The problem has no input validator, so no other input can be made for it.");
        } else if (failsOnOpenTest) {
            return SearchResult.withheld(
                    "It was seen to fail only on tests of inputs that are still open. Ask again when they are over.");
        } else if (failsOnSecret) {
            return SearchResult.none(
                    passed + "It was seen to fail only on inputs that are too close to a secret case to be shown.");
        } else if (large == null
                && failed.kind() != Failed.Kind.OPEN
                && failed.verdict() != Verdict.TLE
                && !suspect.cameWithOutput()) {
            return SearchResult.none(
                    passed + "It also passed the case that it had failed, so it behaves differently from run to run.");
        }
        return SearchResult.none(passed
                + (isOver.getAsBoolean()
                        ? "The search gave up after " + Numbers.seconds(trials.clock.budget.time()) + "."
                        : "It seems to fail only on large or rare ones."));
    }
}
