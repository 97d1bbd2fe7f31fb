package dev.umpire.contest;

import dev.umpire.account.Account;
import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.contest.exam.Pauses;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.Course;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.Sections;
import dev.umpire.course.StoredSeat;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.StoredJson;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embedded;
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
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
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
    /** {@link #withholds} as SQL about the submission {@code s}. */
    public static final String WITHHOLDS = """
            (not s.by_staff and exists (select from contests w where w.id = s.contest_id and w.feedback = 'NONE'
                                        and s.submitted_at > coalesce(w.released_at, '-infinity')))""";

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

    /** Null when no late work is accepted, and then both percentages are null too. Otherwise one of them is. */
    @Nullable
    Instant lateUntil;

    @Nullable
    BigDecimal latePercentPerDay;

    @Nullable
    BigDecimal latePercentPerHour;

    int graceMinutes;

    /** Its {@link #sections()} as JSON. Null when it has none. */
    private @Nullable String sections;

    /** Its share of the course's total. Null when that is its full score. */
    @Nullable
    BigDecimal weight;

    /** The name of one of its course's categories, or null. */
    @Nullable
    String category;

    @Embedded
    public Supervision supervision = Supervision.NONE;

    /** Null when it has no freeze. */
    @Nullable
    Instant freezeAt;

    /** Null unless that freeze has been ended. */
    @Nullable
    Instant thawedAt;

    int attempts;

    /** How many programs a student may send for each problem. Null for no limit. */
    @Nullable
    Integer programs;

    @Column(columnDefinition = "text[]")
    String[] modes;

    @Enumerated(EnumType.STRING)
    public Feedback feedback;

    /** When staff last released the results, or null. It matters only to the feedback {@code NONE}. */
    public @Nullable Instant releasedAt;

    boolean drills;
    public boolean requireSource;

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

    /** Locks a contest that has been read, reads it again, and gives it a new version. */
    public void lockForChange() {
        getSession().refresh(this, LockModeType.PESSIMISTIC_WRITE);
        version++;
    }

    /** Returns the course's contests, ordered by start. */
    static List<Contest> in(long courseId) {
        return list("courseId = ?1 order by startsAt, endsAt, id", courseId);
    }

    /** Returns the contests that were open for anybody at some time in this interval. */
    public static List<Contest> runningBetween(Instant from, Instant to) {
        // An extension moves the late days too. The spare days cover a deadline's minute, a grace period and a change
        // of the clocks.
        String query = """
                select * from contests k
                where k.sections is not null or %s
                   or greatest(ends_at, (select max(e.ends_at) from extensions e where contest_id = k.id))
                      + coalesce(late_until - ends_at, interval '0') + interval '2 days' >= ?1
                order by id""".formatted(Supervision.HAS_SITTINGS);
        return Queries.select(Contest.class, query, from).list().stream()
                .filter(contest -> {
                    ContestRules.Bounds bounds = contest.bounds();
                    return !bounds.firstStart().isAfter(to) && !from.isAfter(bounds.lastClose());
                })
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

    public List<Long> problemIds() {
        return problems.stream().map(listing -> listing.problemId).toList();
    }

    /** What those problems are worth whose packages do not decide that, by slug. */
    SortedMap<String, BigDecimal> points() {
        SortedMap<String, BigDecimal> points = new TreeMap<>();
        for (Listing listing : problems) {
            Optional.ofNullable(listing.points).ifPresent(worth -> points.put(listing.slug(), worth));
        }
        return points;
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

    public Optional<Course> course() {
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

    /** Finds one of the contest's students, or refuses with 404. */
    public Account student(String username) {
        Account account = Account.existing(username);
        if (storedSeat(account.id).seat() != Seat.STUDENT) {
            throw Refusal.notFound(account.username + " is no student of " + slug + ".");
        }
        return account;
    }

    /** Whether somebody in this seat may know that the contest exists. */
    boolean isKnownTo(Seat seat) {
        return seat != Seat.OUTSIDER || courseId == null || leaderboard == Audience.PUBLIC;
    }

    /** Refuses a caller with this seat who may not know that the contest exists, or who is sitting another. */
    void requireKnown(Optional<Caller> caller, Seat seat) {
        if (!isKnownTo(seat)) {
            throw caller.isEmpty() ? Authentication.tokenNeeded() : absent(slug);
        }
        caller.ifPresent(someone -> someone.requireEntry(id));
    }

    /** Whether the usual start has come. A student may have one of their own. */
    boolean hasStarted(Instant now) {
        return !now.isBefore(startsAt);
    }

    /** Returns the period of students with no terms of their own. */
    public Period period() {
        return new Period(
                startsAt,
                endsAt,
                lateUntil == null
                        ? null
                        : new Period.Late(lateUntil, latePercentPerDay, latePercentPerHour, graceMinutes),
                course().map(Course::zone).orElseGet(() -> ZoneId.of(timeZone)),
                scoring == Scoring.ICPC);
    }

    List<SectionTimes> sections() {
        return sections == null ? List.of() : List.of(StoredJson.read(sections, SectionTimes[].class));
    }

    void setSections(List<SectionTimes> times) {
        sections = times.isEmpty() ? null : StoredJson.write(times);
    }

    public Schedule schedule() {
        return new Schedule(
                id,
                period(),
                sections().stream()
                        .collect(Collectors.toMap(
                                section -> Sections.key(section.name()),
                                section -> new Schedule.Times(section.startsAt(), section.endsAt()))),
                supervision.hasSittings() ? supervision.sittings(Pauses.in(id)) : null);
    }

    public Period periodOf(long accountId) {
        return schedule().periodOf(StoredTerms.of(this, accountId));
    }

    public Allowance allowanceOf(long accountId) {
        int extra =
                Adjustment.current(id, accountId).map(given -> given.attempts).orElse(0);
        return Allowance.of(this, schedule(), StoredTerms.of(this, accountId), extra);
    }

    /** Reads everybody's terms once, and gives any account's allowance from them. */
    public LongFunction<Allowance> allowances() {
        Schedule schedule = schedule();
        Map<Long, Terms> terms = StoredTerms.read(courseId, List.of(id), null);
        Map<Long, Integer> extras = Adjustment.extrasIn(id);
        return account ->
                Allowance.of(this, schedule, terms.getOrDefault(account, Terms.NONE), extras.getOrDefault(account, 0));
    }

    public ContestRules.Bounds bounds() {
        return ContestRules.Bounds.of(schedule()
                .possibleWindows(StoredTerms.granted(courseId, List.of(id)).values()));
    }

    /** Whether it has closed for everybody. */
    public boolean isOver(Instant now) {
        return now.isAfter(bounds().lastClose());
    }

    /** Whether the contest has closed for students without an extension. */
    boolean hasClosed(Instant now) {
        return schedule().possibleWindows(List.of()).stream().allMatch(window -> now.isAfter(window.closesAt()));
    }

    /** The time after which submissions' results are withheld from students. Null when none are. */
    @Nullable
    Instant withheldAfter() {
        return feedback.withheldAfter(releasedAt);
    }

    /** Whether the result of a student's submission from this time is withheld. */
    public boolean withholds(Instant submittedAt) {
        return feedback.withholds(releasedAt, submittedAt);
    }

    /**
     * Returns when its board and its list of problems stop being a secret, since they can help no later sitting or
     * section. Null when everybody takes part from the same start.
     */
    @Nullable
    Instant secretUntil(ContestRules.Bounds bounds) {
        if (supervision.hasSittings()) {
            return awaitsRelease() ? Instant.MAX : bounds.lastClose().plus(1, ChronoUnit.MICROS);
        }
        return bounds.firstStart().equals(bounds.lastStart()) ? null : bounds.lastStart();
    }

    boolean hidesFromOthers(ContestRules.Bounds bounds, Instant now) {
        Instant until = secretUntil(bounds);
        return until != null && now.isBefore(until);
    }

    /** Whether it has yet to release any result. */
    boolean awaitsRelease() {
        return feedback == Feedback.NONE && releasedAt == null;
    }

    /** Whether what its sittings hold must stay in the room: somebody may still sit it, or no result is out yet. */
    boolean isSealed(Instant now, Predicate<Instant> isOver) {
        return supervision.hasSittings() && (!now.isAfter(endsAt) || awaitsRelease() || !isOver.test(now));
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
