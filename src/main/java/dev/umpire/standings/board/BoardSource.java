package dev.umpire.standings.board;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.umpire.account.BoardIdentity;
import dev.umpire.account.Pseudonym;
import dev.umpire.account.Role;
import dev.umpire.contest.Adjustment;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.Course;
import dev.umpire.course.Seat;
import dev.umpire.course.Sections;
import dev.umpire.course.StoredSeat;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.time.Terms;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads boards, their rules and their people from the database. It checks no rights. */
@Singleton
public record BoardSource(Problems problems, ContestOutlines contests, StoredResults results, ScoringTasks tasks) {
    /**
     * An account with its membership. It {@code consents} to showing its alias in a course by choosing to, and in a
     * contest without a course by submitting there.
     */
    private record AccountRow(
            long id,
            String username,
            @Nullable String alias,
            boolean fromRoster,
            UUID pseudonymKey,
            String role,
            @Nullable String seat,
            @Nullable Long platformId,
            @Nullable String section,
            boolean consents) {}

    private record Ownership(long accountId, long problemId) {}

    private static final String MEMBERS = """
            select u.id, u.username, u.alias, u.from_roster, u.pseudonym_key, u.role,
                   m.seat, m.platform_id, m.section, m.alias_shown
            from accounts u join members m on m.account_id = u.id and m.course_id = ?1""";

    private static final String ACCOUNTS = """
            select u.id, u.username, u.alias, u.from_roster, u.pseudonym_key, u.role,
                   null as seat, cast(null as bigint) as platform_id, null as section,
                   u.alias is not null and exists (select from submissions s
                                                   where s.contest_id = ?1 and s.participant_id = u.id) as consents
            from accounts u""";
    private static final String AMONG = " where u.id in (select unnest(?2))";

    /** Builds a board from all its stored judgements. */
    public Board load(Scope scope) {
        Setup setup = setup(scope);
        Map<Long, List<Result>> all = results.read(setup.results());
        return new Board(
                setup,
                Transactions.call(
                        () -> setup.courseId() == null ? people(setup, involved(setup, all.keySet())) : members(setup)),
                all);
    }

    /** Reads a board's rules, and refuses with 404 when there is no such course or contest. */
    public Setup setup(Scope scope) {
        return Transactions.call(() -> switch (scope.kind()) {
            case OVERALL -> Setup.overall(publishedTasks());
            case COURSE ->
                Course.named(scope.slug())
                        .map(course -> Setup.of(course, contests.in(course.id)))
                        .orElseThrow(scope::absent);
            case CONTEST ->
                contests.named(scope.slug())
                        .map(contest -> Setup.of(contest, contests.slipDaysFor(contest.round())))
                        .orElseThrow(scope::absent);
        });
    }

    /** A problem that has been hidden keeps its points in the totals, but has no cell. */
    private List<Task> publishedTasks() {
        return problems.allPublished().stream()
                .sorted(Comparator.comparing(Outline::slug))
                .map(problem -> tasks.of(
                        Slot.NO_CONTEST,
                        problem,
                        Problem.<Problem>findById(problem.problemId()).isPublic()))
                .toList();
    }

    private static Set<Long> involved(Setup setup, Set<Long> withResults) {
        Set<Long> participants = new HashSet<>(withResults);
        adjustments(setup).forEach(adjustment -> participants.add(adjustment.accountId));
        return participants;
    }

    /** Reads everybody who is or was in the board's course. */
    public List<Person> members(Setup setup) {
        return Transactions.call(() -> complete(
                setup,
                Queries.select(AccountRow.class, MEMBERS, setup.courseId()).list(),
                null));
    }

    /** Reads the given participants. For a course, it skips those who have never been in it. */
    public List<Person> people(Setup setup, Set<Long> participants) {
        String sql = (setup.courseId() == null ? ACCOUNTS : MEMBERS) + AMONG;
        long scopeId = requireNonNullElseGet(setup.courseId(), () -> setup.contestId());
        Long[] ids = participants.toArray(Long[]::new);
        return Transactions.call(() -> complete(
                setup, Queries.select(AccountRow.class, sql, scopeId, ids).list(), participants));
    }

    /** {@code ids} is null when the accounts are all of a course's. */
    private static List<Person> complete(Setup setup, List<AccountRow> accounts, @Nullable Set<Long> ids) {
        if (accounts.isEmpty()) {
            return List.of();
        }
        Map<Long, Terms> terms =
                setup.contests().isEmpty() ? Map.of() : StoredTerms.read(setup.courseId(), setup.contestIds(), ids);
        Map<Long, List<Sheet.Adjustment>> adjustments = new HashMap<>();
        for (Adjustment given : adjustments(setup)) {
            // An adjustment that only grants attempts must not put a student on the board.
            if (given.points.signum() != 0 || adjustments.containsKey(given.accountId)) {
                adjustments
                        .computeIfAbsent(given.accountId, id -> new ArrayList<>())
                        .add(new Sheet.Adjustment(given.contestId, given.givenAt, given.points));
            }
        }
        Map<Long, Set<Long>> owned = setup.scope().equals(Scope.OVERALL) ? ownedByStudents() : Map.of();
        Map<String, List<String>> sections = new HashMap<>();
        return accounts.stream()
                .map(account -> {
                    Role role = Role.valueOf(account.role());
                    Seat seat =
                            account.seat() == null ? setup.openSeat(account.id(), role) : Seat.valueOf(account.seat());
                    Pseudonym shown = shownAs(setup, account);
                    return new Person(
                            account.id(),
                            shown.id(),
                            account.username(),
                            shown.name().equals(account.username()) ? null : shown.name(),
                            new StoredSeat(seat, setup.courseId(), account.platformId() != null),
                            role,
                            sections.computeIfAbsent(requireNonNullElse(account.section(), ""), Sections::in),
                            terms.getOrDefault(account.id(), Terms.NONE),
                            adjustments.getOrDefault(account.id(), List.of()),
                            owned.getOrDefault(account.id(), Set.of()));
                })
                .toList();
    }

    private static Pseudonym shownAs(Setup setup, AccountRow account) {
        BoardIdentity identity =
                new BoardIdentity(account.username(), account.alias(), account.fromRoster(), account.pseudonymKey());
        Long course = setup.courseId();
        if (course != null) {
            return identity.inCourse(course, account.consents());
        }
        return setup.contests().isEmpty()
                ? identity.inPractice()
                : identity.inContest(setup.contests().get(0).id(), account.consents());
    }

    private static List<Adjustment> adjustments(Setup setup) {
        return setup.contests().isEmpty() ? List.of() : Adjustment.in(setup.contestIds());
    }

    /**
     * Reads the problems that students own. They were instructors once and know the solutions, so they earn nothing
     * there.
     */
    private static Map<Long, Set<Long>> ownedByStudents() {
        String sql =
                "select account_id, problem_id from owners join accounts u on u.id = account_id and role = 'STUDENT'";
        return Queries.select(Ownership.class, sql).list().stream()
                .collect(Collectors.groupingBy(
                        Ownership::accountId, Collectors.mapping(Ownership::problemId, Collectors.toSet())));
    }
}
