package dev.umpire.course;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the account that each row of a roster stands for. Use it within one transaction. */
final class RosterMatcher {
    private final Map<String, Account> byUsername;
    private final Map<String, Account> byStudentId = new HashMap<>();
    private final Map<String, Account> byLogin = new HashMap<>();
    private final Map<String, Account> byCanvasId = new HashMap<>();
    private final Map<String, Account> byEmail = new HashMap<>();
    private final Map<String, List<Account>> byName = new HashMap<>();
    private final Map<String, Account> madeElsewhereByEmail = new HashMap<>();
    private final Map<String, Account> madeElsewhereByIdAndName = new HashMap<>();

    RosterMatcher(List<RosterRow> rows, Collection<Member.Named> members, Caller caller) {
        byUsername = Account.allNamed(rows.stream()
                        .map(row -> row.username() == null ? row.email() : row.username())
                        .filter(Objects::nonNull)
                        .toList())
                .stream()
                .collect(Collectors.toMap(account -> key(account.username), account -> account));
        // Where a dropped member and a current one have the same id or email, the current one is put last and wins.
        members.stream()
                .sorted(Comparator.comparing(named -> named.member().seat))
                .forEach(named -> {
                    index(byStudentId, named.member().studentId, named);
                    index(byLogin, named.member().login, named);
                    index(byCanvasId, named.member().canvasId, named);
                    index(byEmail, named.member().email, named);
                    byName.computeIfAbsent(key(named.member().name), name -> new ArrayList<>())
                            .add(named.account());
                });
        List<RosterRow> unnamed =
                rows.stream().filter(row -> row.username() == null).toList();
        if (!unnamed.isEmpty()) {
            Set<Long> own = Set.copyOf(Courses.idsWith(caller, Seat::isStaff));
            for (Member.Named named : madeByRosters(unnamed)) {
                Member member = named.member();
                index(madeElsewhereByEmail, member.email, named);
                // Ids may be one instructor's own numbering, so they count only in that one's courses, and with the
                // name.
                if (own.contains(member.courseId) && !member.studentId.isEmpty()) {
                    index(madeElsewhereByIdAndName, member.studentId + "\n" + member.name, named);
                }
            }
        }
    }

    Optional<Account> accountOf(RosterRow row) {
        Optional<Account> known = find(byUsername, row.username()).or(() -> memberOf(row));
        if (row.username() != null) {
            return known;
        }
        return known.or(() -> find(madeElsewhereByIdAndName, row.studentId() + "\n" + row.name()))
                .or(() -> find(madeElsewhereByEmail, row.email()))
                .or(() -> find(byUsername, row.email()));
    }

    /**
     * Refuses a row that points to two members, as one does after a sheet's running numbers have moved: going by its first
     * key would hand one student's grades to another.
     */
    private Optional<Account> memberOf(RosterRow row) {
        // A login is often an address, so each is looked for among the other too.
        List<Account> found = Stream.of(
                        find(byLogin, row.login()),
                        find(byStudentId, row.studentId()),
                        find(byCanvasId, row.canvasId()),
                        find(byEmail, row.email()),
                        find(byEmail, row.login()),
                        find(byLogin, row.email()))
                .flatMap(Optional::stream)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        List<Account> namesakes = byName.getOrDefault(key(row.name()), List.of());
        if (found.size() == 1 && !namesakes.isEmpty() && !namesakes.contains(found.get(0))) {
            found.add(namesakes.get(0));
        }
        if (found.size() > 1) {
            throw Refusal.invalid(
                    "Line " + row.line() + " fits both " + found.get(0).username + " and " + found.get(1).username
                            + ", by its student id, email and name. Mend the row, or add a column of usernames. If its id is only a running number, ignore that with ?student_id_column= and no value. Nothing was changed.");
        }
        return found.stream().findFirst();
    }

    private static List<Member.Named> madeByRosters(List<RosterRow> rows) {
        List<Member> members = Panache.getSession()
                .createNativeQuery("""
                        select * from members
                        where made_here and (lower(email) in (select unnest(?1)) or lower(student_id) in (select unnest(?2)))
                        order by account_id""", Member.class)
                .setParameter(1, keys(rows, RosterRow::email))
                .setParameter(2, keys(rows, RosterRow::studentId))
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
