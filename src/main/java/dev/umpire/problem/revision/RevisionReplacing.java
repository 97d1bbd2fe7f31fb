package dev.umpire.problem.revision;

import dev.umpire.account.Caller;
import dev.umpire.problem.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The event, within its transaction, that a published revision is giving way to another.
 *
 * @param by null when the new one comes from the installation's own folder
 * @param at as the {@link PublicationHistory} has it
 */
public record RevisionReplacing(
        Problem problem,
        long oldRevisionId,
        Revision next,
        @Nullable Caller by,
        Instant at) {}
