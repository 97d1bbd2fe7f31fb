package dev.umpire.compare;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;

/** A stream read as whitespace and tokens. Every token is cut at the same length, so equal tokens have equal pieces. */
final class TokenReader {
    private static final int PIECES_IN_BUFFER = 32;
    static final int EXCERPT_BYTES = 40;
    private static final int SHORT_TOKEN_BYTES = 20;

    private final InputStream source;
    private final int pieceSize;
    private byte[] buffer = new byte[0];
    private int pieceStart;
    private int position;
    private int end;
    private boolean exhausted;
    private boolean continues;
    private long line = 1;
    private long tokensOnLine;
    private long tokens;

    TokenReader(InputStream source, int pieceSize) {
        this.source = source;
        this.pieceSize = pieceSize;
    }

    /** Takes one byte of whitespace, or gives -1 at a token or at the end. */
    int takeWhitespace() throws IOException {
        if ((position == end && !refill()) || !isWhitespace(buffer[position])) {
            return -1;
        }
        return take();
    }

    private byte take() {
        byte next = buffer[position++];
        countIfLineEnd(next);
        return next;
    }

    private void countIfLineEnd(byte passed) {
        if (passed == '\n') {
            line++;
            tokensOnLine = 0;
        }
    }

    /** Moves to the start of the next token, if there is one. */
    boolean nextToken() throws IOException {
        while (takeWhitespace() >= 0) {
            // Skipped.
        }
        if (position == end) {
            return false;
        }
        countToken();
        return true;
    }

    private void countToken() {
        tokens++;
        tokensOnLine++;
    }

    /** Passes whitespace, as far as the buffer goes. */
    void skipWhitespace() {
        while (isWhitespaceAt(position)) {
            take();
        }
    }

    /** Passes whitespace that both readers have alike, as far as the buffers go. */
    void skipSameWhitespace(TokenReader other) {
        while (isWhitespaceAt(position)
                && other.position < other.end
                && buffer[position] == other.buffer[other.position]) {
            take();
            other.take();
        }
    }

    /**
     * Passes short ASCII tokens that have the same bytes, and any whitespace around them, until a buffer is nearly used
     * up. Only this reader keeps count of its place. With the positions in locals, it saves a quarter of the time.
     */
    void skipSameShortTokens(TokenReader other) {
        byte[] ours = buffer;
        byte[] theirs = other.buffer;
        int at = position;
        int otherAt = other.position;
        int limit = end - SHORT_TOKEN_BYTES;
        int otherLimit = other.end - SHORT_TOKEN_BYTES;
        while (at < limit && otherAt < otherLimit) {
            byte next = ours[at];
            if (isWhitespace(next)) {
                at++;
                countIfLineEnd(next);
            } else if (isWhitespace(theirs[otherAt])) {
                otherAt++;
            } else {
                int same = countSameLetters(ours, at, theirs, otherAt);
                if (!isWhitespace(ours[at + same]) || !isWhitespace(theirs[otherAt + same])) {
                    break;
                }
                at += same;
                otherAt += same;
                countToken();
            }
        }
        position = at;
        other.position = otherAt;
    }

    /**
     * Uses branches that the processor can predict, so that it can start a token before the last one's length is known.
     */
    private static int countSameLetters(byte[] ours, int at, byte[] theirs, int otherAt) {
        int first = EightBytes.countSameLetters(EightBytes.at(ours, at), EightBytes.at(theirs, otherAt));
        int same = first == Long.BYTES ? Long.BYTES : 0;
        while (same < SHORT_TOKEN_BYTES && ours[at + same] > ' ' && ours[at + same] == theirs[otherAt + same]) {
            same++;
        }
        return same;
    }

    /** Like {@link #skipSameShortTokens}, for plain numbers that are clearly within the tolerance. */
    void skipClosePlainNumbers(TokenReader answer, Tolerance tolerance) {
        PlainNumber found = new PlainNumber();
        PlainNumber expected = new PlainNumber();
        byte[] ours = buffer;
        byte[] theirs = answer.buffer;
        int at = position;
        int otherAt = answer.position;
        int limit = end - PlainNumber.MOST_BYTES;
        int otherLimit = answer.end - PlainNumber.MOST_BYTES;
        while (at < limit && otherAt < otherLimit) {
            byte next = ours[at];
            if (isWhitespace(next)) {
                at++;
                countIfLineEnd(next);
            } else if (isWhitespace(theirs[otherAt])) {
                otherAt++;
            } else {
                int after = found.read(ours, at);
                int otherAfter = expected.read(theirs, otherAt);
                if (!isWhitespace(ours[after])
                        || !isWhitespace(theirs[otherAfter])
                        || !tolerance.clearlyAccepts(expected.value(), found.value())) {
                    break;
                }
                at = after;
                otherAt = otherAfter;
                countToken();
            }
        }
        position = at;
        answer.position = otherAt;
    }

