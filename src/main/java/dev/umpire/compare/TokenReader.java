package dev.umpire.compare;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;

/** A stream read as whitespace and tokens. Every token is cut at the same length, so equal tokens have equal pieces. */
final class TokenReader {
    private static final int PIECES_IN_BUFFER = 16;
    private static final int EXCERPT_BYTES = 40;

    private final InputStream source;
    private final int pieceSize;
    private final byte[] buffer;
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
        this.buffer = new byte[PIECES_IN_BUFFER * pieceSize];
    }

    /** Takes one byte of whitespace, or gives -1 at a token or at the end. */
    int takeWhitespace() throws IOException {
        if ((position == end && !refill()) || !isWhitespace(buffer[position])) {
            return -1;
        }
        byte next = buffer[position++];
        if (next == '\n') {
            line++;
            tokensOnLine = 0;
        }
        return next;
    }

    /** Moves to the first piece of the next token, if there is one. */
    boolean nextToken() throws IOException {
        while (takeWhitespace() >= 0) {
            // Skipped.
        }
        nextPiece();
        if (position == pieceStart) {
            return false;
        }
        tokens++;
        tokensOnLine++;
        return true;
    }

    /** Moves to the next piece of this token, which is empty once the token has ended. */
    void nextPiece() throws IOException {
        if (end - position <= pieceSize) {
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
        StringBuilder text = new StringBuilder();
        int stop = Math.min(position, pieceStart + EXCERPT_BYTES);
        for (int i = pieceStart; i < stop; i++) {
            if (isPrintable(buffer[i])) {
                text.append((char) buffer[i]);
            } else {
                text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits(buffer[i]));
            }
        }
        return stop < position || continues ? text + "..." : text.toString();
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

    private boolean refill() throws IOException {
        if (exhausted) {
            return false;
        }
        int kept = end - position;
        System.arraycopy(buffer, position, buffer, 0, kept);
        int read = source.readNBytes(buffer, kept, buffer.length - kept);
        pieceStart = 0;
        position = 0;
        end = kept + read;
        exhausted = end < buffer.length;
        return read > 0;
    }

    private static boolean isWhitespace(byte value) {
        return value <= ' ' && (value == ' ' || (value >= '\t' && value <= '\r'));
    }

    private static boolean isPrintable(byte value) {
        return value > ' ' && value <= '~';
    }

    private static int lowerCase(byte value) {
        return value >= 'A' && value <= 'Z' ? value + ('a' - 'A') : value;
    }
}
