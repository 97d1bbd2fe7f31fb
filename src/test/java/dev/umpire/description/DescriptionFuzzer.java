package dev.umpire.description;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.generate.Purpose;
import dev.umpire.description.prose.InputSection;
import dev.umpire.description.structure.InvalidDescription;
import java.io.IOException;
import java.util.List;

/** Any text is a description or has a mistake at a place within it. What a description generates, it accepts. */
public final class DescriptionFuzzer {
    private DescriptionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        isUsable(new String(input, UTF_8), List.of(Purpose.DRILL));
    }

    static boolean isUsable(String text, List<Purpose> purposes) throws IOException {
        try {
            Description description = Descriptions.read(text);
            assertThat(InputSection.of(description.parsed(), List.of()).layout())
                    .isNotBlank();
            Descriptions.objection(description, "2\n1 2\n2 1\n1 1\n");
            for (Purpose purpose : purposes) {
                String made = Descriptions.generate(description, purpose, 1, text.length());
                assertThat(Descriptions.objection(description, made))
                        .as("%s%n%s", text, made)
                        .isEmpty();
            }
            return true;
        } catch (InvalidDescription e) {
            assertThat(e.mistakes()).isNotEmpty().allSatisfy(mistake -> {
                assertThat(mistake.line()).isBetween(1, (int) text.lines().count() + 1);
                assertThat(mistake.column()).isBetween(1, text.length() + 2);
            });
            return false;
        }
    }
}
