package dev.umpire.grading.game;

import dev.umpire.judge.Game;
import dev.umpire.platform.Scratch;
import java.io.Closeable;
import org.apache.commons.io.IOUtils;

/**
 * A game whose validator is running, in a folder of its own.
 *
 * @param revisionId the one whose validator it is
 * @param wantedId the one that was to judge when it began
 */
record Table(Game game, long revisionId, long wantedId, Scratch scratch) implements AutoCloseable {
    @Override
    public void close() {
        IOUtils.closeQuietly((Closeable) game::close);
        scratch.close();
    }
}
