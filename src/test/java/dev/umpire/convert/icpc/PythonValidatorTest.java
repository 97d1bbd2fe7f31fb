package dev.umpire.convert.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.Description;
import dev.umpire.description.Descriptions;
import dev.umpire.description.generate.Purpose;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The translation must accept exactly what Umpire's own validator does. */
class PythonValidatorTest {
    private static final Pattern TOKEN = Pattern.compile("\\S+");
    private static final String DRIVER = """
            import sys, validator
            for line in open('inputs'):
                print(validator.objection(bytes.fromhex(line), []) is None)
            """;

    @TempDir
    Path folder;

    /** Changes one token. Most changes keep the layout, so that a rule decides. */
    private static String spoiled(String input, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(input).results().toList();
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String old = token.group();
        String other = tokens.get(random.nextInt(tokens.size())).group();
        List<String> changes = List.of(
                other,
                other,
                other,
                other,
                old.substring(1) + other.charAt(0),
                old.substring(0, old.length() - 1) + (char) (old.charAt(old.length() - 1) + 1),
                old + "0",
                "0" + old,
                "-" + old,
                "+" + old,
                "-0",
                "1",
                "",
                old + " ",
                old + "\n",
                old + "\r",
                old + "é");
        return input.substring(0, token.start())
                + changes.get(random.nextInt(changes.size()))
                + input.substring(token.end());
    }

    @ParameterizedTest
    @MethodSource("dev.umpire.description.PropertiesTest#examples")
    void agreesWithTheDescription(Path example) throws Exception {
        Requirements.program("python3");
        Description description = Descriptions.read(Files.readString(example));
        Random random = new Random(1);
        List<String> inputs = new ArrayList<>();
        for (int number = 0; number < 20; number++) {
            String input = Descriptions.generate(description, Purpose.DRILL, number, number);
            inputs.addAll(List.of(input, input.stripTrailing(), input + "\n", ""));
            Stream.generate(() -> spoiled(input, random)).limit(60).forEach(inputs::add);
        }
        Files.writeString(
                folder.resolve("validator.py"),
                PythonValidator.of(description.parsed().structure(), Map.of()));
        Files.write(
                folder.resolve("inputs"),
                inputs.stream()
                        .map(input -> HexFormat.of().formatHex(input.getBytes(ISO_8859_1)))
                        .toList());

        List<String> verdicts = Shell.run(new ProcessBuilder("python3", "-c", DRIVER).directory(folder.toFile()))
                .exited(0)
                .lines()
                .toList();

        assertThat(verdicts).hasSameSizeAs(inputs).contains("True", "False");
        for (int i = 0; i < inputs.size(); i++) {
            boolean isValid = Descriptions.objection(description, inputs.get(i)).isEmpty();
            assertThat(verdicts.get(i)).as(inputs.get(i)).isEqualTo(isValid ? "True" : "False");
        }
    }
}
