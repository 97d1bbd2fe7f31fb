package dev.umpire.standings.board;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.contest.Audience;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import dev.umpire.platform.Refusal;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Rules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One leaderboard in memory. One thread at a time may change it, while any number read it. */
public final class Board {
    /** The two are one and the same unless something is withheld. */
    private record Tables(Setup setup, RankTable live, RankTable shown) {}

    private final Map<Long, List<Result>> results = new HashMap<>();
    private final Map<Long, Person> people = new ConcurrentHashMap<>();
    private final Map<String, Person> byUsername = new ConcurrentHashMap<>();
    private final Map<String, Person> byAlias = new ConcurrentHashMap<>();
    private volatile Tables tables;

    /** The results are by account, in any order. */
    public Board(Setup setup, Collection<Person> people, Map<Long, List<Result>> results) {
        people.forEach(this::remember);
        results.forEach((account, own) -> this.results.put(account, Result.merge(List.of(), own)));
        tables = build(setup);
    }

    public Setup setup() {
        return tables.setup();
    }

    /** Ranks everybody anew if the rules have changed. Readers keep the old tables meanwhile. */
    public void configure(Setup setup) {
        Tables old = tables;
        boolean sameRules = setup.live().equals(old.setup().live())
                && setup.shown().equals(old.setup().shown());
        tables = sameRules ? new Tables(setup, old.live(), old.shown()) : build(setup);
    }

    private Tables build(Setup setup) {
        RankTable live = new RankTable(setup.live(), rowsOf(people.keySet(), setup.live()));
        return new Tables(
                setup,
                live,
                setup.shown().equals(setup.live())
                        ? live
                        : new RankTable(setup.shown(), rowsOf(people.keySet(), setup.shown())));
    }

    /** False when the person must be read before a result is taken in. Outside courses, the first brings their alias. */
    public boolean knows(long accountId) {
        return people.containsKey(accountId) && (setup().courseId() != null || results.containsKey(accountId));
    }

    /** Takes in people as they are now, and results that may be new, known or outdated. */
    public void update(Collection<Person> changedPeople, Map<Long, List<Result>> news) {
        Set<Long> changed = new HashSet<>();
        for (Person person : changedPeople) {
            if (!person.equals(people.get(person.id()))) {
                remember(person);
                changed.add(person.id());
            }
        }
        news.forEach((account, own) -> {
            List<Result> known = results.getOrDefault(account, List.of());
            List<Result> merged = Result.merge(known, own);
            if (!merged.equals(known)) {
                results.put(account, merged);
                changed.add(account);
            }
        });
        if (!changed.isEmpty()) {
            Stream.of(tables.live(), tables.shown()).distinct().forEach(table -> {
                List<Row> fresh = rowsOf(changed, table.rules());
                synchronized (table) {
                    table.update(changed, fresh);
                }
            });
        }
    }

    private void remember(Person person) {
        Person old = people.put(person.id(), person);
        byUsername.put(key(person.username()), person);
        Optional.ofNullable(person.alias()).ifPresent(alias -> byAlias.put(key(alias), person));
        if (old != null) {
            byUsername.remove(key(old.username()), old);
            Optional.ofNullable(old.alias()).ifPresent(alias -> byAlias.remove(key(alias), old));
        }
    }

    private List<Row> rowsOf(Set<Long> accounts, Rules rules) {
        List<Row> rows = new ArrayList<>();
        for (Long account : accounts) {
            Person person = people.get(account);
            if (person != null) {
                Row.of(person, results.getOrDefault(account, List.of()), rules).ifPresent(rows::add);
            }
        }
        return rows;
    }

    /** Refuses a caller who may not see it. */
    public BoardView viewFor(Optional<Caller> caller) {
        Tables now = tables;
        Setup setup = now.setup();
        Seat seat = caller.map(someone -> seatOf(someone, setup)).orElse(Seat.OUTSIDER);
        if (setup.audience().includes(seat)) {
            return new BoardView(
                    this,
                    setup,
                    seat.isStaff() ? now.live() : now.shown(),
                    new Viewer(caller.map(Caller::accountId).orElse(0L), seat.isStaff()));
        }
        if (caller.isEmpty()) {
            throw Authentication.tokenNeeded();
        }
        throw seat == Seat.OUTSIDER
                ? setup.scope().absent()
                : Refusal.notFound("The leaderboard of " + setup.scope().slug() + " is for its staff only."
                        + (setup.contests().stream()
                                        .anyMatch(contest ->
                                                contest.round().schedule().sittings() != null)
                                ? " No student sees it before everybody has sat it."
                                : ""));
    }

    /** Empty for a board that is for staff. */
    BoardView audienceView() {
        Tables now = tables;
        RankTable table = now.setup().audience() == Audience.STAFF
                ? new RankTable(new Rules(now.setup().shown().ranking(), List.of()), List.of())
                : now.shown();
        return new BoardView(this, now.setup(), table, new Viewer(0, false));
    }

    /** For an account that the board has listed. */
    String publicIdOf(long accountId) {
        return requireNonNull(people.get(accountId)).publicId();
    }

    private Seat seatOf(Caller caller, Setup setup) {
        Person member = people.get(caller.accountId());
        StoredSeat stored = setup.courseId() == null
                ? StoredSeat.outsideCourses(setup.openSeat(caller.accountId(), caller.role()))
                : member == null ? StoredSeat.NONE : member.stored();
        return stored.heldBy(caller);
    }

    /** Whom the viewer may call by this name. */
    Optional<Person> named(String name, Viewer viewer) {
        return Optional.ofNullable(byUsername.get(key(name)))
                .filter(person -> viewer.nameOf(person).equals(person.username()))
                .or(() -> Optional.ofNullable(byAlias.get(key(name))));
    }

    Stream<Person> students() {
        return people.values().stream().filter(person -> person.seat() == Seat.STUDENT);
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
