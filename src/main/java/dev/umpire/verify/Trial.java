package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.PartScores;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.run.Program;
import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One solution, and how it has done on each case that it was asked about. */
final class Trial {
    /** Groups often share cases, and a judge may assume that the same run gives the same result. */
    private record Sameness(
            String input,
            String answer,
            CaseArguments arguments,
            @Nullable Path files,
            @Nullable CaseScore score) {}

    private final Bench bench;
    private final Solution solution;
    private final Program program;
    private final Map<Sameness, CaseResult> results = new ConcurrentHashMap<>();
    private final AtomicBoolean faulted = new AtomicBoolean();

    Trial(Bench bench, Solution solution, Program program) {
        this.bench = bench;
        this.solution = solution;
        this.program = program;
    }

    Solution solution() {
        return solution;
    }

    String path() {
        return solution.path();
    }

    /** Whether a validator has failed on its output, which has been reported and leaves its verdict unknown. */
    boolean hasFaulted() {
        return faulted.get();
    }

    /** The result of the run, if there has been one, under whatever time that was allowed. */
    Optional<CaseResult> known(TestCase testCase) {
        return Optional.ofNullable(results.get(sameness(testCase)));
    }

    /** The result under {@code limit}, from a run that is allowed that long unless there has been one. */
    CaseResult result(TestCase testCase, Duration limit) throws IOException, InterruptedException {
        Optional<CaseResult> known = known(testCase);
        return (known.isPresent() ? known.get() : run(testCase, limit)).under(limit);
    }

    /** The same verdict, more quickly. The time that is remembered may leave out the start of a JVM. */
    Verdict verdict(TestCase testCase, Duration limit) throws IOException, InterruptedException {
        Optional<CaseResult> known = known(testCase);
        return (known.isPresent() ? known.get() : run(bench.programs().untimed(), testCase, limit))
                .under(limit)
                .verdict();
    }

    /** Runs the case, also when that was done before. */
    CaseResult run(TestCase testCase, Duration allowed) throws IOException, InterruptedException {
        return run(bench.programs().runner(), testCase, allowed);
    }

    private CaseResult run(Runner runner, TestCase testCase, Duration allowed)
            throws IOException, InterruptedException {
        CaseResult result;
        try {
            result = bench.inScratch(
                    folder -> ProgramJudge.judge(bench.programs(), runner, program, testCase, allowed, folder));
        } catch (ProblemFault fault) {
            if (!faulted.getAndSet(true)) {
                bench.report(fault, "Judging " + path() + " on " + testCase.name());
            }
            result = new CaseResult(Outcome.judgeError(fault.reason()), Duration.ZERO);
        }
        results.put(sameness(testCase), result);
        return result;
    }

    /** What a student would get for it, if judged on these cases. */
    PartScores scores(TestGroup cases, Duration limit) throws IOException, InterruptedException {
        return PartScores.judge(
                bench.problem(), cases, testCase -> result(testCase, limit).outcome());
    }

    /** On the test data, as the package's own rules grade it. */
    GroupJudge.Result whole(Duration limit) throws IOException, InterruptedException {
        return requireNonNull(GroupJudge.judge(
                        bench.problem().data().root(),
                        testCase -> result(testCase, limit).outcome())
                .get(""));
    }

    private Sameness sameness(TestCase testCase) {
        return new Sameness(
                bench.digest(testCase.input()),
                bench.digest(testCase.answer()),
                testCase.arguments(),
                testCase.files(),
                validatorScores() ? testCase.score() : null);
    }

    private boolean validatorScores() {
        return bench.problem().type().validatorScores()
                && !bench.problem().validators().output().isEmpty();
    }

    /** Says what it got and why, to follow "It gets". */
    static String describe(CaseResult result, TestCase testCase) {
        String reason =
                result.verdict() == Verdict.TLE ? null : result.outcome().staffMessage();
        return result.verdict() + " on " + testCase.name()
                + (reason == null
                        ? ""
                        : " (" + StringUtils.abbreviate(reason, 600).replaceFirst("\\.$", "") + ")");
    }
}
