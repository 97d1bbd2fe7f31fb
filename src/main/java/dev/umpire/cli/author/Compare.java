package dev.umpire.cli.author;

import dev.umpire.cli.TemporaryFolder;
import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.DefaultValidator;
import dev.umpire.compare.Difference;
import dev.umpire.compare.Order;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** The default output validator, by the ICPC protocol. */
@Command(
        name = "compare",
        description = {
            "Compares an output with an answer, as the ICPC default validator does.",
            "The output is read from standard input. Exits with 42 when it is right, 43 when it is wrong, and 2 when it"
                    + " cannot tell."
        },
        customSynopsis = "umpire compare INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT")
public final class Compare implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "INPUT", description = "The case's input; not read.")
    String input = "";

    @Parameters(index = "1", paramLabel = "ANSWER", description = "The right answer.")
    String answer = "";

    @Parameters(
            index = "2",
            paramLabel = "FEEDBACK_DIR",
            description = "A folder for teammessage.txt and judgemessage.txt, which say where a wrong output differs.")
    String feedback = "";

    @Parameters(
            index = "3..*",
            paramLabel = "FLAG",
            description = "case_sensitive, space_change_sensitive, lines_in_any_order, tokens_in_any_order,"
                    + " tokens_in_any_order_within_lines, or a number after float_tolerance,"
                    + " float_absolute_tolerance or float_relative_tolerance.")
    List<String> flags = new ArrayList<>();

    /**
     * Parses a plain call of {@code umpire compare} without picocli, or returns empty. A judge starts the command once
     * for each test case, and picocli would take longer than the JVM does to start.
     */
    public static Optional<Compare> ofPlainCall(List<String> words) {
        if (words.size() < 4 || !words.get(0).equals("compare") || words.get(1).startsWith("-")) {
            return Optional.empty();
        }
        Compare command = new Compare();
        command.answer = words.get(2);
        command.feedback = words.get(3);
        command.flags = words.subList(4, words.size());
        return Optional.of(command);
    }

    @Override
    public Integer call() {
        try {
            ComparisonRules rules = ComparisonRules.parse(flags);
            Path folder = Path.of(feedback);
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException("The feedback folder " + feedback + " does not exist.");
            }
            Optional<Difference> difference = compare(rules);
            if (difference.isEmpty()) {
                return PackagePrograms.ACCEPTS;
            }
            Files.writeString(
                    folder.resolve("teammessage.txt"), difference.get().message() + "\n");
            Files.writeString(
                    folder.resolve("judgemessage.txt"), difference.get().staffMessage() + "\n");
            return PackagePrograms.REJECTS;
        } catch (FileSystemException e) {
            System.err.println("umpire compare: Cannot write " + e.getFile() + ".");
        } catch (IllegalArgumentException | IOException e) {
            System.err.println("umpire compare: " + e.getMessage());
        }
        return ExitCode.USAGE;
    }

    private Optional<Difference> compare(ComparisonRules rules) throws IOException {
        try (InputStream expected = new FileInputStream(answer)) {
            if (rules.order() == Order.FIXED) {
                return DefaultValidator.compare(expected, System.in, rules);
            }
            // A free order may read both texts again, and either may be a pipe.
            Path copies = TemporaryFolder.create();
            Files.copy(expected, copies.resolve("answer"));
            Files.copy(System.in, copies.resolve("output"));
            return OutputJudge.firstDifference(
                    Bytes.of(copies.resolve("answer")), Bytes.of(copies.resolve("output")), rules);
        }
    }
}
