package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.text.TextDecoding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Decoding a stream must agree with decoding the whole text. The first byte of an input is the size of a read. */
public final class DecodingFuzzer {
    /** The mark of the third begins that of the first. */
    private static final List<String> MARKED = List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE", "UTF-8");

    private DecodingFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        byte[] saved = Arrays.copyOfRange(input, 1, input.length);
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        try (InputStream text = TextDecoding.decode(new ByteArrayInputStream(saved))) {
            IOUtils.copy(text, decoded, 1 + Byte.toUnsignedInt(input[0]));
        }
        assertThat(decoded.toString(ISO_8859_1))
                .isEqualTo(new String(unmarked(saved), ISO_8859_1).replaceAll("(?<!\r)\r++\n", "\n"));
    }

    private static byte[] unmarked(byte[] saved) {
        for (String name : MARKED) {
            Charset charset = Charset.forName(name);
            byte[] mark = "\uFEFF".getBytes(charset);
            if (Arrays.equals(mark, 0, mark.length, saved, 0, Math.min(mark.length, saved.length))) {
                byte[] rest = Arrays.copyOfRange(saved, mark.length, saved.length);
                return charset.equals(UTF_8) ? rest : new String(rest, charset).getBytes(UTF_8);
            }
        }
        return saved;
    }
}
