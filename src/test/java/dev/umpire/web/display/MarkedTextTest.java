package dev.umpire.web.display;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.compare.ComparisonRules;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkedTextTest {
    @Test
    void theMarkFollowsTheCheckersRules() {
        MarkedText.Pair texts = MarkedText.compare(
                "1.0 2.0\n3.0\n", "1.001  2.0\n4 5\n", ComparisonRules.parse(List.of("float_tolerance", "0.01")));

        assertThat(texts.expected()).isEqualTo(new MarkedText("1.0 2.0\n", "3.0", "\n"));
        assertThat(texts.got()).isEqualTo(new MarkedText("1.001  2.0\n", "4", " 5\n"));
    }

    @Test
    void aShortOutputHasTheMissingTokenMarkedInTheAnswer() {
        MarkedText.Pair texts = MarkedText.compare("1 2\n", "1\n", ComparisonRules.parse(List.of()));

        assertThat(texts.expected().marked()).isEqualTo("2");
        assertThat(texts.got()).isEqualTo(new MarkedText("1\n", "", ""));
    }

    @Test
    void nothingIsMarkedWhereOtherOutputsMayBeRight() {
        assertThat(MarkedText.compare("1\n", "2\n", null).got()).isEqualTo(new MarkedText("2\n", "", ""));
    }
}
