package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    private static Bytes bytes(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    @Test
    void theMarkIsOnTheTokenAndEveryLineKeepsItsNumber() throws IOException {
        Random random = new Random(5);
        for (int round = 0; round < 200; round++) {
            int tokens = 1 + random.nextInt(round % 10 == 0 ? 20_000 : 30);
            int perLine = random.nextBoolean() ? 3 : 10_000;
            StringBuilder built = new StringBuilder(random.nextBoolean() ? "\n " : "");
            for (int token = 1; token <= tokens; token++) {
                built.append("é" + token + ".")
                        .append(random.nextInt(perLine) == 0 ? "\n".repeat(1 + random.nextInt(2)) : " \t");
            }
            List<String> lines = built.toString().lines().toList();
            int wanted = 1 + random.nextInt(tokens);
            List<Excerpt.Line> shown =
                    Excerpt.around(bytes(built.toString()), wanted).lines();
            assertThat(shown.stream().map(Excerpt.Line::marked).filter(mark -> !mark.isEmpty()))
                    .containsExactly("é" + wanted + ".");
            for (Excerpt.Line line : shown) {
                String text = line.before() + line.marked() + line.after();
                assertThat(text.length()).isLessThan(500);
                String whole = lines.get((int) line.number() - 1);
                assertThat(whole).matches(Pattern.quote(text).replace("…", "\\E.+\\Q"));
            }
        }
    }

    @Test
    void aTextThatIsTooShortShowsItsEnd() throws IOException {
        assertThat(Excerpt.around(bytes("1\n2\n3\n4\n5 6\n\n\n"), 7).lines())
                .extracting(Excerpt.Line::before)
                .startsWith("2", "3", "4", "5 6");
    }

    @Test
    void theStartSaysWhetherMoreFollowsAndShowsWhatCannotBeSeen() throws IOException {
        assertThat(Excerpt.start(bytes("a\u200B\nb\n"), 2))
                .isEqualTo(new Excerpt(
                        List.of(new Excerpt.Line(1, "a\uFFFD", "", ""), new Excerpt.Line(2, "b", "", "")), false));
        assertThat(Excerpt.start(bytes("a\nb\nc"), 2).more()).isTrue();
    }
}
