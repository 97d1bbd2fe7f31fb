package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What instructors do to a contest as a whole. */
@Singleton
public record ContestEditor(
        Contests contests,
        Owners owners,
        KeptRevisions kept,
        ContestWork work,
        GradeLog log,
        InstantSource clock,
        Event<DeadlinesMoving> deadlines,
        Event<FeedbackChanging> feedback) {
    /** The reason that staff give for a change, which goes into the log. */
    public record Reason(@Nullable String reason) {}

    public Saved<ContestView> put(Caller caller, String slug, ContestRequest request) {
        Courses.requireTeaching(caller, "make or change a contest");
        return contests.changeOrMake(Slugs.require(slug), found -> {
            Contest contest = found.isEmpty() ? make(caller, slug, request) : edit(caller, found.get(), request);
            return new Saved<>(view(contest, caller), found.isEmpty());
        });
    }

    /** Makes a contest, and refuses with 409 if the slug is taken. */
    public ContestView add(Caller caller, String slug, ContestRequest request) {
        Courses.requireTeaching(caller, "make a contest");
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
        if (contest.courseId == null) {
            caller.requireInstructor("make a contest outside a course");
        }
        request.applyTo(contest, clock.instant());
        List<Listing> listings = listings(caller, contest, request);
        PolicyOptions.applyPoints(request, contest, listings);
        contest.problems.addAll(listings);
        contest.persist();
        logMaking(caller, contest, request.reason());
        return contest;
    }

    void logMaking(Caller caller, Contest contest, @Nullable String reason) {
        log.add(contest.logSubject(), caller, "create", new ContestSettings(contest).describe(), reason);
    }

    private Contest edit(Caller caller, Contest contest, ContestRequest request) {
        contest.seatOf(caller).require(Seat.INSTRUCTOR, "change this contest. To make one, choose another slug");
        KeptRevisions.lockProblems(contest);
        ContestSettings before = new ContestSettings(contest);
        // Leaving the course out must not open a homework to the world.
        Long courseId = chosenCourse(caller, request);
        if (courseId != null && !courseId.equals(contest.courseId)) {
            requireUnused(contest, "move to another course");
            contest.courseId = courseId;
        }
        List<Listing> listings = listings(caller, contest, request);
        List<Listing> lostMeanwhile = listings.stream()
                .filter(listing -> !contest.lists(listing.problemId) && listing.isLost())
                .toList();
        boolean withheld = contest.feedback == Feedback.NONE;
        LongFunction<Allowance> old = contest.supervision.hasSittings() ? contest.allowances() : null;
        apply(request, contest, listings);
        if (old != null) {
            requireSittingsStay(contest, old);
        }
        ContestSettings after = new ContestSettings(contest);
        requireCurrent(request.version(), before, after);
        String edits = after.changesSince(before);
        if (!edits.isEmpty()) {
            log.add(contest.logSubject(), caller, "edit", edits, request.reason());
            deadlines.fire(new DeadlinesMoving(contest, null));
        }
        if (withheld != (contest.feedback == Feedback.NONE)) {
            feedback.fire(new FeedbackChanging(contest));
        }
        for (Listing listing : lostMeanwhile) {
            String detail =
                    listing.slug() + " is hidden, so students cannot open it. It counts towards the full score again.";
            log.add(contest.logSubject(), caller, "hide", detail, null);
        }
        kept.afterEdit(caller, contest);
        return contest;
    }

    private void apply(ContestRequest request, Contest contest, List<Listing> listings) {
        request.applyTo(contest, clock.instant());
        PolicyOptions.applyPoints(request, contest, listings);
        contest.replaceProblems(listings);
    }

    /** A start after a student's own makes their sitting void, which must not happen in the middle of it. */
    private void requireSittingsStay(Contest contest, LongFunction<Allowance> before) {
        Instant now = clock.instant();
        LongFunction<Allowance> after = contest.allowances();
        long voided = Sql.list(
                        "select account_id from sittings where contest_id = ? and started_at is not null",
                        row -> row.getLong(1),
                        contest.id)
                .stream()
                .filter(student ->
                        before.apply(student).runs(now) && !after.apply(student).hasBegun(now))
                .count();
        if (voided > 0) {
            throw Refusal.invalidField(
                    "starts_at",
                    "would come after the start of " + voided + " sitting" + (voided == 1 ? " that is" : "s that are")
                            + " running. Leave it, and move the deadline or give more time in the room.");
        }
    }

    /** Calls {@code look} on the contest as the request would leave it, in the course that it has. Nothing is stored. */
    public <T> T preview(Caller caller, String slug, ContestRequest request, Function<Contest, T> look) {
        return Transactions.unflushed(() ->
                contests.read(caller, slug, Seat.INSTRUCTOR, "change a contest", contest -> {
                    apply(request, contest, listings(caller, contest, request));
                    return look.apply(contest);
                }));
    }

    /** Refuses a save based on outdated settings, unless it changes nothing. So a successful save can be retried. */
    private static void requireCurrent(@Nullable String read, ContestSettings before, ContestSettings after) {
        if (read != null && !read.equals(before.version()) && !after.version().equals(before.version())) {
            throw Refusal.wrongState("The contest's settings have changed since you read them, and nothing was saved."
                    + " Read them again and repeat your change, or leave version out to replace them.");
        }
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

    /** A problem that is already listed may stay, so that one instructor can edit a contest that has another's problems. */
    private List<Listing> listings(Caller caller, Contest contest, ContestRequest request) {
        List<Listing> listings = new ArrayList<>();
        for (String slug : request.problemSlugs()) {
            Problem problem = Problem.named(slug)
                    .filter(found -> Problem.retain(found.id))
                    .orElseThrow(() -> unlistable(slug));
            boolean own = owners.owns(caller, problem.id);
            Optional<Listing> old = contest.listingOf(problem.id);
            if (old.isEmpty()
                    && !own
                    && !problem.isPublic()
                    && !contest.returnableSlugs().contains(slug)) {
                throw unlistable(slug);
            }
            if (problem.archived
                    && old.isEmpty()
                    && contest.formerListingOf(problem.id).isEmpty()) {
                throw Refusal.invalidField(
                        "problems", "lists " + slug + ", which is archived. One of its owners can bring it back.");
            }
            Listing listing = Listing.of(
                    problem.id, own || old.filter(known -> known.lent).isPresent());
            old.or(() -> contest.formerListingOf(problem.id)).ifPresent(known -> {
                listing.keptRevisionId = known.keptRevisionId;
                listing.keptAt = known.keptAt;
                listing.rejudgedAt = known.rejudgedAt;
                listing.points = known.points;
            });
            listings.add(listing);
        }
        return listings;
    }

    private static Refusal unlistable(String slug) {
        return Refusal.invalidField(
                "problems", "lists " + Refusal.quote(slug) + ", which is neither a public problem nor one of yours.");
    }

    /** The slugs of problems that were taken off the list, and that the caller may put back even if they are hidden. */
    public List<String> returnable(Caller caller, String slug) {
        return contests.read(caller, slug, Seat.INSTRUCTOR, "change a contest", Contest::returnableSlugs);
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

    /** Shows students the results of all that has been sent so far. Later work needs another release. */
    public ContestView release(Caller caller, String slug, Reason why) {
        return contests.change(caller, slug, Seat.INSTRUCTOR, "release results", contest -> {
            if (contest.feedback != Feedback.NONE) {
                throw Refusal.wrongState(contest.title + " withholds no results, so there is nothing to release.");
            }
            contest.releasedAt = clock.instant();
            log.add(
                    contest.logSubject(),
                    caller,
                    "release",
                    "Students see the results of all work so far.",
                    why.reason());
            feedback.fire(new FeedbackChanging(contest));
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

    private void requireUnused(Contest contest, String action) {
        if (work.existsIn(contest.id) || Adjustment.count("contestId", contest.id) > 0) {
            throw Refusal.wrongState(
                    "There has been work or an adjustment in " + contest.slug + ", so it cannot " + action + ".");
        }
    }

    private ContestView view(Contest contest, Caller caller) {
        return ContestView.ofStored(contest, caller, clock.instant());
    }
}
