package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.GradeChanged;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What staff grant single students: time, points and attempts. In a request, a field that is null stays as it was. */
@Singleton
public record Concessions(
        Contests contests,
        ContestOutlines outlines,
        Event<GradeChanged> changes,
        InstantSource clock,
        Event<DeadlinesMoving> deadlines) {
    /**
     * A change to a student's extension.
     *
     * @param closesAt sets nothing: it may only repeat the stored one, or the one that results
     */
    public record ExtensionRequest(
            @Nullable String startsAt,
            @Nullable String endsAt,
            @Nullable String closesAt,
            @Nullable String timeZone,
            @Nullable BigDecimal timeFactor,
            @Nullable String reason) {}

    /**
     * A student's extension.
     *
     * @param startsAt the start that holds for them
     * @param endsAt the deadline that holds for them, before any time is added to a sitting
     * @param closesAt the end of their late days, or else the same
     * @param warning null unless their time factor gives them nothing, their window is too short, or they are shown a later hidden revision
     */
    public record ExtensionView(
            String username,
            Instant startsAt,
            Instant endsAt,
            Instant closesAt,
            BigDecimal timeFactor,
            @Nullable String reason,
            @Nullable String warning) {}

    public record AdjustmentRequest(
            @Nullable BigDecimal points,
            @Nullable Integer attempts,
            @Nullable String reason) {}

    /** The total points and attempts that staff have given a student. */
    public record AdjustmentView(String username, BigDecimal points, int attempts, String reason, Instant givenAt) {}

    public ExtensionView extend(Caller caller, String slug, String username, ExtensionRequest request) {
        return contests.change(caller, slug, Seat.ASSISTANT, "grant an extension", contest -> {
            long student = contest.student(username).id;
            if (request.startsAt() == null && request.endsAt() == null && request.timeFactor() == null) {
                throw Refusal.invalid("Send starts_at, ends_at or time_factor.")
                        .withAdvice("DELETE takes an extension back.")
                        .onPages("Give a start, a deadline or a time factor.");
            }
            Terms before = StoredTerms.of(contest, student);
            Period usual = contest.schedule().ofSection(before);
            Extension extension = Extension.of(contest.id, student).orElseGet(Extension::new);
            extension.contestId = contest.id;
            extension.accountId = student;
            if (request.endsAt() != null) {
                extension.endsAt = Instants.in(request.timeZone()).read("ends_at", request.endsAt());
                extension.shortens = extension.endsAt.isBefore(usual.deadline());
            }
            if (request.startsAt() != null) {
                Instant start = Instants.in(request.timeZone()).read("starts_at", request.startsAt());
                // Sending the usual start back must not keep it from moving with the contest's.
                extension.startsAt = start.equals(usual.start()) ? null : start;
            }
            if (request.timeFactor() != null) {
                extension.timeFactor = Fields.decimal("time_factor", request.timeFactor(), "0.1", "99");
            }
            extension.reason = request.reason() == null ? extension.reason : GradeLog.reason(request.reason());
            extension.persistAndFlush();
            Terms after = StoredTerms.of(contest, student);
            Period own = contest.schedule().granted(after);
            if (!own.deadline().isAfter(own.start())) {
                throw request.startsAt() == null
                        ? Refusal.invalidField("ends_at", "must be after the contest's start, " + own.start() + ".")
                        : Refusal.invalidField(
                                "starts_at",
                                "must be before the student's deadline, " + own.deadline() + ". Give %s too.",
                                "ends_at");
            }
            requireUneditedClose(request, contest.schedule().granted(before), own);
            moved(caller, contest, student, before, request.reason());
            return view(contest, extension, after, hasWindows(contest));
        });
    }

    private static void requireUneditedClose(ExtensionRequest request, Period before, Period after) {
        if (request.closesAt() == null) {
            return;
        }
        Instant sent = Instants.in(request.timeZone()).read("closes_at", request.closesAt());
        if (!sent.equals(before.finalDeadline()) && !sent.equals(after.finalDeadline())) {
            throw Refusal.invalidField(
                    "closes_at",
                    "follows from the deadline and the late days, and cannot be set."
                            + " Use ends_at to move the student's deadline. Nothing was changed.");
        }
    }

    public void takeBack(Caller caller, String slug, String username, @Nullable String reason) {
        contests.change(caller, slug, Seat.ASSISTANT, "take an extension back", contest -> {
            long student = Account.existing(username).id;
            Terms before = StoredTerms.of(contest, student);
            Extension.of(contest.id, student)
                    .orElseThrow(() -> Refusal.notFound(username + " has no extension in " + slug + "."))
                    .delete();
            Panache.flush();
            moved(caller, contest, student, before, reason);
            return contest;
        });
    }

    private void moved(Caller caller, Contest contest, long student, Terms before, @Nullable String reason) {
        Terms after = StoredTerms.of(contest, student);
        Period old = contest.schedule().granted(before);
        Period own = contest.schedule().granted(after);
        String detail =
                (own.start().equals(old.start()) ? "" : "starts_at: " + old.start() + " -> " + own.start() + "; ")
                        + "ends_at: " + old.deadline() + " -> " + own.deadline() + "; time_factor: "
                        + plain(before.in(contest.id).timeFactor()) + " -> "
                        + plain(after.in(contest.id).timeFactor());
        changes.fire(new GradeChanged(
                contest.logSubject(),
                caller,
                "extension",
                reason,
                List.of(new GradeChanged.Affected(student, detail, null))));
        deadlines.fire(new DeadlinesMoving(contest, student));
    }

    public Page<ExtensionView> extensions(Caller caller, String slug, Paging paging) {
        return contests.read(caller, slug, Seat.ASSISTANT, "list extensions", contest -> {
            List<Extension> rows = Extension.<Extension>find(
                            "contestId = ?1 and id > ?2 order by id", contest.id, paging.cursorOr(0))
                    .range(0, paging.size())
                    .list();
            boolean hasWindows = hasWindows(contest);
            Map<Long, Terms> terms = StoredTerms.read(
                    contest.courseId,
                    List.of(contest.id),
                    rows.stream().map(extension -> extension.accountId).toList());
            return Page.of(rows, paging.size(), extension -> extension.id)
                    .map(extension ->
                            view(contest, extension, terms.getOrDefault(extension.accountId, Terms.NONE), hasWindows));
        });
    }

    /** Sets the student's totals rather than adding to them, so that sending it twice gives nothing twice. */
    public AdjustmentView adjust(Caller caller, String slug, String username, AdjustmentRequest request) {
        return contests.change(caller, slug, Seat.ASSISTANT, "adjust points or attempts", contest -> {
            long student = contest.student(username).id;
            if (request.points() == null && request.attempts() == null) {
                throw Refusal.invalid("Send points, attempts or both. A 0 takes back what was given.")
                        .onPages("Give points, further inputs or both. A 0 takes back what was given.");
            }
            Optional<Adjustment> before = Adjustment.current(contest.id, student);
            BigDecimal pointsBefore = before.map(old -> old.points).orElse(BigDecimal.ZERO);
            int attemptsBefore = before.map(old -> old.attempts).orElse(0);
            Adjustment adjustment = new Adjustment();
            adjustment.contestId = contest.id;
            adjustment.accountId = student;
            adjustment.points =
                    Fields.decimal("points", requireNonNullElse(request.points(), pointsBefore), "-1000000", "1000000");
            adjustment.attempts = Fields.number(
                    "attempts",
                    requireNonNullElse(request.attempts(), attemptsBefore),
                    0,
                    ContestRequest.MOST_ATTEMPTS);
            adjustment.reason = Fields.required("reason", GradeLog.reason(request.reason()));
            adjustment.givenAt = clock.instant();
            adjustment.persist();
            String detail = "points: " + plain(pointsBefore) + " -> " + plain(adjustment.points) + "; attempts: "
                    + attemptsBefore + " -> " + adjustment.attempts;
            changes.fire(new GradeChanged(
                    contest.logSubject(),
                    caller,
                    "adjustment",
                    adjustment.reason,
                    List.of(new GradeChanged.Affected(student, detail, null))));
            return view(adjustment);
        });
    }

    public Page<AdjustmentView> adjustments(Caller caller, String slug, Paging paging) {
        return contests.read(caller, slug, Seat.ASSISTANT, "list adjustments", contest -> {
            List<Adjustment> rows = Adjustment.<Adjustment>find(
                            "id > ?2 and id in (select max(a.id) from Adjustment a where a.contestId = ?1 group by a.accountId) order by id",
                            contest.id,
                            paging.cursorOr(0))
                    .range(0, paging.size())
                    .list();
            return Page.of(rows, paging.size(), adjustment -> adjustment.id).map(Concessions::view);
        });
    }

    /** Whether the caller has a time factor that changes any of their time in the contest. */
    public boolean stretchesTime(ContestView contest) {
        Allowance own = contest.yours();
        return own != null
                && own.timeFactor().compareTo(BigDecimal.ONE) != 0
                && Transactions.call(() ->
                        Contest.named(contest.slug()).filter(this::hasWindows).isPresent());
    }

    /** Programs have no windows, so a part's counts only where its inputs are handed out. */
    private boolean hasWindows(Contest contest) {
        return outlines.named(contest.slug).orElseThrow().problems().stream()
                .filter(problem -> problem.handsOutCases() && contest.modes().contains(problem.modeOfAttempts()))
                .flatMap(problem -> problem.parts().stream())
                .anyMatch(part -> part.window() != null);
    }

    private static ExtensionView view(Contest contest, Extension extension, Terms terms, boolean hasWindows) {
        Period own = contest.schedule().granted(terms);
        List<String> warnings = new ArrayList<>();
        if (!hasWindows && !contest.supervision.hasClock() && extension.timeFactor.compareTo(BigDecimal.ONE) != 0) {
            warnings.add(
                    "The time factor gives no time: it stretches the time to answer an input, and no problem here limits that."
                            + " For more time in all, give the student a later deadline.");
        }
        Integer minutes = contest.supervision.durationMinutes();
        if (minutes != null && own.start().plus(minutes, ChronoUnit.MINUTES).isAfter(own.closesAt())) {
            warnings.add("This window is shorter than the " + minutes
                    + " minutes on the clock, so the student gets less time.");
        }
        contest.revealedBy(own)
                .forEach(slug -> warnings.add("This student is shown a later revision of the hidden problem " + slug
                        + " than the rest of the contest. If that is a secret, take the extension back,"
                        + " unless they have sent work during it, which would no longer count."));
        return new ExtensionView(
                username(extension.accountId),
                own.start(),
                own.deadline(),
                own.finalDeadline(),
                extension.timeFactor,
                extension.reason,
                warnings.isEmpty() ? null : String.join(" ", warnings));
    }

    private static AdjustmentView view(Adjustment adjustment) {
        return new AdjustmentView(
                username(adjustment.accountId),
                adjustment.points,
                adjustment.attempts,
                adjustment.reason,
                adjustment.givenAt);
    }

    private static String username(long accountId) {
        return Account.<Account>findById(accountId).username;
    }

    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
