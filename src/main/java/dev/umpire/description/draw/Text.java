package dev.umpire.description.draw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Structure;
import java.math.BigDecimal;
import java.util.Arrays;

/** The text of one test, as it is written. */
final class Text {
    private static final int LONG_DIGITS = 18;

    private final Structure structure;
    private byte[] bytes = new byte[256];
    private int length;
    private long skipped;
    private boolean lineHasToken;

    Text(Structure structure) {
        this.structure = structure;
    }

    static void requireRoom(long size, Structure structure) throws DeadEnd {
        if (size > Bounds.LARGEST_TEST_BYTES) {
            throw DeadEnd.always(structure
                    .root()
                    .line()
                    .mistake("The largest test has more than " + (Bounds.LARGEST_TEST_BYTES >> 20)
                            + " MiB. Lower a count, or limit a total with a rule such as sum(n) <= 10^6."));
        }
    }

    /** Makes room for a token, with the space before it and a line break after. */
    private void startToken(int size) throws DeadEnd {
        reserve(size + 2);
        if (lineHasToken) {
            bytes[length++] = ' ';
        }
        lineHasToken = true;
    }

    private void reserve(int size) throws DeadEnd {
        if (length + size > bytes.length) {
            requireRoom((long) length + size, structure);
            bytes = Arrays.copyOf(bytes, Math.max(length + size, Math.min(2 * length, Bounds.LARGEST_TEST_BYTES)));
        }
    }

    void word(byte[] word) throws DeadEnd {
        startToken(word.length);
        System.arraycopy(word, 0, bytes, length, word.length);
        length += word.length;
    }

    void number(BigDecimal number) throws DeadEnd {
        int digits = number.precision();
        if (number.scale() != 0 || digits > LONG_DIGITS) {
            word(number.toPlainString().getBytes(ISO_8859_1));
            return;
        }
        startToken(digits + 1);
        long rest = number.longValue();
        if (rest < 0) {
            bytes[length++] = '-';
            rest = -rest;
        }
        length += digits;
        for (int i = 1; i <= digits; i++) {
            long tens = rest / 10;
            bytes[length - i] = (byte) ('0' + rest - 10 * tens);
            rest = tens;
        }
    }

    void endLine() throws DeadEnd {
        reserve(1);
        bytes[length++] = '\n';
        lineHasToken = false;
    }

    /** A repeat with no rounds writes nothing, and so must count against the limit in another way. */
    void skipRepeat() throws DeadEnd {
        skipped += 8;
        requireRoom(length + skipped, structure);
    }

    int length() {
        return length;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }
}
