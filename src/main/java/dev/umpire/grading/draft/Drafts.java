package dev.umpire.grading.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Anonymising;
import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Participation;
import dev.umpire.course.Seat;
import dev.umpire.grading.program.Programs;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ShownRevision;
import dev.umpire.scoring.Slot;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps one draft for each account, problem, contest and language. Only its author can read it. */
@Singleton
public record Drafts(Programs programs, Admissions admissions, InstantSource clock) {

    /**
     * A draft to save.
     *
     * @param savedAt that of the draft on which it is based; null to replace whatever is stored
     */
    public record DraftRequest(
            @Nullable String language,
            @Nullable String source,
            @Nullable String savedAt) {}

    public record DraftView(String language, String source, Instant savedAt) {}

    private record Place(Outline problem, @Nullable Long contestId) {}

    private static final String OWN = "account_id = ? and problem_id = ? and coalesce(contest_id, 0) = ?";

    /** A page may always replace what it saved itself, since the answer to that may have been lost. */
    private static final String SAVE = """
            insert into drafts as d values (?, ?, ?::bigint, ?, ?, ?, ?)
            on conflict (account_id, problem_id, coalesce(contest_id, 0), language)
            do update set source = excluded.source, saved_at = excluded.saved_at, editor = excluded.editor
            where d.saved_at = coalesce(?::timestamptz, d.saved_at) or d.editor = excluded.editor""";

    /** Lists the caller's drafts, newest first. */
    public List<DraftView> list(Caller caller, Programs.Destination destination) {
        Place place = place(caller, destination);
        return Sql.read(
                "select * from drafts where " + OWN + " order by saved_at desc, language",
                row -> new DraftView(
                        row.getString("language"),
                        new String(row.getBytes("source"), UTF_8),
                        requireNonNull(Sql.instant(row, "saved_at"))),
                caller.accountId(),
                place.problem().problemId(),
                requireNonNullElse(place.contestId(), Slot.NO_CONTEST));
    }

    /**
     * Replaces the draft in one language, or refuses with 412 if another has been saved since the one that it is based on.
     *
     * @param editor names the open page that sends it; null for the API
     */
    public DraftView save(
            Caller caller, Programs.Destination destination, DraftRequest request, @Nullable String editor) {
        Place place = place(caller, destination);
        String language = Programs.language(place.problem(), request.language()).code();
        String source = requireNonNullElse(request.source(), "");
        byte[] bytes = source.getBytes(UTF_8);
        if (bytes.length > place.problem().codeLimit()) {
            throw Refusal.tooLarge("The draft", place.problem().codeLimit());
        }
        Instant basedOn = request.savedAt() == null ? null : Instants.in(null).read("saved_at", request.savedAt());
        String page = editor == null ? null : Fields.line("editor", editor, 64);
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        long problemId = place.problem().problemId();
        if (Sql.executeAnywhere(
                        SAVE, caller.accountId(), problemId, place.contestId(), language, bytes, now, page, basedOn)
                == 0) {
            throw new Refusal(412, "A newer draft has been saved elsewhere, so this one was not.", null)
                    .withCode("draft_changed")
                    .withAdvice("Leave saved_at out to replace it.");
        }
        return new DraftView(language, source, now);
    }

    /** A contest's draft can be neither written before its student begins, nor read while their work there is shut. */
    private Place place(Caller caller, Programs.Destination destination) {
        ShownRevision shown = programs.problem(caller, destination);
        Instant now = clock.instant();
        Admissions.Claim claim = Transactions.call(() -> admissions.claim(caller, shown, destination.contest(), now))
                .orElse(null);
        if (claim == null) {
            caller.requireEntry(null);
            return new Place(shown.outline(), null);
        }
        Participation own = claim.participation();
        Optional<Refusal> obstacle = claim.seat().isStaff()
                ? Optional.empty()
                : own.knowsProblems(now) ? own.obstacleToOwnWork(caller, now) : own.obstacleToWork(caller, now);
        if (obstacle.isPresent()) {
            throw obstacle.get();
        }
        if (claim.seat() == Seat.OUTSIDER
                || !claim.contest().lists(shown.outline().problemId())) {
            throw Refusal.notFound("You have no work on " + destination.slug() + " in " + claim.contest().slug + ".");
        }
        return new Place(shown.outline(), claim.contest().id);
    }

    void erase(@Observes Anonymising event) {
        Sql.execute("delete from drafts where account_id = ?", event.accountId());
    }
}
