package dev.umpire.grading.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Bytes;
import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A move as the student sent it.
 *
 * @param number null when the student gave no number, which means the next move
 * @param at when the last byte of the request arrived
 */
public record SentMove(String line, @Nullable Integer number, Instant at) {
    public static final int MOST_BYTES = 4096;

    /** Parses a request, and refuses a body that is not one line of text. {@code number} is the raw query parameter. */
    public static SentMove of(Bytes body, @Nullable String number, Instant at) {
        String given = requireNonNullElse(number, "");
        if (!given.matches("|0*[1-9]\\d{0,8}")) {
            throw Refusal.ofField(
                    400, "n", "must be the move's number, counted from 1, not " + Refusal.quote(given) + ".");
        }
        String line = text(body).strip();
        if (line.isEmpty() || line.chars().anyMatch(letter -> Character.isISOControl(letter) && letter != '\t')) {
            throw Refusal.invalid((line.isEmpty() ? "The move is empty." : "A move is one line of plain text.")
                    + " Nothing was played.");
        }
        return new SentMove(line, given.isEmpty() ? null : Integer.valueOf(given), at);
    }

    private static String text(Bytes body) {
        try (InputStream text = body.decoded().open()) {
            byte[] bytes = text.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw tooLarge();
            }
            return new String(bytes, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Refusal tooLarge() {
        return Refusal.tooLarge("The move", MOST_BYTES);
    }
}
