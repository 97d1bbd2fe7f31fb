package dev.umpire.grading.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A move as its student sent it.
 *
 * @param number null when it is simply the next
 * @param at when the request had arrived whole
 */
public record SentMove(String line, @Nullable Integer number, Instant at) {
    public static final int MOST_BYTES = 4096;

    /** Refuses what is not one line of text. {@code number} is a query parameter. */
    public static SentMove of(Bytes body, @Nullable String number, Instant at) {
        boolean numbered = number != null && !number.isEmpty();
        if (numbered && !requireNonNull(number).matches("0*[1-9]\\d{0,8}")) {
            throw Refusal.ofField(
                    400,
                    "n",
                    "must be the move's number, counted from 1, not " + Refusal.quote(requireNonNull(number)) + ".");
        }
        String line = text(body).strip();
        if (line.isEmpty() || line.chars().anyMatch(letter -> Character.isISOControl(letter) && letter != '\t')) {
            throw Refusal.invalid((line.isEmpty() ? "The move is empty." : "A move is one line of plain text.")
                    + " Nothing was played.");
        }
        return new SentMove(line, numbered ? Integer.valueOf(requireNonNull(number)) : null, at);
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
