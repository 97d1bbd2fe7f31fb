package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.source.PartScores;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Runs one solution on test cases, and caches the results. */
final class SolutionRuns {
    /** Test groups often share cases, so results are cached by content and not by name. */
    private record CacheKey(
            String input,
            String answer,
            CaseArguments arguments,
            @Nullable Path files,
            @Nullable CaseScore score) {}

    private final CheckContext context;
    private final Solution solution;
    private final Program program;
    private final Map<CacheKey, CaseResult> results = new ConcurrentHashMap<>();
    private final AtomicBoolean faulted = new AtomicBoolean();

    SolutionRuns(CheckContext context, Solution solution, Program program) {
        this.context = context;
        this.solution = solution;
        this.program = program;
    }

    Solution solution() {
        return solution;
    }

    String path() {
        return solution.path();
    }

    /** Whether a validator has failed on an output of this solution. That failure has already been reported. */
    boolean hasFaulted() {
        return faulted.get();
    }

    /** The cached result for the case, if any, under the time limit that its run had. */
    Optional<CaseResult> cached(TestCase testCase) {
        return Optional.ofNullable(results.get(cacheKey(testCase)));
    }

    /** The cached results for those of the cases on which the solution has run. */
    Stream<CaseResult> cached(Stream<TestCase> cases) {
        return cases.flatMap(testCase -> cached(testCase).stream());
    }

    /** The longest CPU time of its runs so far. Empty if it has not run, or if a run was stopped or failed. */
    Optional<Duration> slowestIfAllPass() {
        return results.values().stream().allMatch(result -> result.verdict() == Verdict.AC)
                ? results.values().stream().map(CaseResult::time).max(Comparator.naturalOrder())
                : Optional.empty();
    }

    /** Adds a finding about this solution, unless a validator's failure has left its verdict unknown. */
    void report(Finding.Level level, String message) {
        if (!hasFaulted()) {
            context.findings().add(new Finding(level, path(), message));
        }
    }

    /** The result under {@code limit}. The case is run only if no result is cached. */
    CaseResult result(TestCase testCase, Duration limit) throws IOException, InterruptedException {
        Optional<CaseResult> cached = cached(testCase);
        return (cached.isPresent() ? cached.get() : run(testCase, limit)).under(limit);
    }

    /** Runs the case even if a result is cached, and replaces that result. */
    CaseResult run(TestCase testCase, Duration allowed) throws IOException, InterruptedException {
        CaseResult result;
        try {
            result = context.inScratch(folder -> ProgramJudge.judge(
                    context.programs(), context.programs().runner(), program, testCase, allowed, folder));
        } catch (ProblemFault fault) {
            if (!faulted.getAndSet(true)) {
                context.report(fault, "Judging " + path() + " on " + testCase.name());
            }
            result = new CaseResult(Outcome.judgeError(fault.reason()), Duration.ZERO);
        }
        results.put(cacheKey(testCase), result);
        return result;
    }

    /** The scores that a student would get for this solution on these cases. */
    PartScores scores(JudgedCases cases, Duration limit) throws IOException, InterruptedException {
        return PartScores.judge(
                context.problem(), cases, testCase -> result(testCase, limit).outcome());
    }

    /** The result on all stored test data, by the package's own grading rules. */
    GroupJudge.Result onStoredData(Duration limit) throws IOException, InterruptedException {
        return requireNonNull(GroupJudge.judge(
                        context.problem().data().root(),
                        testCase -> result(testCase, limit).outcome())
                .get(""));
    }

    private CacheKey cacheKey(TestCase testCase) {
        return new CacheKey(
                context.digest(testCase.input()),
                context.digest(testCase.answer()),
                testCase.arguments(),
                testCase.files(),
                context.problem().type().validatorScores() && context.hasOutputValidator() ? testCase.score() : null);
    }

    /** Describes a result as "WA on secret/1 (the reason)", to follow the words "It gets". */
    static String describe(CaseResult result, TestCase testCase) {
        String reason =
                result.verdict() == Verdict.TLE ? null : result.outcome().staffMessage();
        return result.verdict() + " on " + testCase.name()
                + (reason == null
                        ? ""
                        : " (" + StringUtils.abbreviate(reason, 600).replaceFirst("\\.$", "") + ")");
    }
}