    /** Passes the tokens that both readers stand before, if these end within the buffers and have the same bytes. */
    boolean skipSameToken(TokenReader other) {
        byte[] ours = buffer;
        byte[] theirs = other.buffer;
        int offset = other.position - position;
        int limit = Math.min(end, other.end - offset);
        int at = position;
        for (int same = Long.BYTES; same == Long.BYTES && at + Long.BYTES <= limit; at += same) {
            same = EightBytes.countSameLetters(EightBytes.at(ours, at), EightBytes.at(theirs, at + offset));
        }
        return at > position && skipIfBothEnd(at, other, at + offset);
    }

    /** Reads the token ahead into {@code number}, without moving. Gives the place for {@link #skipIfBothEnd}. */
    int peek(Decimal number) {
        number.reset();
        return number.feed(buffer, position, end);
    }

    /** Passes one token in each reader, if they end at these places in their buffers. */
    boolean skipIfBothEnd(int at, TokenReader other, int otherAt) {
        if (!isWhitespaceAt(at) || !other.isWhitespaceAt(otherAt)) {
            return false;
        }
        position = at;
        other.position = otherAt;
        countToken();
        other.countToken();
        return true;
    }

    private boolean isWhitespaceAt(int at) {
        return at < end && isWhitespace(buffer[at]);
    }

    /** Moves to the next piece of this token, which is empty once the token has ended. */
    void nextPiece() throws IOException {
        while (end - position <= pieceSize && !exhausted) {
            refill();
        }
        pieceStart = position;
        int limit = Math.min(end, position + pieceSize);
        int at = position;
        while (at < limit && !isWhitespace(buffer[at])) {
            at++;
        }
        position = at;
        continues = at < end && !isWhitespace(buffer[at]);
    }

    /** Whether the token goes on after this piece. */
    boolean continues() {
        return continues;
    }

    boolean samePiece(TokenReader other, boolean caseSensitive) {
        int length = position - pieceStart;
        if (length != other.position - other.pieceStart) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            byte ours = buffer[pieceStart + i];
            byte theirs = other.buffer[other.pieceStart + i];
            if (ours != theirs && (caseSensitive || lowerCase(ours) != lowerCase(theirs))) {
                return false;
            }
        }
        return true;
    }

    void feed(Decimal number) {
        number.feed(buffer, pieceStart, position);
    }

    /** The start of this piece in printable ASCII, with other bytes as {@code \xNN}. */
    String excerpt() {
        return excerpt(buffer, pieceStart, position, continues);
    }

    static String excerpt(byte[] buffer, int from, int to, boolean continues) {
        StringBuilder text = new StringBuilder();
        int stop = Math.min(to, from + EXCERPT_BYTES);
        for (int i = from; i < stop; i++) {
            if (buffer[i] == ' ' || isPrintable(buffer[i])) {
                text.append((char) buffer[i]);
            } else {
                text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits(buffer[i]));
            }
        }
        return stop < to || continues ? text + "..." : text.toString();
    }

    /** Whether this piece is all printable ASCII. */
    boolean isPlain() {
        for (int i = pieceStart; i < position; i++) {
            if (!isPrintable(buffer[i])) {
                return false;
            }
        }
        return true;
    }

    Difference.Place place() {
        return new Difference.Place(line, tokensOnLine, tokens);
    }

    long line() {
        return line;
    }

    /** The buffer starts at half a piece and grows while the text goes on, so that a short text costs little. */
    private boolean refill() throws IOException {
        if (exhausted) {
            return false;
        }
        int kept = end - position;
        int size = buffer.length == 0 ? (pieceSize + 1) / 2 : Math.min(4 * buffer.length, PIECES_IN_BUFFER * pieceSize);
        byte[] previous = buffer;
        buffer = size == previous.length ? previous : new byte[size];
        System.arraycopy(previous, position, buffer, 0, kept);
        int read = source.readNBytes(buffer, kept, buffer.length - kept);
        pieceStart = 0;
        position = 0;
        end = kept + read;
        exhausted = end < buffer.length;
        return read > 0;
    }

    static boolean isWhitespace(byte value) {
        return value <= ' ' && (value == ' ' || (value >= '\t' && value <= '\r'));
    }

    private static boolean isPrintable(byte value) {
        return value > ' ' && value <= '~';
    }

    static int lowerCase(byte value) {
        return value >= 'A' && value <= 'Z' ? value + ('a' - 'A') : value;
    }
}
