package dev.umpire.problem;

import dev.umpire.account.Caller;
import org.jspecify.annotations.Nullable;

/**
 * The event, within its transaction, that a published revision is giving way to another.
 *
 * @param by null when the new one comes from the installation's own folder
 */
public record RevisionReplacing(
        Problem problem,
        long oldRevisionId,
        Revision next,
        @Nullable Caller by) {}
