package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.ProblemPackage;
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
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One call of a package's output validator, and the reading of its result. */
final class ValidatorCall {
    private static final int KEPT_MESSAGE_BYTES = 2000;

    private final PackagePrograms programs;
    private final Program validator;
    private final TestCase testCase;
    private final Path feedback;

    /** The feedback goes to a new folder in {@code folder}. */
    ValidatorCall(PackagePrograms programs, String name, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        this.programs = programs;
        this.testCase = testCase;
        this.feedback = Files.createTempDirectory(folder, "feedback");
        this.validator = programs.build(name)
                .withArguments(
                        List.of(testCase.input().toString(), testCase.answer().toString(), feedback + File.separator))
                .withArguments(testCase.arguments().output());
    }

    /**
     * Prepares the validator's run, with the submitted and included files in its working folder.
     *
     * @param output to be judged; null when it comes through a pipe
     * @param solution null when no program was sent
     */
    Run on(@Nullable Path output, @Nullable Program solution) throws IOException {
        Run run = programs.runOf(validator, output, feedback.resolveSibling("validator.log"))
                .reading(testCase.input(), testCase.answer())
                .writingTo(feedback);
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

    Outcome outcome(Ending ending) throws ProblemFault, IOException {
        String message = StringUtils.stripToNull(readFeedback(feedback.resolve("teammessage.txt")));
        String staffMessage = StringUtils.stripToNull(readFeedback(feedback.resolve("judgemessage.txt")));
        ValidatorScore score =
                new ValidatorScore(validator.name(), programs.problem().type(), testCase.score(), feedback);
        if (ending.exitedWith(PackagePrograms.REJECTS)) {
            return score.addTo(new Outcome(
                    Verdict.WA,
                    requireNonNullElse(
                            message,
                            programs.problem().type().interactive()
                                    ? "The judge ended the game: it is lost, or a move was against the rules."
                                    : "The problem's validator rejected the output."),
                    staffMessage));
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
