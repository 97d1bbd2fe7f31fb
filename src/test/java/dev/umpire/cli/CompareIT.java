package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class CompareIT {
    @TempDir
    Path folder;

    private Shell compare(Path answer, Path output, List<String> flags, String javaOptions) {
        List<String> command = new ArrayList<>(
                List.of(ServerProcess.LAUNCHER, "compare", "unread.in", answer.toString(), folder + "/"));
        command.addAll(flags);
        Map<String, String> settings = Map.of(
                "UMPIRE_JAVA_OPTS",
                javaOptions,
                "UMPIRE_DATA",
                folder.resolve("data").toString());
        return Shell.run(Shell.command(settings, command).redirectInput(output.toFile()));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** The cases of Kattis/problemtools, which are not part of this project: VALIDATOR_CASES names their folder. */
    @TestFactory
    Stream<DynamicTest> passesTheCasesOfProblemtools() {
        File[] cases = Requirements.outsideData(
                        "VALIDATOR_CASES", "the default validator's cases from Kattis/problemtools")
                .toFile()
                .listFiles(File::isDirectory);
        assertThat(cases).isNotEmpty();
        return Stream.of(cases)
                .sorted()
                .map(File::toPath)
                .map(one -> DynamicTest.dynamicTest(one.getFileName().toString(), () -> {
                    Path arguments = one.resolve("args.txt");
                    List<String> flags = Pattern.compile("\\s+")
                            .splitAsStream(Files.exists(arguments) ? Files.readString(arguments) : "")
                            .filter(word -> !word.isEmpty())
                            .toList();
                    compare(one.resolve("judge.ans"), one.resolve("user.out"), flags, "")
                            .exited(Integer.parseInt(Files.readString(one.resolve("expected_exit_code.txt"))
                                    .strip()));
                }));
    }

    @Test
    void isByteExactAndKeepsTheAnswerFromTheTeam() throws IOException {
        compare(file("answer", "42"), file("output", "\uFEFF42"), List.of(), "").exited(43);
        assertThat(folder.resolve("teammessage.txt"))
                .content()
                .contains("line 1")
                .doesNotContain("42");
        assertThat(folder.resolve("judgemessage.txt")).content().contains("Expected \"42\"");
    }

    @Test
    void startsNeitherQuarkusNorTheDatabase() throws IOException {
        Path text = file("text", "42");
        assertThat(compare(text, text, List.of(), "-verbose:class").exited(42))
                .contains("dev.umpire.compare.DefaultValidator")
                .doesNotContain("io.quarkus.runner.ApplicationImpl", "io.quarkus.arc.Arc", "org.postgresql");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aFreeOrderNeedsLessMemoryThanItsTexts() throws IOException {
        String tokens = "1 22 333 ".repeat(5 << 20);
        compare(file("answer", tokens + "4"), file("output", "5 " + tokens), List.of("tokens_in_any_order"), "-Xmx32m")
                .exited(43);
        assertThat(folder.resolve("judgemessage.txt")).content().contains("Found \"5\", and missed \"4\"");
    }

    @Test
    void aTokenMayBeLargerThanTheHeap() throws IOException {
        String zeros = "0".repeat(40 << 20);
        compare(
                        file("answer", "1." + zeros),
                        file("output", "1." + zeros + "1"),
                        List.of("float_tolerance", "1e-9"),
                        "-Xmx16m")
                .exited(42);
    }

    @Test
    void whatItCannotJudgeIsNeitherVerdict() throws IOException {
        Path text = file("text", "42");
        assertThat(compare(text, text, List.of("--help"), "").exited(2)).contains("Unknown flag '--help'");
        assertThat(compare(folder.resolve("absent"), text, List.of(), "").exited(2))
                .contains("absent");
    }
}
