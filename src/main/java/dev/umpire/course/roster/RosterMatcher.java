package dev.umpire.course.roster;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.Role;
import dev.umpire.account.identity.Identities;
import dev.umpire.course.Courses;
import dev.umpire.course.Member;
import dev.umpire.course.MemberIdentity;
import dev.umpire.course.PersonNames;
import dev.umpire.course.Seat;
import dev.umpire.course.link.AccountOrigins;
import dev.umpire.course.rosterfile.Advice;
import dev.umpire.course.rosterfile.RosterField;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the account that each row of a roster stands for. It is valid for one transaction. */
final class RosterMatcher {
    private record Known(MemberIdentity listing, Account account) {}

    private final long courseId;
    private final Advice advice;
    private final Map<Long, Member.Named> members;
    private final AccountOrigins origins;
    private final Map<Long, Account> byNamesake = new HashMap<>();
    private final Map<Long, Known> inOwnCourses = new HashMap<>();
    private final Map<String, Account> byUsername;
    private final Map<String, Account> byStudentId = new HashMap<>();
    private final Map<String, Account> byLogin = new HashMap<>();
    private final Map<String, Account> byCanvasId = new HashMap<>();
    private final Map<String, Account> byEmail = new HashMap<>();
    private final Map<String, Account> byCampusKey = new HashMap<>();
    private final Map<String, List<Account>> byName = new HashMap<>();
    private final Map<String, Account> madeElsewhereByEmail = new HashMap<>();
    private final Map<String, Account> madeElsewhereByIdAndName = new HashMap<>();

    /** The members are keyed by account id. */
    RosterMatcher(List<RosterRow> rows, long courseId, Map<Long, Member.Named> members, Caller caller, Advice advice) {
        this.courseId = courseId;
        this.members = members;
        this.advice = advice;
        byUsername = Account.allNamed(rows.stream()
                        .map(row -> row.username() == null ? row.email() : row.username())
                        .filter(Objects::nonNull)
                        .toList())
                .stream()
                .collect(Collectors.toMap(account -> key(account.username), account -> account));
        // Where a dropped member and a current one have the same id or email, the current one is put last and wins.
        members.values().stream()
                .sorted(Comparator.comparing(named -> named.member().seat))
                .forEach(named -> {
                    Optional.ofNullable(named.member().namesakeId).ifPresent(id -> byNamesake.put(id, named.account()));
                    index(byStudentId, named.member().studentId, named);
                    index(byLogin, named.member().login, named);
                    index(byCanvasId, named.member().canvasId, named);
                    index(byEmail, named.member().email, named);
                    byName.computeIfAbsent(key(named.member().name), name -> new ArrayList<>())
                            .add(named.account());
                });
        List<RosterRow> unnamed =
                rows.stream().filter(row -> row.username() == null).toList();
        List<Member.Named> elsewhere = unnamed.isEmpty() ? List.of() : madeByRosters(unnamed);
        origins = new AccountOrigins(
                Stream.concat(byUsername.values().stream(), elsewhere.stream().map(Member.Named::account))
                        .toList(),
                caller);
        List<Long> own = Courses.idsWith(caller, Seat::isStaff);
        for (Member.Named named : elsewhere) {
            Member member = named.member();
            if (origins.mayBeSeated(named.account(), courseId)) {
                index(madeElsewhereByEmail, member.email, named);
                // Ids may be one instructor's own numbering, so they count only in that one's courses, with the name.
                if (own.contains(member.courseId) && !member.studentId.isEmpty()) {
                    index(madeElsewhereByIdAndName, member.studentId + "\n" + member.name, named);
                }
            }
        }
        findInCourses(own);
        findOnCampus(rows);
    }

    /** Finds the accounts for which the campus or an LMS has vouched with a row's login or email. */
    private void findOnCampus(List<RosterRow> rows) {
        List<Identities.Holder> holders =
                Identities.holdersOf(Stream.of(keys(rows, RosterRow::login), keys(rows, RosterRow::email))
                        .flatMap(Stream::of)
                        .toList());
        List<Account> accounts = Panache.getSession()
                .findMultiple(
                        Account.class,
                        holders.stream().map(Identities.Holder::accountId).toList());
        for (int i = 0; i < holders.size(); i++) {
            byCampusKey.putIfAbsent(holders.get(i).key(), accounts.get(i));
        }
    }

