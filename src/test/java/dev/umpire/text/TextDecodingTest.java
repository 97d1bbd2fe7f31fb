package dev.umpire.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecodingTest {
    /** Short texts with few accents, which statistical detectors misread. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "é",
                "Ann,Rößler\n",
                "print('7€')",
                "login,name\nzoe,Zoë\n",
                "name;id\nŠárka Žák;7\n",
                "puts(\"5 °C ± ½\");"
            })
    void aShortTextIsTheSameHoweverItWasSaved(String text) {
        String onWindows = text.replace("\n", "\r\n");
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            assertThat(read("\uFEFF" + onWindows, charset)).isEqualTo(new TextDecoding.Text(text, false));
        }
        assertThat(read(text, "UTF-8")).isEqualTo(new TextDecoding.Text(text, false));
        assertThat(read(onWindows, "windows-1252")).isEqualTo(new TextDecoding.Text(text, true));
    }

    private static TextDecoding.Text read(String text, String charset) {
        return TextDecoding.read(text.getBytes(Charset.forName(charset)));
    }
}
