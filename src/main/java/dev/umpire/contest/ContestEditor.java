package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Course;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.TimeZoneChanging;
import dev.umpire.platform.Made;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problemformat.Mode;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What instructors do to a contest as a whole. */
@Singleton
public final class ContestEditor {
    /** For the log. */
    public record Reason(@Nullable String reason) {}

    /** A setting that bears on grades, as the log shows it. */
    private record Setting(String name, Function<Contest, @Nullable Object> value) {
        String of(Contest contest) {
            Object found = value.apply(contest);
            return found == null ? "none" : found.toString();
        }
    }

    private static final List<Setting> LOGGED = List.of(
            new Setting("starts_at", contest -> contest.startsAt),
            new Setting("ends_at", contest -> contest.endsAt),
            new Setting("time_zone", contest -> contest.period().zone()),
            new Setting("scoring", contest -> contest.scoring.label()),
            new Setting("problems", Contest::problemSlugs),
            new Setting(
                    "course",
                    contest -> contest.course().map(course -> course.slug).orElse(null)),
            new Setting("attempts", contest -> contest.attempts),
            new Setting(
                    "modes",
                    contest -> contest.modes().stream().map(Mode::label).toList()),
            new Setting("require_source", contest -> contest.requireSource),
            new Setting("drills", contest -> contest.drills),
            new Setting("feedback", contest -> contest.feedback.label()),
            new Setting("penalty_minutes", contest -> contest.penaltyMinutes),
            new Setting("freeze_at", contest -> contest.freezeAt),
            new Setting("late.until", contest -> contest.lateUntil),
            new Setting("late.percent_per_day", contest -> contest.latePercentPerDay));

    private final Contests contests;
    private final Owners owners;
    private final GradeLog log;
    private final InstantSource clock;
    private final Event<DeadlinesMoving> deadlines;

    ContestEditor(
            Contests contests, Owners owners, GradeLog log, InstantSource clock, Event<DeadlinesMoving> deadlines) {
        this.contests = contests;
        this.owners = owners;
        this.log = log;
        this.clock = clock;
        this.deadlines = deadlines;
    }

    public Made<ContestView> put(Caller caller, String slug, ContestRequest request) {
        caller.requireInstructor("make or change a contest");
        return contests.changeOrMake(Slugs.require(slug), found -> {
            Contest contest = found.isEmpty() ? make(caller, slug, request) : edit(caller, found.get(), request);
            return new Made<>(view(contest, caller), found.isEmpty());
        });
    }

    /** As {@link #put}, but refuses with 409 to replace one. */
    public ContestView add(Caller caller, String slug, ContestRequest request) {
        caller.requireInstructor("make a contest");
        return contests.changeOrMake(Slugs.require(slug), found -> {
            if (found.isPresent()) {
                throw Refusal.wrongState("There is a contest " + slug + " already. Choose another slug.");
            }
            return view(make(caller, slug, request), caller);
        });
    }

    private Contest make(Caller caller, String slug, ContestRequest request) {
        Contest contest = new Contest();
        contest.slug = slug;
        contest.creatorId = caller.accountId();
        contest.courseId = chosenCourse(caller, request);
        request.applyTo(contest);
        contest.problems.addAll(listings(caller, contest, request));
        contest.persist();
        logMaking(caller, contest, request.reason());
        return contest;
    }

    void logMaking(Caller caller, Contest contest, @Nullable String reason) {
        String settings = LOGGED.stream()
                .map(setting -> setting.name() + ": " + setting.of(contest))
                .collect(Collectors.joining("; "));
        log.add(contest.logSubject(), caller, "create", settings, reason);
    }