    /** A login may be given to a new student, so the names must agree. If they do not, signing in brings the seat. */
    private Optional<Account> onCampus(RosterRow row) {
        return find(byCampusKey, row.login())
                .or(() -> find(byCampusKey, row.email()))
                .filter(account -> !MemberIdentity.hasNames(row, account.name, account.username)
                        || !PersonNames.differ(String.valueOf(row.name()), account.name));
    }

    /** Finds who has each row's login in the caller's other courses, where that was claimed or confirmed. */
    private void findInCourses(List<Long> own) {
        List<MemberIdentity> known = Queries.select(
                        MemberIdentity.class,
                        MemberIdentity.SELECT + """
                        where m.course_id = any(?1) and m.course_id <> ?2 and m.seat = 'STUDENT' and m.login <> ''
                          and (u.password_hash is not null or u.campus) and (m.namesake_id is not null or not m.unconfirmed)
                          and coalesce(m.namesake_id, m.account_id) in (select unnest(?3))
                        order by m.course_id""",
                        own.toArray(Long[]::new),
                        courseId,
                        byUsername.values().stream().map(account -> account.id).toArray(Long[]::new))
                .list();
        List<Account> accounts = Panache.getSession()
                .findMultiple(
                        Account.class,
                        known.stream().map(MemberIdentity::accountId).toList());
        for (int i = 0; i < known.size(); i++) {
            inOwnCourses.put(known.get(i).namedId(), new Known(known.get(i), accounts.get(i)));
        }
    }

    /** Finds the account whose username is the row's username, or else its email. Anybody may have registered it. */
    Optional<Account> namesakeOf(RosterRow row) {
        return find(byUsername, row.username() == null ? row.email() : row.username());
    }

    /** Finds the account that is known to belong to the row's student. */
    Optional<Account> accountOf(RosterRow row) {
        Optional<Account> named = namesakeOf(row).flatMap(namesake -> holderOf(namesake, row));
        Optional<Account> found = row.username() != null
                ? named.or(() -> memberOf(row))
                : memberOf(row)
                        .or(() -> find(madeElsewhereByIdAndName, row.studentId() + "\n" + row.name()))
                        .or(() -> find(madeElsewhereByEmail, row.email())
                                .filter(account -> origins.wasMadeFor(account, row)))
                        .or(() -> named);
        found.map(account -> members.get(account.id))
                .ifPresent(member -> requireSamePerson(row, member, named.equals(found)));
        return found.or(() -> onCampus(row));
    }

    /** Finds the account of the student whom a roster means when it gives the namesake's username. */
    private Optional<Account> holderOf(Account namesake, RosterRow row) {
        Member.Named known = members.get(namesake.id);
        Member member = known == null ? null : known.member();
        boolean meansAccount = member != null && member.seat != Seat.OUTSIDER && row.namesAccount();
        if (byNamesake.containsKey(namesake.id) && !meansAccount) {
            return Optional.of(byNamesake.get(namesake.id));
        }
        if (meansAccount || namesake.role == Role.ADMIN || (member != null && !member.isUnproven())) {
            return Optional.of(namesake);
        }
        return Optional.ofNullable(inOwnCourses.get(namesake.id))
                .filter(elsewhere -> elsewhere.listing().fits(row))
                .map(Known::account)
                .or(() -> Optional.of(namesake)
                        .filter(account -> origins.mayBeSeated(account, courseId) && origins.wasMadeFor(account, row)));
    }

