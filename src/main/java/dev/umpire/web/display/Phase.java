package dev.umpire.web.display;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.Allowance;
import dev.umpire.contest.ContestView;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * Where a contest stands for one viewer.
 *
 * @param waiting whether it is open, and they have yet to start it
 * @param grace whether the deadline has passed, and work is not late yet
 * @param frozenLeft the time that they have left while staff have stopped the clocks; null at any other time
 * @param deadline the viewer's own deadline, if they have one
 * @param closesAt the end of their late days, or else the deadline
 */
public record Phase(
        boolean upcoming,
        boolean open,
        boolean waiting,
        boolean grace,
        boolean late,
        @Nullable Duration frozenLeft,
        Instant deadline,
        Instant closesAt) {

    /** For this long after a sitting's end, its page still expects that staff may give more time. */
    private static final Duration AFTERWARDS = Duration.ofHours(1);

    @TemplateExtension
    static Phase phase(ContestView contest, @TemplateAttribute Object visit) {
        Instant now = ((Visit) visit).now();
        Allowance own = contest.yours();
        Instant onTimeUntil = contest.onTimeUntil();
        Instant deadline = onTimeUntil.minusSeconds(
                contest.late() == null ? 0 : 60L * contest.late().graceMinutes());
        Instant closesAt = contest.openUntil();
        boolean upcoming = now.isBefore(contest.opensAt());
        boolean open = !upcoming && !now.isAfter(deadline) && (own == null || !own.hasEnded(now));
        return new Phase(
                upcoming,
                open,
                open && own != null && own.mustStart(),
                now.isAfter(deadline) && !now.isAfter(onTimeUntil),
                now.isAfter(onTimeUntil) && !now.isAfter(closesAt),
                own != null && own.isPaused(now) ? own.left(now).truncatedTo(ChronoUnit.SECONDS) : null,
                deadline,
                closesAt);
    }

    /** Returns the viewer's deadline as it would be if a pause that is under way ended now. */
    @TemplateExtension
    static Instant presentDeadline(ContestView contest, @TemplateAttribute Object visit) {
        Instant deadline = phase(contest, visit).deadline();
        Allowance own = contest.yours();
        return own == null ? deadline : deadline.minus(own.pauseAhead(((Visit) visit).now()));
    }

    /** Returns a version that changes with anything that an open page must follow. */
    @TemplateExtension
    public static String phaseVersion(ContestView contest, @TemplateAttribute Object visit) {
        return Version.ofValues(
                        phase(contest, visit), contest.startsAt(), contest.late(), contest.yours(), contest.sealed())
                .text();
    }

    /** Returns a version that changes with a student's clock. */
    @TemplateExtension
    public static String clockVersion(Allowance own, @TemplateAttribute Object visit) {
        return Version.ofValues(own.openUntil(), own.finishedAt(), own.isPaused(((Visit) visit).now()))
                .text();
    }

    /** Whether the viewer's page must follow the room at once. */
    @TemplateExtension
    static boolean followsRoom(ContestView contest, @TemplateAttribute Object visit) {
        Instant now = ((Visit) visit).now();
        Allowance own = contest.yours();
        return contest.hasSittings()
                && own != null
                && own.hasBegun(now)
                && now.isBefore(own.openUntil().plus(AFTERWARDS));
    }

    /** Words the length of the viewer's clock, in a contest that gives one. */
    @TemplateExtension
    static String ownLength(ContestView contest) {
        Duration usual = Duration.ofMinutes(requireNonNull(contest.durationMinutes()));
        return Times.length(contest.yours() == null ? usual : contest.yours().stretch(usual));
    }

    public boolean paused() {
        return frozenLeft != null;
    }

    public boolean closed() {
        return !upcoming && !open && !grace && !late;
    }

    /** Returns when an attempt is due: at its expiry, or at the deadline if that is still ahead and comes first. */
    public Instant dueAt(Instant expiry) {
        return open && deadline.isBefore(expiry) ? deadline : expiry;
    }
}
