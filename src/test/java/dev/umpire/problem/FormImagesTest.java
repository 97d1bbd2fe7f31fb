package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problem.form.FormImages;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormImagesTest {
    @Test
    void imagesWithNamesInAnyScriptKeepApart() {
        assertThat(Stream.of("Caf\u00E9 1.png", "\u56FE.png", "\u6811.png").map(FormImages::nameOf))
                .containsExactly("Cafe-1.png", "56fe.png", "6811.png");
    }
}
