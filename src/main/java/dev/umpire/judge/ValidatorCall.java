package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.checker.Conventions;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Folders;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.language.Languages;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One call of a package's output validator, by the format's protocol or by testlib's, and the reading of its result. */
final class ValidatorCall {
    private static final int KEPT_MESSAGE_BYTES = 2000;

    private final PackagePrograms programs;
    private final Program validator;
    private final Conventions conventions;
    private final TestCase testCase;
    private final Path feedback;
    private boolean interacts;

    /** The feedback goes to a new folder in {@code folder}. */
    ValidatorCall(PackagePrograms programs, String name, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        this.programs = programs;
        this.testCase = testCase;
        this.feedback = Files.createTempDirectory(folder, "feedback");
        this.conventions = programs.problem().validators().conventionsOf(name);
        this.validator = programs.build(name);
    }

    /**
     * Prepares the validator's run, with the submitted and included files in its working folder.
     *
     * @param output to be judged; null when it comes through a pipe
     * @param solution null when no program was sent
     */
    Run on(@Nullable Path output, @Nullable Program solution) throws IOException {
        interacts = output == null;
        String input = testCase.input().toString();
        String answer = testCase.answer().toString();
        Program called = validator
                .withArguments(
                        conventions.testlib()
                                ? List.of(
                                        input,
                                        requireNonNullElse(output, record()).toString(),
                                        answer)
                                : List.of(input, answer, feedback + File.separator))
                .withArguments(testCase.arguments().output());
        Run run = programs.runOf(called, output, feedback.resolveSibling("validator.log"))
                .writingTo(feedback);
        run = conventions.testlib() && output != null
                ? run.reading(testCase.input(), testCase.answer(), output)
                : run.reading(testCase.input(), testCase.answer());
        ProblemPackage problem = programs.problem();
        Path submitted = solution == null ? problem.root().resolve("include/default") : solution.folder();
        if (problem.format() == Format.LEGACY || !Files.isDirectory(submitted)) {
            return run;
        }
        // A validator of several files may need the others, and no student's file may replace them.
        List<Path> own = Folders.files(problem.root().resolve(validator.name()));
        boolean isOneSource =
                own.size() == 1 && Languages.ofFile(own.get(0).toString()).isPresent();
        return run.withExtras(submitted, isOneSource ? Run.Place.INSTEAD : Run.Place.UNDER);
    }

    /** The file in which a testlib interactor writes down what the checker is to judge. */
    private Path record() {
        return feedback.resolve("interaction.out");
    }

    /** The exit codes by which the validator rejects. */
    Set<Integer> rejections() {
        return conventions.testlib() ? TestlibResult.REJECTIONS : Set.of(PackagePrograms.REJECTS);
    }

    /** If this is an interactor that has accepted and a checker follows it, that is run too, and decides. */
    Outcome outcome(Ending ending) throws ProblemFault, IOException, InterruptedException {
        if (!conventions.testlib()) {
            return fromFeedback(ending);
        }
        Outcome own = new TestlibResult(validator, programs.problem().type(), testCase.score(), conventions.outOf())
                .outcome(ending);
        List<String> all = programs.problem().validators().output();
        if (!interacts || all.size() < 2 || own.verdict() != Verdict.AC) {
            return own;
        }
        Path written = Files.isRegularFile(record()) ? record() : Files.createTempFile(feedback, "nothing", null);
        ValidatorCall checker = new ValidatorCall(programs, all.get(1), testCase, requireNonNull(feedback.getParent()));
        Outcome checked = checker.outcome(programs.runner().run(checker.on(written, null)));
        return checked.after(own);
    }

    /** What the student is told when a validator rejects and says nothing to them. */
    static String rejection(ProblemType type) {
        return type.interactive()
                ? "The judge ended the game: it is lost, or a move was against the rules."
                : "The problem's validator rejected the output.";
    }

    private Outcome fromFeedback(Ending ending) throws ProblemFault, IOException {
        String message = StringUtils.stripToNull(readFeedback(feedback.resolve("teammessage.txt")));
        String staffMessage = StringUtils.stripToNull(readFeedback(feedback.resolve("judgemessage.txt")));
        ValidatorScore score =
                new ValidatorScore(validator.name(), programs.problem().type(), testCase.score(), feedback);
        if (ending.exitedWith(PackagePrograms.REJECTS)) {
            return score.addTo(new Outcome(
                    Verdict.WA,
                    requireNonNullElse(message, rejection(programs.problem().type())),
                    staffMessage));
        }
        if (ending.exitedWith(0) && conventions.helper() != null) {
            throw new ProblemFault(
                    validator.name(),
                    "It ended without a verdict. Pass your check to umpire.run, or in Java to Judge.run.");
        }
        if (!ending.exitedWith(PackagePrograms.ACCEPTS)) {
            throw new ProblemFault(validator, ending);
        }
        return score.addTo(new Outcome(Verdict.AC, message, staffMessage));
    }

    /** Reads the start of a file that the validator may have written. Null if it did not write it. */
    static @Nullable String readFeedback(Path file) throws IOException {
        return Files.isRegularFile(file) ? Outcome.readable(Bytes.of(file).head(KEPT_MESSAGE_BYTES, UTF_8)) : null;
    }
}
