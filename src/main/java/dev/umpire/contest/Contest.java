package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Course;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.StoredJson;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Slot;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.LockModeType;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.annotations.BatchSize;
import org.hibernate.annotations.NaturalId;
import org.jspecify.annotations.Nullable;

/** Problems, a period, participants and scoring rules. Lock it before changing it. */
@Entity
@Table(name = "contests")
public class Contest extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    /** Goes up with every change to its {@link ContestRules}, so that all nodes read them again. */
    long version;

    @NaturalId
    public String slug;

    public String title;
    long creatorId;

    /** Null when anybody may take part. */
    public @Nullable Long courseId;

    /** Ignored in a course, whose own time zone applies. */
    String timeZone;

    Instant startsAt;
    Instant endsAt;

    @Enumerated(EnumType.STRING)
    Scoring scoring;

    int penaltyMinutes;

    /** Null when no late work is accepted, and then {@link #latePercentPerDay} is null too. */
    @Nullable
    Instant lateUntil;

    @Nullable
    BigDecimal latePercentPerDay;

    /** Null when it has no freeze. */
    @Nullable
    Instant freezeAt;

    /** Null unless that freeze has been ended. */
    @Nullable
    Instant thawedAt;

    int attempts;

    @Column(columnDefinition = "text[]")
    String[] modes;

    @Enumerated(EnumType.STRING)
    public Feedback feedback;

    boolean drills;
    boolean requireSource;

    /** Its {@link LanguageRules} as JSON. Null when it has never set any. */
    @Nullable
    String languageRules;

    @Enumerated(EnumType.STRING)
    Audience leaderboard;

    @ElementCollection
    @CollectionTable(name = "contest_problems", joinColumns = @JoinColumn(name = "contest_id"))
    @OrderColumn(name = "position")
    @BatchSize(size = 16)
    List<Listing> problems = new ArrayList<>();

    /** The problems taken off the list. Putting one back restores its grades, whatever has been published since. */
    @ElementCollection
    @CollectionTable(name = "unlisted_problems", joinColumns = @JoinColumn(name = "contest_id"))
    List<Listing> unlisted = new ArrayList<>();

    public static Optional<Contest> named(String slug) {
        return Slugs.isValid(slug)
                ? getSession().bySimpleNaturalId(Contest.class).loadOptional(slug)
                : Optional.empty();
    }

    public static Refusal absent(String slug) {
        return Refusal.notFound("There is no contest " + Refusal.quote(slug) + " that you may see.")
                .withAdvice("GET /api/v1/contests lists those.");
    }

    /** Locks the contest, or else its free slug, until the transaction ends. */
    static Optional<Contest> lock(String slug) {
        if (!Slugs.isValid(slug)) {
            return Optional.empty();
        }
        Transactions.lock("contest " + slug);
        return find("slug", slug).withLock(LockModeType.PESSIMISTIC_WRITE).firstResultOptional();
    }

    /** Returns the course's contests, ordered by start. */
    static List<Contest> in(long courseId) {
        return list("courseId = ?1 order by startsAt, endsAt, id", courseId);
    }

    /** Returns the contests that were open for anybody at some time in this interval. */
    public static List<Contest> runningBetween(Instant from, Instant to) {
        // An extension moves the late days too. The spare day covers a deadline's minute and a change of the clocks.
        String query = """
                select * from contests c
                where starts_at <= ?2
                  and greatest(ends_at, (select max(e.ends_at) from extensions e where contest_id = c.id))
                      + coalesce(late_until - ends_at, interval '0') + interval '1 day' >= ?1""";
        return Queries.select(Contest.class, query, from, to).list().stream()
                .filter(contest -> !contest.isOver(from))
                .toList();
    }

    Optional<Listing> listingOf(long problemId) {
        return among(problems, problemId);
    }

    /** The listing that the problem had when it was taken off the list. */
    Optional<Listing> formerListingOf(long problemId) {
        return among(unlisted, problemId);
    }

    private static Optional<Listing> among(List<Listing> listings, long problemId) {
        return listings.stream()
                .filter(listing -> listing.problemId == problemId)
                .findFirst();
    }

    void replaceProblems(List<Listing> next) {
        Predicate<Listing> stays = listing -> among(next, listing.problemId).isPresent();
        unlisted.removeIf(stays);
        problems.stream().filter(stays.negate()).forEach(unlisted::add);
        problems.clear();
        problems.addAll(next);
    }

    /** Whether it lists the problem without an owner's loan, and so has it only while it is public. */
    public boolean losesIfHidden(long problemId) {
        return listingOf(problemId).filter(listing -> !listing.lent).isPresent();
    }

    /** Whether one of the problem's owners listed it here, even if it has been taken off the list since. */
    public boolean wasLent(long problemId) {
        return listingOf(problemId)
                .or(() -> formerListingOf(problemId))
                .filter(listing -> listing.lent)
                .isPresent();
    }

    public boolean lists(long problemId) {
        return listingOf(problemId).isPresent();
    }

    List<String> problemSlugs() {
        return problems.stream().map(Listing::slug).toList();
    }

    /** The slugs of the hidden problems of which somebody with this period is shown a later revision than the rest. */
    List<String> revealedBy(Period own) {
        return problems.stream()
                .filter(listing -> listing.lent
                        && listing.keptRevisionId != null
                        && !listing.problem().isPublic()
                        && own.closesAt().isAfter(period().closesAt())
                        && listing.lastShown(own) != listing.lastShown(period()))
                .map(Listing::slug)
                .toList();
    }

    /** Returns the unlisted problems that any instructor may put back. A lent one needs its owner. */
    List<String> returnableSlugs() {
        return unlisted.stream()
                .filter(listing -> !listing.lent)
                .map(Listing::slug)
                .sorted()
                .toList();
    }

    Optional<Course> course() {
        return Optional.ofNullable(courseId).map(course -> Course.<Course>findById(course));
    }

    /** Gives the caller's seat here, from their stored seat in its course. */
    Seat seatOf(Caller caller, StoredSeat inCourse) {
        return (courseId == null ? storedSeat(caller.accountId()) : inCourse).heldBy(caller);
    }

    Seat seatOf(Caller caller) {
        return storedSeat(caller.accountId()).heldBy(caller);
    }

    /** Outside a course, the contest's creator is its only staff. */
    StoredSeat storedSeat(long accountId) {
        if (courseId != null) {
            return Member.storedSeat(courseId, accountId);
        }
        return StoredSeat.outsideCourses(accountId == creatorId ? Seat.INSTRUCTOR : Seat.STUDENT);
    }

    /** Whether somebody in this seat may know that the contest exists. */
    boolean isKnownTo(Seat seat) {
        return seat != Seat.OUTSIDER || courseId == null || leaderboard == Audience.PUBLIC;
    }

    boolean hasStarted(Instant now) {
        return !now.isBefore(startsAt);
    }

    /** Returns the period of students without an extension. */
    public Period period() {
        return new Period(
                startsAt,
                endsAt,
                lateUntil == null || latePercentPerDay == null ? null : new Period.Late(lateUntil, latePercentPerDay),
                course().map(Course::zone).orElseGet(() -> ZoneId.of(timeZone)),
                scoring);
    }

    /** Returns the allowance of students without an extension or adjustment. */
    public Allowance usualAllowance() {
        return allowance(Optional.empty(), Optional.empty());
    }

    public Period periodOf(long accountId) {
        return period().with(
                        Extension.of(id, accountId).map(Extension::deadline).orElse(null));
    }

    public Allowance allowanceOf(long accountId) {
        return allowance(Extension.of(id, accountId), Adjustment.current(id, accountId));
    }

    /** Gives the allowances of the students who have an extension or an adjustment, by account. */
    Map<Long, Allowance> ownAllowances() {
        Map<Long, Extension> extensions = new HashMap<>();
        Map<Long, Adjustment> adjustments = new HashMap<>();
        Extension.<Extension>list("contestId", id).forEach(given -> extensions.put(given.accountId, given));
        Adjustment.<Adjustment>list("contestId = ?1 order by id", id)
                .forEach(given -> adjustments.put(given.accountId, given));
        return Stream.concat(extensions.keySet().stream(), adjustments.keySet().stream())
                .distinct()
                .collect(Collectors.toUnmodifiableMap(
                        account -> account,
                        account -> allowance(
                                Optional.ofNullable(extensions.get(account)),
                                Optional.ofNullable(adjustments.get(account)))));
    }

    private Allowance allowance(Optional<Extension> extension, Optional<Adjustment> adjustment) {
        return Allowance.of(
                period().with(extension.map(Extension::deadline).orElse(null)),
                extension.map(given -> given.timeFactor).orElse(BigDecimal.ONE),
                attempts + adjustment.map(given -> given.attempts).orElse(0));
    }

    /** Gives the deadlines that extensions have set, by account. */
    public Map<Long, Period.OwnDeadline> ownDeadlines() {
        Map<Long, Period.OwnDeadline> deadlines = new HashMap<>();
        for (Extension extension : Extension.<Extension>list("contestId", id)) {
            Optional.ofNullable(extension.deadline()).ifPresent(own -> deadlines.put(extension.accountId, own));
        }
        return deadlines;
    }

    /** Whether it has closed for everybody. */
    boolean isOver(Instant now) {
        return now.isAfter(lastClose());
    }

    /** Whether the contest has closed for students without an extension. */
    boolean hasClosed(Instant now) {
        return now.isAfter(period().closesAt());
    }

    /** The last instant at which anybody's work is taken. */
    public Instant lastClose() {
        Period usual = period();
        return Extension.<Extension>list("contestId", id).stream()
                .map(extension -> usual.with(extension.deadline()).closesAt())
                .reduce(usual.closesAt(), BinaryOperator.maxBy(Instant::compareTo));
    }

    List<Mode> modes() {
        return Stream.of(modes).map(Mode::valueOf).toList();
    }

    public LanguageRules languageRules() {
        return languageRules == null ? LanguageRules.NONE : StoredJson.read(languageRules, LanguageRules.class);
    }

    public GradeLog.Subject logSubject() {
        return new GradeLog.Subject(courseId, id, slug);
    }

    /** Gives the log's subject for work in the contest with this id, or for practice. */
    public static GradeLog.Subject logSubject(long contestId) {
        return contestId == Slot.NO_CONTEST
                ? new GradeLog.Subject(null, null, null)
                : Contest.<Contest>findById(contestId).logSubject();
    }
}
