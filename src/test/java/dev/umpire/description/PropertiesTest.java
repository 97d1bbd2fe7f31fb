package dev.umpire.description;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.generate.Purpose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every description: the examples that fuzzing starts from, and random ones. */
class PropertiesTest {
    private static final Pattern TOKEN = Pattern.compile("\\S+");

    static Stream<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/fuzz/description"))) {
            return files.filter(file -> !file.getFileName().toString().startsWith("fault-")).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void whateverIsGeneratedValidatesAndFollowsFromItsSeed(Path example) throws Exception {
        Description description = Descriptions.read(Files.readString(example));
        Description same = Descriptions.read(Files.readString(example));
        for (Purpose purpose : EnumSet.complementOf(EnumSet.of(Purpose.GROWTH))) {
            int count = purpose == Purpose.SECRET
                    ? description.generator().secretCount()
                    : purpose == Purpose.DRILL ? 40 : 4;
            for (int number = 0; number < count; number++) {
                String input = Descriptions.generate(description, purpose, number, number);
                assertThat(Descriptions.objection(description, input))
                        .as("%s %d", purpose, number)
                        .isEmpty();
                assertThat(Descriptions.generate(same, purpose, number, number)).isEqualTo(input);
            }
        }
    }

    /** No example allows a number of 201 digits or a question mark, and no number may have a leading zero. */
    @ParameterizedTest
    @MethodSource("examples")
    void anyOneSpoiledValueIsRefusedAtItsLine(Path example) throws Exception {
        Description description = Descriptions.read(Files.readString(example));
        for (int seed = 1; seed < 4; seed++) {
            String input = Descriptions.generate(description, Purpose.DRILL, seed, seed);
            for (MatchResult token : TOKEN.matcher(input).results().toList()) {
                String before = input.substring(0, token.start());
                String after = input.substring(token.end());
                String line = "Line " + (StringUtils.countMatches(before, '\n') + 1) + ": ";
                for (String spoiled : List.of(
                        "?", token.group() + "?", "0" + token.group(), " " + token.group(), token.group() + " ")) {
                    assertThat(Descriptions.objection(description, before + spoiled + after))
                            .as("'%s' in %s", spoiled, input)
                            .hasValueSatisfying(message -> assertThat(message).startsWith(line));
                }
                for (String spoiled : List.of("", "1" + "0".repeat(200), "-1" + "0".repeat(200))) {
                    assertThat(Descriptions.objection(description, before + spoiled + after))
                            .as("'%s' in %s", spoiled, input)
                            .isPresent();
                }
            }
        }
    }

    @Test
    void aRandomDescriptionIsRefusedOrGeneratesWhatItAccepts() throws Exception {
        int usable = 0;
        int count = Integer.getInteger("descriptions", 400);
        for (int seed = 0; seed < count; seed++) {
            String text = new RandomDescription(new SplittableRandom(seed)).text();
            usable += DescriptionFuzzer.isUsable(
                            text, List.of(Purpose.DRILL, Purpose.GRADED, Purpose.SAMPLE, Purpose.SECRET))
                    ? 1
                    : 0;
        }
        assertThat(usable).isBetween(count / 2, count - 1);
    }
}