    private Contest edit(Caller caller, Contest contest, ContestRequest request) {
        contest.seatOf(caller).require(Seat.INSTRUCTOR, "change this contest. To make one, choose another slug");
        List<String> before =
                LOGGED.stream().map(setting -> setting.of(contest)).toList();
        // Leaving the course out must not open a homework to the world.
        Long courseId = chosenCourse(caller, request);
        if (courseId != null && !courseId.equals(contest.courseId)) {
            requireUnused(contest, "move to another course");
            contest.courseId = courseId;
        }
        List<Contest.Listing> listings = listings(caller, contest, request);
        request.applyTo(contest);
        contest.problems.clear();
        contest.problems.addAll(listings);
        if (clock.instant().isBefore(contest.period().closesAt())) {
            listings.forEach(listing -> listing.keptRevisionId = null);
        }
        String edits = IntStream.range(0, LOGGED.size())
                .filter(i -> !before.get(i).equals(LOGGED.get(i).of(contest)))
                .mapToObj(i -> LOGGED.get(i).name() + ": " + before.get(i) + " -> "
                        + LOGGED.get(i).of(contest))
                .collect(Collectors.joining("; "));
        if (!edits.isEmpty()) {
            log.add(contest.logSubject(), caller, "edit", edits, request.reason());
            deadlines.fire(new DeadlinesMoving(contest, null));
        }
        return contest;
    }

    private static @Nullable Long chosenCourse(Caller caller, ContestRequest request) {
        String slug = request.course();
        if (slug == null) {
            return null;
        }
        Course course = Course.named(slug)
                .orElseThrow(() -> Refusal.invalid("There is no course " + Refusal.quote(slug) + ". Make it first."));
        Member.seatOf(course.id, caller).require(Seat.INSTRUCTOR, "add a contest to the course " + slug);
        return course.id;
    }

    /** What is listed already may stay, so that one instructor can edit a contest that has another's problems. */
    private List<Contest.Listing> listings(Caller caller, Contest contest, ContestRequest request) {
        List<Contest.Listing> listings = new ArrayList<>();
        for (String slug : request.problemSlugs()) {
            Problem problem = Problem.named(slug).orElseThrow(() -> unlistable(slug));
            boolean own = owners.owns(caller, problem.id);
            Optional<Contest.Listing> old = contest.listingOf(problem.id);
            if (old.isEmpty() && !own && !problem.isPublic()) {
                throw unlistable(slug);
            }
            Contest.Listing listing = Contest.Listing.of(
                    problem.id, own || old.filter(known -> known.lent).isPresent());
            listing.keptRevisionId = old.map(known -> known.keptRevisionId).orElse(null);
            listings.add(listing);
        }
        return listings;
    }

    private static Refusal unlistable(String slug) {
        return Refusal.invalid(
                "problems lists " + Refusal.quote(slug) + ", which is neither a public problem nor one of yours.");
    }

    /** Thawing again changes nothing. */
    public ContestView thaw(Caller caller, String slug, Reason why) {
        return contests.change(caller, slug, Seat.INSTRUCTOR, "thaw a contest", contest -> {
            if (contest.freezeAt != null && contest.thawedAt == null) {
                contest.thawedAt = clock.instant();
                log.add(
                        contest.logSubject(),
                        caller,
                        "thaw",
                        "Everybody who may see the board sees it live.",
                        why.reason());
            }
            return view(contest, caller);
        });
    }

    public void delete(Caller caller, String slug, @Nullable String reason) {
        contests.change(caller, slug, Seat.INSTRUCTOR, "delete a contest", contest -> {
            requireUnused(contest, "be deleted");
            log.add(contest.logSubject(), caller, "delete", "It had no attempt and no adjustment.", reason);
            contest.delete();
            return contest;
        });
    }

    /** In SQL, as attempts and rejudges belong to a later package, and all that matters is whether any refer to it. */
    private static void requireUnused(Contest contest, String action) {
        boolean used = Panache.getSession()
                .createNativeQuery(
                        "select exists (select from attempts where contest_id = ?1) or exists (select from rejudges where contest_id = ?1)",
                        Boolean.class)
                .setParameter(1, contest.id)
                .getSingleResult();
        if (used || Adjustment.count("contestId", contest.id) > 0) {
            throw Refusal.wrongState(
                    "There has been work or an adjustment in " + contest.slug + ", so it cannot " + action + ".");
        }
    }

    void follow(@Observes TimeZoneChanging event) {
        for (Contest contest : Contest.<Contest>find("courseId = ?1 order by id", event.courseId())
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .<Contest>list()) {
            deadlines.fire(new DeadlinesMoving(contest, null));
        }
    }

    private ContestView view(Contest contest, Caller caller) {
        return ContestView.of(contest, Optional.of(caller), clock.instant());
    }
}
