package dev.umpire.platform.storage;

import java.io.IOException;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Compresses a block of bytes in zlib format. A stored block is compressed exactly when it is shorter than the original. */
final class Compression {
    /** A shorter block is not worth setting up a compressor for. */
    private static final int LEAST_BYTES = 1024;

    private Compression() {}

    /** Returns the bytes to store: the block itself, unless compression saves an eighth of it. */
    static byte[] compress(byte[] block) {
        if (block.length < LEAST_BYTES) {
            return block;
        }
        // Random numbers are smallest with no search for repeats, and most other text is smallest with it.
        byte[] coded = deflate(block, Deflater.HUFFMAN_ONLY, block.length - block.length / 8, block);
        return deflate(
                block, Deflater.DEFAULT_STRATEGY, Math.min(coded.length, block.length - block.length / 8), coded);
    }

    private static byte[] deflate(byte[] block, int strategy, int limit, byte[] ifLonger) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setStrategy(strategy);
            deflater.setInput(block);
            deflater.finish();
            byte[] target = new byte[limit];
            int length = 0;
            while (!deflater.finished() && length < limit) {
                length += deflater.deflate(target, length, limit - length);
            }
            return deflater.finished() ? Arrays.copyOf(target, length) : ifLonger;
        } finally {
            deflater.end();
        }
    }

    /** Restores a block whose original had {@code size} bytes, and throws if it is damaged. */
    static byte[] restore(byte[] stored, int size) throws IOException {
        if (stored.length >= size) {
            return stored;
        }
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(stored);
            byte[] block = new byte[size];
            if (inflater.inflate(block) != size || !inflater.finished()) {
                throw new IOException("A stored block does not have its " + size + " bytes");
            }
            return block;
        } catch (DataFormatException e) {
            throw new IOException("A stored block is damaged", e);
        } finally {
            inflater.end();
        }
    }
}
