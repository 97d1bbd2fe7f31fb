package dev.umpire.web.display;

import dev.umpire.contest.ContestView;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.time.Instant;

/**
 * Where a contest stands for one viewer.
 *
 * @param deadline the viewer's own deadline, if they have one
 * @param closesAt the end of their late days, or else the deadline
 */
public record Phase(boolean upcoming, boolean open, boolean late, Instant deadline, Instant closesAt) {
    @TemplateExtension
    static Phase phase(ContestView contest, @TemplateAttribute Object visit) {
        Instant now = ((Visit) visit).now();
        Instant deadline = contest.onTimeUntil();
        Instant closesAt = contest.openUntil();
        boolean upcoming = now.isBefore(contest.startsAt());
        return new Phase(
                upcoming,
                !upcoming && !now.isAfter(deadline),
                now.isAfter(deadline) && !now.isAfter(closesAt),
                deadline,
                closesAt);
    }

    /** Returns a version that changes with anything that an open page must follow. */
    @TemplateExtension
    public static String phaseVersion(ContestView contest, @TemplateAttribute Object visit) {
        return Version.ofValues(phase(contest, visit), contest.startsAt(), contest.late(), contest.yours())
                .text();
    }

    public boolean closed() {
        return !upcoming && !open && !late;
    }

    /** Returns when an attempt is due: at its expiry, or at the deadline if that is still ahead and comes first. */
    public Instant dueAt(Instant expiry) {
        return open && deadline.isBefore(expiry) ? deadline : expiry;
    }
}
