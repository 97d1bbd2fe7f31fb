package dev.umpire.course;

import dev.umpire.account.Caller;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The event that staff or the server have changed what some participants have earned or may earn. It is fired inside the
 * transaction that makes the change, and the log's entries and the students' notices are written from it.
 *
 * @param by null for the server
 * @param action its name in the log
 * @param reason null when none was given; students do not see it
 */
public record GradeChanged(
        GradeLog.Subject subject,
        @Nullable Caller by,
        String action,
        @Nullable String reason,
        List<Affected> affected) {
    /**
     * One participant whom it concerns.
     *
     * @param detail for the log; null for no entry. It must not name them, since they may be anonymised later.
     * @param notice null when they are not told
     */
    public record Affected(
            long participantId,
            @Nullable String detail,
            @Nullable Notice notice) {}

    /** What a participant is told, and about which problem. */
    public record Notice(long problemId, String message) {}
}
