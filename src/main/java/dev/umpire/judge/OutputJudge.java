package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.DefaultValidator;
import dev.umpire.compare.Difference;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges an output, as it was sent, against a case. */
public final class OutputJudge {
    private static final int KEPT_MESSAGE_BYTES = 2000;

    private OutputJudge() {}

    /** Refuses a package that gives the default validator flags which it does not take. */
    public static void checkFlags(ProblemPackage problem) throws InvalidPackage {
        if (problem.outputValidator() != null) {
            return;
        }
        for (Part part : problem.parts()) {
            try {
                ComparisonRules.parse(part.validatorArguments().output());
            } catch (IllegalArgumentException e) {
                throw new InvalidPackage(List.of(new Finding(
                        "data/secret", "'output_validator_args' for part " + part.name() + ": " + e.getMessage())));
            }
        }
    }

    /** Judges by the default validator, which runs no program. */
    public static Outcome compare(Bytes answer, Bytes sent, ComparisonRules rules) throws IOException {
        Bytes output = sent.decoded();
        Optional<Difference> difference;
        try (InputStream expected = answer.open();
                InputStream found = output.open()) {
            difference = DefaultValidator.compare(expected, found, rules);
        }
        return difference.isEmpty()
                ? Outcome.ACCEPTED
                : wrong(
                        answer,
                        output,
                        difference.get().message(),
                        difference.get().staffMessage());
    }

    /** Judges by whichever validator the package has, working in the scratch folder {@code folder}. */
    public static Outcome judge(PackagePrograms programs, Part part, CaseMaker.CaseFiles files, Bytes sent, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        String name = programs.problem().outputValidator();
        List<String> flags = part.validatorArguments().output();
        if (name == null) {
            return compare(Bytes.of(files.answer()), sent, ComparisonRules.parse(flags));
        }
        Path output = sent.decoded().saveAs(folder.resolve("output"));
        Path feedback = Files.createTempDirectory(folder, "feedback");
        Program validator = programs.build(name)
                .withArguments(List.of(files.input().toString(), files.answer().toString(), feedback + File.separator))
                .withArguments(flags);
        Ending ending = programs.run(validator, output, folder.resolve("validator.log"));
        String message = message(feedback.resolve("teammessage.txt"));
        String staffMessage = message(feedback.resolve("judgemessage.txt"));
        if (ending.exitedWith(PackagePrograms.ACCEPTS)) {
            return new Outcome(Verdict.AC, message, staffMessage);
        }
        if (ending.exitedWith(PackagePrograms.REJECTS)) {
            return wrong(
                    Bytes.of(files.answer()),
                    Bytes.of(output),
                    requireNonNullElse(message, "The problem's validator rejected the output."),
                    staffMessage);
        }
        throw new ProblemFault(validator, ending);
    }

    private static Outcome wrong(Bytes answer, Bytes output, String message, @Nullable String staffMessage)
            throws IOException {
        return new Outcome(
                Verdict.WA,
                LostLineBreaks.seemLikely(answer, output) ? message + " " + LostLineBreaks.ADVICE : message,
                staffMessage);
    }

    private static @Nullable String message(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        try (InputStream text = Files.newInputStream(file)) {
            String message = Outcome.readable(new String(text.readNBytes(KEPT_MESSAGE_BYTES), UTF_8));
            return message.isEmpty() ? null : message;
        }
    }
}
