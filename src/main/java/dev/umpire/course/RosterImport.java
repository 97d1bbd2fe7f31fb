package dev.umpire.course;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Profile;
import dev.umpire.account.Role;
import dev.umpire.course.rosterfile.RosterFile;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One roster file set against one course. Making it changes nothing. Use it within one transaction. */
final class RosterImport {
    /** A row with an account that exists. The member is null when the course has never had them. */
    private record Matched(
            RosterRow row, Account account, @Nullable Member member) {
        boolean isAdded() {
            return member == null || member.seat == Seat.OUTSIDER;
        }
    }

    private static final int BATCH = 500;

    private final Course course;
    private final RosterFile file;
    private final List<RosterFile.SkippedRow> skipped;
    private final List<Matched> matched = new ArrayList<>();
    private final List<RosterRow> unmatched = new ArrayList<>();
    private final List<Profile> newAccounts = new ArrayList<>();
    private final List<Member.Named> dropped;
    private final List<Long> returningIds;
    private final List<RosterReport.Update> updates;
    private final int rejoinedOrJoined;

    RosterImport(Course course, RosterFile file, Caller caller) {
        this.course = course;
        this.file = file;
        this.skipped = new ArrayList<>(file.skipped());
        Map<Long, Member.Named> members = new LinkedHashMap<>();
        Member.in(course.id, Seat.values()).forEach(named -> members.put(named.account().id, named));
        Set<Long> listed = match(members, new RosterMatcher(file.rows(), members.values(), caller));
        if (matched.isEmpty() && unmatched.isEmpty()) {
            throw Refusal.invalid("The file lists no student: every row, from line "
                    + file.rows().get(0).line() + " on, is one of the course's staff. Nothing was changed.");
        }
        List<String> usernames = NewUsernames.choose(unmatched);
        for (int i = 0; i < unmatched.size(); i++) {
            newAccounts.add(new Profile(
                    usernames.get(i),
                    StringUtils.defaultIfEmpty(unmatched.get(i).name(), usernames.get(i)),
                    Role.STUDENT));
        }
        dropped = members.values().stream()
                .filter(named -> named.member().seat == Seat.STUDENT && !listed.contains(named.account().id))
                .toList();
        returningIds = matched.stream()
                .filter(one -> one.isAdded() && one.member() != null)
                .map(one -> one.account().id)
                .toList();
        rejoinedOrJoined = (int) matched.stream().filter(Matched::isAdded).count();
        updates = matched.stream()
                .filter(one -> !one.isAdded())
                .map(one -> new RosterReport.Update(
                        one.row().line(),
                        one.account().username,
                        requireNonNull(one.member()).changesBy(one.row())))
                .filter(update -> !update.changes().isEmpty())
                .toList();
    }

    /** Gives the ids of the accounts that the file lists. */
    private Set<Long> match(Map<Long, Member.Named> members, RosterMatcher matcher) {
        Map<Long, Long> lines = new HashMap<>();
        for (RosterRow row : file.rows()) {
            Account account = matcher.accountOf(row).orElse(null);
            if (account == null) {
                unmatched.add(row);
                continue;
            }
            Long earlier = lines.put(account.id, row.line());
            if (earlier != null) {
                throw Refusal.invalid(
                        "Line " + row.line() + " and line " + earlier + " both match the account " + account.username
                                + ", by its username, student id or email. Mend or remove one. Nothing was changed.");
            }
            Member.Named known = members.get(account.id);
            if (account.role == Role.ADMIN
                    || (known != null && known.member().seat.isStaff())) {
                skipped.add(new RosterFile.SkippedRow(
                        row.line(), account.username + " is on the course's staff, or an admin."));
            } else {
                matched.add(new Matched(row, account, known == null ? null : known.member()));
            }
        }
        skipped.sort(Comparator.comparingLong(RosterFile.SkippedRow::line));
        return lines.keySet();
    }

    List<Long> droppedIds() {
        return dropped.stream().map(named -> named.account().id).toList();
    }

    List<Long> returningIds() {
        return returningIds;
    }

    /** Gives the accounts that it made. */
    List<Account> apply(Instant now) {
        Panache.getSession().setJdbcBatchSize(BATCH);
        List<Account> made = Account.insertAll(newAccounts, now);
        for (int i = 0; i < made.size(); i++) {
            add(made.get(i), unmatched.get(i), true);
        }
        for (Matched one : matched) {
            Member member = one.member();
            if (member == null) {
                add(one.account(), one.row(), false);
            } else {
                enrol(member, one.row());
            }
        }
        dropped.forEach(named -> named.member().seat = Seat.OUTSIDER);
        return made;
    }

    private void add(Account account, RosterRow row, boolean madeHere) {
        Member member = Member.of(course.id, account.id, account.name);
        member.madeHere = madeHere;
        enrol(member, row);
        member.persist();
    }

    private static void enrol(Member member, RosterRow row) {
        member.seat = Seat.STUDENT;
        member.take(row);
    }

    RosterReport report(boolean dryRun, List<PasswordLinks.IssuedLink> links) {
        List<Matched> newcomers =
                matched.stream().filter(one -> one.member() == null).toList();
        Set<Long> rosterMade = Set.copyOf(Panache.getSession()
                .createNativeQuery(
                        "select account_id from members where made_here and account_id in (select unnest(?1))",
                        Long.class)
                .setParameter(1, newcomers.stream().map(one -> one.account().id).toArray(Long[]::new))
                .list());
        return new RosterReport(
                dryRun,
                unmatched.size() + rejoinedOrJoined,
                updates.size(),
                matched.size() - rejoinedOrJoined - updates.size(),
                dropped.size(),
                skipped.size(),
                links,
                updates,
                dropped.stream().map(named -> named.account().username).toList(),
                IntStream.range(0, unmatched.size())
                        .mapToObj(i -> new RosterReport.RowAccount(
                                unmatched.get(i).line(),
                                newAccounts.get(i).username(),
                                newAccounts.get(i).name()))
                        .toList(),
                accounts(newcomers, id -> !rosterMade.contains(id)),
                accounts(newcomers, rosterMade::contains),
                skipped,
                file.columns());
    }

    private static List<RosterReport.RowAccount> accounts(List<Matched> rows, Predicate<Long> wanted) {
        return rows.stream()
                .filter(one -> wanted.test(one.account().id))
                .map(one -> new RosterReport.RowAccount(one.row().line(), one.account().username, one.account().name))
                .toList();
    }
}
