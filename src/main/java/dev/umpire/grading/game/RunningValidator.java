package dev.umpire.grading.game;

import dev.umpire.judge.Game;
import dev.umpire.platform.Scratch;
import java.io.Closeable;
import org.apache.commons.io.IOUtils;

/**
 * A game's validator process, with its scratch folder.
 *
 * @param revisionId the revision that the validator belongs to
 * @param wantedId the problem's judging revision when the process started, which may have been unable to take over
 */
record RunningValidator(Game game, long revisionId, long wantedId, Scratch scratch) implements AutoCloseable {
    @Override
    public void close() {
        IOUtils.closeQuietly((Closeable) game::close);
        scratch.close();
    }
}
