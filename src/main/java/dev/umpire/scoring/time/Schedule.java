package dev.umpire.scoring.time;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A contest's times for all its students.
 *
 * @param usual the period of a student with no terms of their own
 * @param sections by the section's name in lower case
 * @param sittings null unless the contest is an exam, or its students must start it
 */
public record Schedule(
        long contest,
        Period usual,
        Map<String, Times> sections,
        @Nullable Sittings sittings) {

    /** One section's times. The start is null where the usual one holds. */
    public record Times(@Nullable Instant start, Instant deadline) {}

    /**
     * How a contest is sat. Such a contest has no late days.
     *
     * @param duration what each student has from their own start; null when they have their whole window
     * @param exam whether a time factor stretches that window
     * @param needsStart whether a student takes part only once they have started
     * @param pauses in the order of their beginnings
     */
    public record Sittings(@Nullable Duration duration, boolean exam, boolean needsStart, List<Pause> pauses) {}

    public static Schedule of(long contest, Period forAll) {
        return new Schedule(contest, forAll, Map.of(), null);
    }

    public static Duration stretch(Duration time, BigDecimal factor) {
        return Duration.ofMillis(
                factor.multiply(BigDecimal.valueOf(time.toMillis())).longValue());
    }

    /**
     * Returns the period that the student's section has. One who has moved since they began has the later of the old and
     * the new deadline, so that no work becomes late. A sitting keeps the window in which it was begun.
     */
    public Period ofSection(Terms terms) {
        Terms.InContest own = terms.in(contest);
        Period present = of(terms.sections());
        if (own.formerSections().isEmpty()) {
            return present;
        }
        Stream<Period> former = own.formerSections().stream().map(this::of);
        Comparator<Period> byDeadline = Comparator.comparing(Period::deadline);
        if (sittings == null) {
            return Stream.concat(Stream.of(present), former).max(byDeadline).orElseThrow();
        }
        if (!sittings.needsStart()) {
            return former.min(byDeadline).orElseThrow();
        }
        Instant startedAt = requireNonNullElse(own.sitting().startedAt(), Instant.MIN);
        return former.filter(old -> !startedAt.isBefore(old.start()))
                .max(byDeadline)
                .orElse(present);
    }

    /** Of several sections, the one with the latest deadline holds. */
    private Period of(List<String> names) {
        Times latest = null;
        for (String section : names) {
            Times times = sections.get(section);
            if (times != null && (latest == null || times.deadline().isAfter(latest.deadline()))) {
                latest = times;
            }
        }
        return latest == null
                ? usual
                : usual.with(new Period.OwnDeadline(latest.deadline(), true)).from(latest.start());
    }

    /** Returns the student's period by their section and their extension, before any time is added to a sitting. */
    public Period granted(Terms terms) {
        Terms.InContest own = terms.in(contest);
        return ofSection(terms).with(own.deadline()).from(own.start());
    }

    /** Returns the time within which the student's sitting must lie. All time that their clock gains moves its end too. */
    public Period window(Terms terms) {
        Period granted = granted(terms);
        if (sittings == null) {
            return granted;
        }
        BigDecimal gain = terms.timeFactorIn(contest).subtract(BigDecimal.ONE).max(BigDecimal.ZERO);
        Instant end = granted.closesAt()
                .plus(stretch(length(sittings, terms), gain))
                .plus(Duration.ofMinutes(sitting(terms, granted).extraMinutes()));
        return granted.closingAt(Pause.delay(sittings.pauses(), granted.start(), end));
    }

    /** Returns the time that a time factor multiplies. A later deadline alone does not make an exam longer. */
    private Duration length(Sittings rules, Terms terms) {
        Duration duration = rules.duration();
        if (duration != null || !rules.exam()) {
            return requireNonNullElse(duration, Duration.ZERO);
        }
        Period sat = terms.in(contest).start() == null ? ofSection(terms) : granted(terms);
        return Duration.between(sat.start(), sat.deadline());
    }

    /** Returns the period in which the student's work counts. Until they start, that is their whole window. */
    public Period periodOf(Terms terms) {
        Period period = window(terms);
        if (sittings == null) {
            return period;
        }
        Terms.Sitting sitting = sitting(terms, period);
        Instant startedAt = sitting.startedAt();
        Duration duration = sittings.duration();
        if (startedAt != null && duration != null) {
            Instant end = startedAt
                    .plus(stretch(duration, terms.timeFactorIn(contest)))
                    .plus(Duration.ofMinutes(sitting.extraMinutes()));
            period = noLaterThan(period.from(startedAt), Pause.delay(sittings.pauses(), startedAt, end));
        }
        Instant finishedAt = sitting.finishedAt();
        return finishedAt == null ? period : noLaterThan(period, finishedAt);
    }

    private static Period noLaterThan(Period period, Instant last) {
        return last.isBefore(period.closesAt()) ? new Period(period.start(), last, null, period.zone(), true) : period;
    }

    /** Returns the sitting that counts. One that began before the student's present start is void, so they sit again. */
    public Terms.Sitting sittingOf(Terms terms) {
        return sittings == null ? Terms.Sitting.NONE : sitting(terms, granted(terms));
    }

    private Terms.Sitting sitting(Terms terms, Period window) {
        Terms.Sitting stored = terms.in(contest).sitting();
        Instant at = stored.startedAt() == null ? stored.finishedAt() : stored.startedAt();
        return at != null && at.isBefore(window.start()) ? Terms.Sitting.NONE : stored;
    }

    public boolean needsStart() {
        return sittings != null && sittings.needsStart();
    }

    /** Returns the schedule that would hold if a pause that is under way ended now. */
    public Schedule resumedAt(Instant now) {
        if (sittings == null) {
            return this;
        }
        List<Pause> ended = sittings.pauses().stream()
                .map(pause -> pause.until().isAfter(now) ? new Pause(pause.from(), now, pause.byStaff()) : pause)
                .toList();
        return new Schedule(
                contest,
                usual,
                sections,
                new Sittings(sittings.duration(), sittings.exam(), sittings.needsStart(), ended));
    }

    public List<Pause> pauses() {
        return sittings == null ? List.of() : sittings.pauses();
    }

    /**
     * Returns every window that students with these terms could have, in whichever section. So their bounds hold through
     * any change of the roster, and whenever anybody starts.
     */
    public List<Period> possibleWindows(Collection<Terms> students) {
        Set<Terms> kinds = new HashSet<>(Set.of(Terms.NONE));
        for (Terms own : students) {
            Terms.InContest given = own.in(contest);
            if (own.accommodation() == null && !own.contests().containsKey(contest)) {
                continue;
            }
            Terms.InContest unstarted = new Terms.InContest(
                    given.start(),
                    given.deadline(),
                    given.timeFactor(),
                    false,
                    new Terms.Sitting(null, null, given.sitting().extraMinutes()));
            kinds.add(new Terms(List.of(), own.accommodation(), Map.of(contest, unstarted)));
        }
        List<Period> windows = new ArrayList<>();
        for (Terms kind : kinds) {
            windows.add(window(kind));
            for (String section : sections.keySet()) {
                windows.add(window(new Terms(List.of(section), kind.accommodation(), kind.contests())));
            }
        }
        return windows;
    }
}
