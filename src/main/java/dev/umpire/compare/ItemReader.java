package dev.umpire.compare;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** Reads a text as the items that are compared in any order, which are tokens or lines. It keeps only their hashes. */
final class ItemReader implements Closeable {
    private static final int BUFFER_BYTES = 8192;

    /** One more than an excerpt shows, so that it can tell that the item goes on. */
    private static final int KEPT_BYTES = TokenReader.EXCERPT_BYTES + 1;

    private final InputStream source;
    private final ComparisonRules rules;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private final byte[] start = new byte[KEPT_BYTES];
    private int position;
    private int end;
    private int kept;
    private long hash;
    private long line = 1;
    private long tokensOnLine;
    private long tokens;
    private long firstOnLine;
    private long firstToken;

    ItemReader(InputStream source, ComparisonRules rules) {
        this.source = source;
        this.rules = rules;
    }

    /** Reads the next item, if there is one. A blank line is none. */
    boolean next() throws IOException {
        kept = 0;
        if (!skipWhitespace(true)) {
            firstOnLine = tokensOnLine;
            firstToken = tokens;
            return false;
        }
        firstOnLine = tokensOnLine + 1;
        firstToken = tokens + 1;
        hash = Hashes.EMPTY;
        do {
            hash = rules.order() == Order.WITHIN_LINES
                    ? Hashes.withMember(hash, token(Hashes.EMPTY))
                    : Hashes.append(token(hash), 0);
        } while (rules.order() != Order.TOKENS && skipWhitespace(false));
        return true;
    }

    /** Returns whether a token is reached. */
    private boolean skipWhitespace(boolean acrossLines) throws IOException {
        for (; position < end || refill(); position++) {
            if (!TokenReader.isWhitespace(buffer[position])) {
                return true;
            } else if (buffer[position] == '\n') {
                if (!acrossLines) {
                    return false;
                }
                line++;
                tokensOnLine = 0;
            }
        }
        return false;
    }

    /** Appends the token to a hash, seven bytes at a time. The 1 before them marks how many there are. */
    private long token(long before) throws IOException {
        tokens++;
        tokensOnLine++;
        if (kept > 0) {
            keep((byte) ' ');
        }
        boolean caseSensitive = rules.caseSensitive();
        long sum = before;
        long chunk = 1;
        while ((position < end || refill()) && !TokenReader.isWhitespace(buffer[position])) {
            byte next = buffer[position++];
            keep(next);
            if (chunk >>> (7 * Byte.SIZE) != 0) {
                sum = Hashes.append(sum, chunk);
                chunk = 1;
            }
            chunk = (chunk << Byte.SIZE) | ((caseSensitive ? next : TokenReader.lowerCase(next)) & 0xFF);
        }
        return Hashes.append(sum, chunk);
    }

    private void keep(byte next) {
        if (kept < KEPT_BYTES) {
            start[kept++] = next;
        }
    }

    private boolean refill() throws IOException {
        position = 0;
        end = source.readNBytes(buffer, 0, buffer.length);
        return end > 0;
    }

    long hash() {
        return hash;
    }

    /** The place of the item's first token, or of the last token once the text has ended. */
    Difference.Place place() {
        return new Difference.Place(line, firstOnLine, firstToken);
    }

    /** The start of the item; empty once the text has ended. */
    String excerpt() {
        return TokenReader.excerpt(start, 0, kept, false);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
