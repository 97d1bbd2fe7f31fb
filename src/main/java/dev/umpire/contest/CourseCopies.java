package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.account.Tokens;
import dev.umpire.course.Course;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Copies a course to a new term: its instructors, its policy and its contests, and none of its students or their work. */
@Singleton
public record CourseCopies(Courses courses, ContestEditor editor, Owners owners, Tokens tokens, InstantSource clock) {
    /**
     * The new course. Title and time zone default to the old one's.
     *
     * @param shiftDays by how many days every date moves; null when {@code startsOn} tells
     * @param startsOn the date on which the first contest starts
     */
    public record CopyRequest(
            @Nullable String slug,
            @Nullable String title,
            @Nullable String timeZone,
            @Nullable Integer shiftDays,
            @Nullable String startsOn) {}

    public record CourseCopy(CourseView course, List<ContestView> contests) {}

    /** Moves instants by whole days, and keeps their time of day through a change of the clocks or of the zone. */
    private record Shift(ZoneId from, ZoneId to, long days) {
        Instant of(Instant instant) {
            return Instants.inRange(
                    "Every shifted date",
                    LocalDateTime.ofInstant(instant, from)
                            .plusDays(days)
                            .atZone(to)
                            .toInstant());
        }
    }

    private static final int MOST_DAYS = 36_500;

    public CourseCopy copy(Caller caller, String slug, CopyRequest request) {
        CourseCopy made = courses.change(caller, slug, Seat.INSTRUCTOR, "copy a course", old -> {
            String newSlug = Fields.required("slug", request.slug());
            List<Contest> originals = Contest.in(old.id);
            ZoneId zone = requireNonNullElse(Instants.in(request.timeZone()).zone(), old.zone());
            Shift shift = new Shift(old.zone(), zone, days(request, originals, old.zone()));
            Course course = courses.create(
                            caller, newSlug, Courses.title(requireNonNullElse(request.title(), old.title)), zone)
                    .orElseThrow(() -> Course.taken(newSlug));
            courses.copyInstructors(old, course);
            course.copyPolicyOf(old);
            Caller maker = Tokens.extendLaunch(caller, course.id);
            List<ContestView> copies = new ArrayList<>();
            for (Contest original : originals) {
                Contest copy = copyOf(original, shift);
                String stem = original.slug.replaceFirst("^" + Pattern.quote(slug) + "[-_](?=.)", "");
                boolean stemTaken = originals.stream().anyMatch(other -> other.slug.equals(stem));
                copy.slug = freeSlug(Slugs.fit(newSlug + "-" + (stemTaken ? original.slug : stem)));
                original.problems.forEach(listing -> copy.problems.add(listAgain(caller, listing)));
                copy.courseId = course.id;
                copy.creatorId = caller.accountId();
                copy.persist();
                editor.logMaking(caller, copy, "Copied from " + original.slug + ".");
                copies.add(ContestView.ofStored(copy, maker, clock.instant()));
            }
            return new CourseCopy(CourseView.of(course, Seat.INSTRUCTOR), copies);
        });
        if (caller.isLaunched()) {
            tokens.invalidateCache();
        }
        return made;
    }

    /** A problem was lent to the old course, and only an owner can lend it to another. */
    private Listing listAgain(Caller caller, Listing listing) {
        Problem problem = listing.problem();
        boolean own = owners.owns(caller, problem.id);
        if (!own && !problem.isPublic()) {
            throw Refusal.forbidden("The course has the hidden problem " + problem.slug
                    + ", which is not yours. Ask one of its owners to add you, or to make the copy.");
        }
        Listing copy = Listing.of(problem.id, own);
        copy.points = listing.points;
        return copy;
    }

    private static long days(CopyRequest request, List<Contest> originals, ZoneId zone) {
        Integer days = request.shiftDays();
        String startsOn = request.startsOn();
        if (days != null && startsOn == null) {
            return Fields.number("shift_days", days, -MOST_DAYS, MOST_DAYS);
        }
        if (days != null || startsOn == null) {
            throw Refusal.invalid(
                    "Send either shift_days, or starts_on with the date on which the first contest starts.");
        }
        try {
            LocalDate first = LocalDate.parse(startsOn);
            Instants.inRange("starts_on", first.atStartOfDay(ZoneOffset.UTC).toInstant());
            return originals.isEmpty()
                    ? 0
                    : ChronoUnit.DAYS.between(LocalDate.ofInstant(originals.get(0).startsAt, zone), first);
        } catch (DateTimeParseException e) {
            throw Refusal.invalidField(
                    "starts_on", "must be a date such as 2028-01-10, not " + Refusal.quote(startsOn) + ".");
        }
    }

    private static String freeSlug(String slug) {
        if (Contest.lock(Slugs.require(slug)).isPresent()) {
            throw Refusal.wrongState("The copy would have a contest " + slug
                    + ", and there is one already. Choose another slug for the course.");
        }
        return slug;
    }

    private static Contest copyOf(Contest original, Shift shift) {
        Contest copy = new Contest();
        copy.title = original.title;
        copy.timeZone = shift.to().getId();
        copy.startsAt = shift.of(original.startsAt);
        copy.endsAt = shift.of(original.endsAt);
        copy.lateUntil = original.lateUntil == null ? null : shift.of(original.lateUntil);
        copy.freezeAt = original.freezeAt == null ? null : shift.of(original.freezeAt);
        copy.latePercentPerDay = original.latePercentPerDay;
        copy.latePercentPerHour = original.latePercentPerHour;
        copy.graceMinutes = original.graceMinutes;
        copy.setSections(original.sections().stream()
                .map(section -> new SectionTimes(
                        section.name(),
                        section.startsAt() == null ? null : shift.of(section.startsAt()),
                        shift.of(section.endsAt())))
                .toList());
        copy.supervision = original.supervision;
        copy.programs = original.programs;
        copy.weight = original.weight;
        copy.category = original.category;
        copy.scoring = original.scoring;
        copy.penaltyMinutes = original.penaltyMinutes;
        copy.attempts = original.attempts;
        copy.modes = original.modes.clone();
        copy.feedback = original.feedback;
        copy.drills = original.drills;
        copy.requireSource = original.requireSource;
        copy.languageRules = original.languageRules;
        copy.leaderboard = original.leaderboard;
        if (!copy.endsAt.isAfter(copy.startsAt) || (copy.lateUntil != null && copy.lateUntil.isBefore(copy.endsAt))) {
            throw Refusal.invalid("A change of the clocks would put the dates of " + original.slug
                    + " out of order. Shift by another number of days.");
        }
        return copy;
    }
}
