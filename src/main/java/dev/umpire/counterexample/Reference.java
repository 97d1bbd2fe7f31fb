package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says whether an input is valid, and what its answer is. It remembers both, so that students share the work. */
final class Reference {
    /** An input, by its digest, under one template. */
    private record Question(String digest, String name, CaseArguments arguments) {}

    private record Claim(Question question, String output) {}

    private static final int KEPT_CHARACTERS = 4 << 20;
    private static final int LONGEST_KEPT_ANSWER = 64 << 10;
    private static final int KEPT_VERDICTS = 20_000;

    /** The reference gets this many times the time limit, and a second more. */
    private static final int TIME_FACTOR = 3;

    private final PackagePrograms programs;
    private final Duration time;

    /** The reference itself, and then another solution that must agree with it. */
    private final List<String> solutions;

    private final Cache<Question, Boolean> validity =
            Caffeine.newBuilder().maximumSize(KEPT_VERDICTS).build();
    private final Cache<Claim, Outcome> outcomes =
            Caffeine.newBuilder().maximumSize(KEPT_VERDICTS).build();
    private final Cache<Question, String> answers = Caffeine.newBuilder()
            .maximumWeight(KEPT_CHARACTERS)
            .<Question, String>weigher((question, answer) -> 200 + answer.length())
            .build();

    private Reference(ProgramTask task, List<String> solutions) {
        this.programs = task.programs();
        this.time = task.timeLimit().multipliedBy(TIME_FACTOR).plusSeconds(1);
        this.solutions = solutions;
    }

    /** A package with no reference has accepted solutions instead, and those that start fastest go first. */
    static Reference of(ProgramTask task) throws IOException, InterruptedException {
        ProblemPackage problem = task.programs().problem();
        Stream<String> accepted = problem.solutions().stream()
                .filter(Solution::isAccepted)
                .map(Solution::path)
                .sorted(Comparator.comparing(path -> !path.matches(".*\\.(c|cc|cpp|cxx)")));
        List<String> built = new ArrayList<>();
        for (String path : Stream.concat(Stream.ofNullable(problem.umpire().reference()), accepted)
                .distinct()
                .toList()) {
            try {
                if (built.size() < 2) {
                    task.programs().build(path);
                    built.add(path);
                }
            } catch (ProblemFault doesNotRunHere) {
                // Another one may.
            }
        }
        return new Reference(task, built);
    }

    boolean exists() {
        return !solutions.isEmpty();
    }

    private static Question questionOf(TestCase made) throws IOException {
        return new Question(Bytes.of(made.input()).digest(), made.name(), made.arguments());
    }

    /** The input as a whole case, by the first template under which it is valid. */
    Optional<TestCase> validCase(String input, List<CaseTemplate> templates, Path folder)
            throws IOException, InterruptedException {
        for (CaseTemplate template : templates) {
            TestCase made = template.write(input, folder);
            Question question = questionOf(made);
            if (isValid(made, question, folder)) {
                return answered(made, question);
            }
        }
        return Optional.empty();
    }

    boolean isValid(String input, CaseTemplate template, Path folder) throws IOException, InterruptedException {
        TestCase made = template.write(input, folder);
        return isValid(made, questionOf(made), folder);
    }

    private boolean isValid(TestCase made, Question question, Path folder) throws IOException, InterruptedException {
        Boolean valid = validity.getIfPresent(question);
        if (valid == null) {
            try {
                valid = new CaseMaker(programs, folder).objectionTo(made).isEmpty();
            } catch (ProblemFault validatorWasStopped) {
                return false;
            }
            validity.put(question, valid);
        }
        return valid;
    }

    /** The input as a whole case, valid or not. Empty if the reference fails on it. */
    Optional<TestCase> caseOf(String input, CaseTemplate template, Path folder)
            throws IOException, InterruptedException {
        TestCase made = template.write(input, folder);
        return answered(made, questionOf(made));
    }

    private Optional<TestCase> answered(TestCase made, Question question) throws IOException, InterruptedException {
        String known = answers.getIfPresent(question);
        if (known != null) {
            Files.writeString(made.answer(), known, ISO_8859_1);
        } else if (!run(0, made, made.answer()).exitedWith(0)) {
            return Optional.empty();
        } else if (Files.size(made.answer()) <= LONGEST_KEPT_ANSWER) {
            answers.put(question, Files.readString(made.answer(), ISO_8859_1));
        }
        return Optional.of(made);
    }

    /** The reference's CPU time on a case, or none if it fails. */
    Optional<Duration> timeOn(TestCase testCase, Path folder) throws IOException, InterruptedException {
        return Optional.of(run(0, testCase, folder.resolve("timed")))
                .filter(ending -> ending.exitedWith(0))
                .map(Ending::cpuTime);
    }

    private Ending run(int solution, TestCase testCase, Path output) throws IOException, InterruptedException {
        PackageLimits limits = programs.problem().limits();
        Path raw = output.resolveSibling("raw");
        try {
            Program program = programs.build(solutions.get(solution))
                    .withArguments(testCase.arguments().solution());
            Ending ending = programs.runner()
                    .run(new Run(
                            program,
                            testCase.input(),
                            raw,
                            Limits.of(time, limits.validationMemoryBytes(), limits.outputBytes())));
            Bytes.of(raw).decoded().saveAs(output);
            Files.delete(raw);
            return ending;
        } catch (ProblemFault e) {
            throw new IOException(e);
        }
    }

    /** Judges an output. One that is the very answer needs no checker. Empty if the checker fails. */
    Optional<Outcome> judge(TestCase testCase, Bytes output, Path folder) throws IOException, InterruptedException {
        if (output.hasSameContents(Bytes.of(testCase.answer()))) {
            return Optional.of(Outcome.ACCEPTED);
        }
        Claim claim = new Claim(questionOf(testCase), output.digest());
        Optional<Outcome> outcome = Optional.ofNullable(outcomes.getIfPresent(claim));
        outcome = outcome.isPresent() ? outcome : check(testCase, output, folder);
        outcome.ifPresent(known -> outcomes.put(claim, known));
        return outcome;
    }

    private Optional<Outcome> check(TestCase testCase, Bytes output, Path folder)
            throws IOException, InterruptedException {
        try {
            return Optional.of(OutputJudge.judgePrinted(programs, testCase, output, null, folder));
        } catch (ProblemFault checkerFailed) {
            return Optional.empty();
        }
    }

    /**
     * An accepted solution may be wrong on an input that its author never tried. So the checker must accept the answer, and
     * the second solution must neither give another nor crash. One that is slow says nothing.
     */
    boolean isUndisputed(TestCase testCase, Path folder) throws IOException, InterruptedException {
        Path second = folder.resolve("second");
        Optional<Outcome> outcome = check(testCase, Bytes.of(testCase.answer()), folder);
        Ending other = accepts(outcome) && solutions.size() > 1 ? run(1, testCase, second) : null;
        if (other != null && other.cause() == Ending.Cause.EXITED) {
            outcome = other.exitedWith(0)
                    ? judge(testCase, Bytes.of(second), folder)
                    : Optional.of(new Outcome(Verdict.RTE, null, null));
        }
        if (outcome.isPresent() && !accepts(outcome)) {
            validity.put(questionOf(testCase), false);
        }
        return accepts(outcome);
    }

    private static boolean accepts(Optional<Outcome> outcome) {
        return outcome.filter(one -> one.verdict() == Verdict.AC).isPresent();
    }
}
