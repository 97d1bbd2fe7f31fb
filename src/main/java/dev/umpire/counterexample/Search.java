package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.ProgramMistakes;
import dev.umpire.judge.mistake.Trial;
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
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for a counterexample to one program. */
public final class Search {
    /** The shares of the budget for the first small inputs, and for each large one. */
    private static final double FIRST_LOOK = 0.08;

    private static final double ONE_LARGE_INPUT = 0.5;

    /** Once the mistake has a name, the student waits only this share longer for a counterexample. */
    private static final double AFTER_A_HINT = 0.15;

    private static final int COMMONEST = 6;
    private static final int FIRST_INPUTS = 100;
    private static final int FIRST_INPUTS_IF_SLOW = 20;
    private static final int TWINS = 2;

    private final SearchBase base;
    private final Suspect suspect;
    private final Failed failed;
    private final Trials trials;
    private final Guard guard;
    private final SmallInputs smallInputs;
    private final Diagnosis diagnosis;
    private Narrowing.@Nullable Found found;
    private boolean passesAgain;
    private boolean failsOnOpenTest;
    private boolean failsOnSecret;
    private int inputs;

    private Search(SearchBase base, Suspect suspect, Failed failed, Disclosure disclosure, Trials trials, Path folder) {
        this.base = base;
        this.suspect = suspect;
        this.failed = failed;
        this.trials = trials;
        this.guard = new Guard(base, disclosure);
        this.smallInputs = new SmallInputs(base);
        this.diagnosis = new Diagnosis(
                base,
                trials,
                new ProgramMistakes(
                        base.task.programs(),
                        suspect.source(),
                        suspect.sandboxed(),
                        suspect.cameWithOutput(),
                        trials.clock::mayFinish,
                        folder));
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
        List<CaseTemplate> templates = suspect.cameWithOutput()
                ? CaseTemplate.forSourceOf(base.problem(), failed.testCase().name())
                : Stream.of(CaseTemplate.of(failed, base.problem()), base.widest)
                        .distinct()
                        .toList();
        try (SharedSandbox runner = new SharedSandbox((Sandbox) quiet.runner(), folder)) {
            Trials trials = new Trials(base, program, runner, suspect, templates, clock, folder);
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
        trySmallInputs(isSlow() ? FIRST_INPUTS_IF_SLOW : FIRST_INPUTS, trials.clock.after(FIRST_LOOK));
        tryKnown(guard.disclosure().commonest(COMMONEST), null);
        tryLargeInputs();
        if (!diagnosis.isSlowBySize()) {
            trySmallInputs(trials.clock.budget.smallInputs(), trials.clock.after(1));
        }
        return diagnosis.addTo(found == null ? withoutCounterexample() : SearchResult.of(found.shown()), found);
    }

    private boolean isSlow() {
        return failed.verdict() == Verdict.TLE;
    }

    /** An honest program may read a named file, and would then fail on every input. */
    private boolean answersASample() throws IOException, InterruptedException {
        for (String input : base.publicInputs.stream().limit(3).toList()) {
            Path folder = trials.newFolder();
            CaseResult result = trials.runOnly(base.widest.write(input, folder), trials.limit(), folder);
            if (result.verdict() == Verdict.AC && Files.size(folder.resolve(ProgramJudge.PRINTED)) > 0) {
                return true;
            }
        }
        return base.publicInputs.isEmpty();
    }

    private void trySmallInputs(int most, BooleanSupplier isOver) throws IOException, InterruptedException {
        trials.forget();
        while (found == null && base.reference.exists() && inputs < most && !isOver.getAsBoolean()) {
            String input = smallInputs.next().orElse(null);
            if (input == null) {
                return;
            }
            Trial trial = trials.onValid(input, false).orElse(null);
            if (trial != null && timesOut(trial)) {
                // That was under the short limit.
                trial = trials.on(trial.testCase()).orElse(null);
            }
            if (trial != null) {
                inputs++;
                smallInputs.confirm(input);
                if (trials.fails(trial) && timesOut(trial)) {
                    narrowTimeout(input, trial);
                } else if (trials.fails(trial)) {
                    narrow(input, trial, null);
                }
            }
        }
    }

    private static boolean timesOut(Trial trial) {
        return trial.result().verdict() == Verdict.TLE;
    }

    /** Many tests that are too slow only together show the student nothing. */
    private void narrowTimeout(String input, Trial trial) throws IOException, InterruptedException {
        String few = FailingTests.of(
                base, input, trials.endingWith(Verdict.TLE, base.widest, trials.clock.after(ONE_LARGE_INPUT)));
        if (base.testsIn(few).filter(tests -> tests.count() > 2).isEmpty()
                && trials.validCase(few).isPresent()) {
            narrow(few, trial, null);
        }
    }

    /** Tries what classmates were shown. It is not shrunk further, or one student's searches could add up their steering. */
    private void tryKnown(List<String> shown, @Nullable Origin origin) throws IOException, InterruptedException {
        trials.forget();
        for (String input : shown) {
            Trial trial = found == null && trials.clock.mayFinish()
                    ? trials.onValid(input, false).orElse(null)
                    : null;
            if (trial != null && trials.fails(trial)) {
                found = narrowing(trial, origin).only(input).orElse(null);
            }
        }
    }

    private Narrowing narrowing(Trial start, @Nullable Origin origin) {
        return new Narrowing(base, trials, guard, origin, timesOut(start), trials.clock.after(ONE_LARGE_INPUT));
    }

    private void narrow(String input, Trial start, @Nullable Origin origin) throws IOException, InterruptedException {
        Narrowing narrowing = narrowing(start, origin);
        found = narrowing.from(input).orElse(null);
        failsOnOpenTest |= narrowing.isHiddenAsOpen();
        failsOnSecret |= narrowing.isHiddenAsSecret();
    }

    /** A secret case comes last, since less may be shown of it than of a new input from a description. */
    private void tryLargeInputs() throws IOException, InterruptedException {
        boolean mayRun = failed.kind() != Failed.Kind.OPEN;
        if (mayRun && isSlow() && base.reference.exists()) {
            diagnosis.measureSlowness(failed.testCase());
        }
        if (diagnosis.isSlowBySize() || (isSlow() && found != null)) {
            return;
        }
        Optional<Trial> again = mayRun ? trials.on(failed.testCase()) : Optional.empty();
        passesAgain = again.isPresent() && !trials.fails(again.get()) && !isSlow() && !suspect.cameWithOutput();
        Trial judged = again.filter(trials::fails).orElse(null);
        if (judged != null) {
            diagnosis.add(judged);
        }
        if (found == null && (diagnosis.hasLeap() || diagnosis.hasHint())) {
            trials.clock.endAfter(diagnosis.hasLeap() ? ONE_LARGE_INPUT : AFTER_A_HINT);
        }
        if (found == null && base.reference.exists() && failed.kind() != Failed.Kind.PUBLIC) {
            tryTwins();
        }
        if (found == null && base.reference.exists() && judged != null) {
            trials.clock.takingTurnsFor(
                    judged.testCase(), () -> narrowLarge(judged, failed.kind() == Failed.Kind.SECRET));
        }
    }

    private void tryTwins() throws IOException, InterruptedException {
        for (int number = 0; number < TWINS && trials.clock.mayFinish(); number++) {
            Optional<Twin> twin = Twin.of(base, failed.testCase(), number, trials.newFolder());
            Trial trial = twin.isEmpty()
                    ? null
                    : trials.on(twin.get().testCase()).filter(trials::fails).orElse(null);
            if (trial != null) {
                diagnosis.add(trial);
                trials.clock.takingTurnsFor(
                        trial.testCase(), () -> narrowLarge(trial, twin.get().mayBeAlike()));
                return;
            }
        }
    }

    /** If it {@code isRationed}, what is cut from {@code start} counts as cut from the case that failed. */
    private void narrowLarge(Trial start, boolean isRationed) throws IOException, InterruptedException {
        Path own = start.testCase().input();
        Path guarded = isRationed ? failed.testCase().input() : own;
        if (Math.max(Files.size(own), Files.size(guarded)) > SearchBase.LARGEST_INPUT) {
            return;
        }
        Origin origin = isRationed ? new Origin(base, failed.testCase(), guard.disclosure()) : null;
        if (origin != null) {
            tryKnown(origin.shown, origin);
            failsOnSecret |= !origin.hasRoom();
        }
        if (found == null && (origin == null || origin.hasRoom())) {
            narrow(Bytes.of(own).text(), start, origin);
        }
    }

    private SearchResult withoutCounterexample() {
        if (!base.reference.exists()) {
            return SearchResult.none(
                    "The problem has no solution that runs here, so the answer to a new input is not known.");
        }
        String passed = "It passed " + inputs + (inputs == 1 ? " small input. " : " small inputs. ");
        if (failsOnOpenTest) {
            return SearchResult.withheld(
                    "It was seen to fail only on tests of inputs that are still open. Ask again when they are over.");
        } else if (diagnosis.isSlowBySize()) {
            return SearchResult.none(passed + "It fails on large ones, as the hint explains.");
        } else if (!base.canValidate) {
            return SearchResult.none(
                    passed + "The problem has no input validator, so no other input can be made for it.");
        } else if (failsOnSecret) {
            return SearchResult.none(
                    "It was seen to fail only on inputs that would give away too much of a secret case.");
        } else if (passesAgain) {
            return SearchResult.none(
                    passed + "It also passed the case that it had failed, so it behaves differently from run to run.");
        }
        return SearchResult.none(
                passed + "Then the search gave up. The program may fail only on large or rare inputs.");
    }
}