    /** Refuses a row that looks like a newcomer who was given a member's student id, login or email. */
    private void requireSamePerson(RosterRow row, Member.Named named, boolean byItsUsername) {
        Member member = named.member();
        boolean namesKnown = MemberIdentity.hasNames(row, member.name, named.account().username);
        boolean otherName = namesKnown && PersonNames.differ(String.valueOf(row.name()), member.name);
        boolean otherAddress =
                MemberIdentity.differ(row.login(), member.login) || MemberIdentity.differ(row.email(), member.email);
        boolean byIdAlone = !byItsUsername && byOtherKeys(row).findAny().isEmpty();
        boolean dropped = member.seat == Seat.OUTSIDER;
        boolean inUse = dropped || named.account().isClaimed();
        boolean sameId = MemberIdentity.same(row.studentId(), member.studentId)
                || MemberIdentity.same(row.canvasId(), member.canvasId);
        // A name may change, but a login may also be reissued, and a made-up username is nobody's login.
        boolean weakLogin = dropped || (member.login.isEmpty() && otherAddress);
        boolean doubtful = byIdAlone
                ? (otherName && (inUse || otherAddress)) || (!namesKnown && otherAddress && inUse)
                : otherName && (MemberIdentity.differ(row.studentId(), member.studentId) || (weakLogin && !sameId));
        if (doubtful && !member.seat.isStaff()) {
            throw Refusal.invalid("Line " + row.line() + " is ambiguous: "
                    + Refusal.quote(StringUtils.firstNonEmpty(
                            row.name(), row.login(), row.email(), row.username(), row.studentId()))
                    + " has the " + (byIdAlone ? "student id" : "login or email") + " of " + Refusal.quote(member.name)
                    + " (" + named.account().username + (dropped ? ", who was dropped" : "")
                    + "), and would get their grades. If this is somebody else, change that in the file"
                    + (byIdAlone ? ", or ignore the ids with " + advice.ignoring(RosterField.STUDENT_ID) : "")
                    + ". If it is the same person, " + (dropped ? "enrol them again and " : "")
                    + "correct the course's record of them first, or give that name in the file. Nothing was changed.");
        }
    }

    /**
     * Finds the row's member. A row that points to two is refused, as happens after a sheet's running numbers have
     * moved, since going by its first key would hand one student's grades to another.
     */
    private Optional<Account> memberOf(RosterRow row) {
        List<Account> found = Stream.concat(find(byStudentId, row.studentId()).stream(), byOtherKeys(row))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        List<Account> namesakes = byName.getOrDefault(key(row.name()), List.of());
        if (found.size() == 1 && !namesakes.isEmpty() && !namesakes.contains(found.get(0))) {
            found.add(namesakes.get(0));
        }
        if (found.size() > 1) {
            throw Refusal.invalid(
                    "Line " + row.line() + " fits both " + found.get(0).username + " and " + found.get(1).username
                            + ", by its student id, email and name. Mend the row, or add a column of usernames. If its id is only a running number, ignore that with "
                            + advice.ignoring(RosterField.STUDENT_ID) + ". Nothing was changed.");
        }
        return found.stream().findFirst();
    }

    /** Finds members by every key but the student id. A login is often an address, so both are tried as either. */
    private Stream<Account> byOtherKeys(RosterRow row) {
        return Stream.of(
                        find(byLogin, row.login()),
                        find(byCanvasId, row.canvasId()),
                        find(byEmail, row.email()),
                        find(byEmail, row.login()),
                        find(byLogin, row.email()))
                .flatMap(Optional::stream);
    }

    private static List<Member.Named> madeByRosters(List<RosterRow> rows) {
        List<Member> members = Queries.select(
                        Member.class, """
                        select * from members
                        where made_here and (lower(email) in (select unnest(?1)) or lower(student_id) in (select unnest(?2)))
                        order by account_id""", keys(rows, RosterRow::email), keys(rows, RosterRow::studentId))
                .list();
        List<Account> accounts = Panache.getSession()
                .findMultiple(
                        Account.class,
                        members.stream().map(member -> member.accountId).toList());
        return IntStream.range(0, members.size())
                .mapToObj(i -> new Member.Named(members.get(i), accounts.get(i)))
                .toList();
    }

    private static String[] keys(List<RosterRow> rows, Function<RosterRow, @Nullable String> field) {
        return rows.stream()
                .map(field)
                .map(RosterMatcher::key)
                .filter(key -> !key.isEmpty())
                .toArray(String[]::new);
    }

    private static void index(Map<String, Account> index, String text, Member.Named named) {
        if (!text.isEmpty()) {
            index.put(key(text), named.account());
        }
    }

    private static Optional<Account> find(Map<String, Account> index, @Nullable String text) {
        return Optional.ofNullable(index.get(key(text)));
    }

    private static String key(@Nullable String text) {
        return text == null ? "" : text.toLowerCase(Locale.ROOT);
    }
}
