package dev.umpire.course.roster;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Profile;
import dev.umpire.account.Role;
import dev.umpire.course.Course;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.link.AccountOrigins;
import dev.umpire.course.rosterfile.RosterFile;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Compares one roster file with one course, within one transaction. Nothing changes until {@link #apply}. */
final class RosterImport {
    /** A row with an account that exists. The member is null when the course has never had them. */
    private record Matched(
            RosterRow row, Account account, @Nullable Member member) {
        boolean isAdded() {
            return member == null || member.seat == Seat.OUTSIDER;
        }

        List<String> changes() {
            return member == null ? List.of() : member.changesBy(row);
        }
    }

    /** A row that gets a new account. The namesake is the account that already has its username, or null. */
    private record Unmatched(RosterRow row, @Nullable Account namesake) {}

    private static final int BATCH = 500;

    private final Course course;
    private final RosterFile file;
    private final Caller caller;
    private final ConfirmedAccounts confirmed;
    private final Map<Long, Member.Named> members = new LinkedHashMap<>();
    private final RosterMatcher matcher;
    private final Map<Long, Long> lines = new HashMap<>();
    private final List<RosterFile.SkippedRow> skipped;
    private final List<Matched> matched = new ArrayList<>();
    private final List<Unmatched> unmatched = new ArrayList<>();
    private final List<RosterReport.RowAccount> unverified = new ArrayList<>();
    private final Set<Long> awaitingConfirmation = new HashSet<>();
    private final List<RosterReport.RowAccount> shared = new ArrayList<>();
    private final List<Merges.Pair> handovers = new ArrayList<>();
    private final List<Profile> newAccounts = new ArrayList<>();
    private final List<Member.Named> dropped;
    private final List<Matched> added;
    private final List<RosterReport.Update> updates;
    private final int updated;

    RosterImport(Course course, RosterFile file, Caller caller, Rosters.ImportOptions options) {
        this.course = course;
        this.file = file;
        this.caller = caller;
        this.confirmed = options.confirmed();
        this.skipped = new ArrayList<>(file.skipped());
        Member.in(course.id, Seat.values()).forEach(named -> members.put(named.account().id, named));
        matcher = new RosterMatcher(file.rows(), course.id, members, caller, options.advice());
        file.rows().forEach(this::match);
        skipped.sort(Comparator.comparingLong(RosterFile.SkippedRow::line));
        if (matched.isEmpty() && unmatched.isEmpty()) {
            throw Refusal.invalid("The file lists no student: every row, from line "
                    + file.rows().get(0).line()
                    + " on, is one of the course's staff, or anonymised. Nothing was changed.");
        }
        List<String> usernames = NewUsernames.choose(unmatched.stream()
                .map(one -> one.namesake() == null ? one.row() : one.row().withoutUsername())
                .toList());
        for (int i = 0; i < unmatched.size(); i++) {
            newAccounts.add(new Profile(
                    usernames.get(i),
                    StringUtils.defaultIfEmpty(unmatched.get(i).row().name(), usernames.get(i)),
                    Role.STUDENT));
        }
        dropped = members.values().stream()
                .filter(named -> named.member().seat == Seat.STUDENT && !lines.containsKey(named.account().id))
                .filter(named -> !awaitingConfirmation.contains(named.account().id))
                .toList();
        added = matched.stream().filter(Matched::isAdded).toList();
        updates = matched.stream()
                .map(one -> new RosterReport.Update(one.row().line(), one.account().username, one.changes()))
                .filter(update -> !update.changes().isEmpty())
                .toList();
        updated = (int) matched.stream()
                .filter(one -> !one.isAdded() && !one.changes().isEmpty())
                .count();
    }

    private void match(RosterRow row) {
        Optional<Account> namesake = matcher.namesakeOf(row);
        if (namesake.isPresent() && namesake.get().anonymised) {
            requireListedOnce(row, namesake.get());
            skipped.add(new RosterFile.SkippedRow(row.line(), namesake.get().username + " was anonymised."));
            return;
        }
        Optional<Account> known = matcher.accountOf(row);
        Optional<Account> registered = namesake.filter(Account::isClaimed);
        Account account = known.or(() -> registered.filter(confirmed::includes)).orElse(null);
        if (account == null) {
            unmatched.add(new Unmatched(row, namesake.orElse(null)));
            registered.ifPresent(other -> reportUnverified(row, other));
            return;
        }
        requireListedOnce(row, account);
        Member.Named named = members.get(account.id);
        if (isStaff(account)) {
            skipped.add(new RosterFile.SkippedRow(
                    row.line(), account.username + " is on the course's staff, or an admin."));
            return;
        }
        matched.add(new Matched(row, account, named == null ? null : named.member()));
        if (named != null) {
            confirmOrReport(row, named);
        } else if (known.isPresent()) {
            shared.add(reported(row, account));
        }
    }

    /** If an unconfirmed account has the member's login, confirms that account or reports it. */
    private void confirmOrReport(RosterRow row, Member.Named named) {
        Member member = named.member();
        boolean getsLogin = member.unconfirmed
                && member.isListed()
                && member.namesakeId == null
                && StringUtils.isNotEmpty(row.login());
        Account doubted = getsLogin ? named.account() : named.toConfirm().orElse(null);
        if (doubted == null || isStaff(doubted)) {
            return;
        }
        if (!confirmed.includes(doubted)) {
            reportUnverified(row, doubted);
        } else if (doubted.id != member.accountId) {
            requireListedOnce(row, doubted);
            handovers.add(new Merges.Pair(named, doubted));
        }
    }

    /** Reports the account as unverified. If it has a seat, as from a join link, it keeps that until staff decide. */
    private void reportUnverified(RosterRow row, Account doubted) {
        unverified.add(reported(row, doubted));
        awaitingConfirmation.add(doubted.id);
    }

    private boolean isStaff(Account account) {
        Member.Named named = members.get(account.id);
        return account.role == Role.ADMIN
                || (named != null && named.member().seat.isStaff());
    }

    private void requireListedOnce(RosterRow row, Account account) {
        Long earlier = lines.put(account.id, row.line());
        if (earlier != null) {
            throw Refusal.invalid(
                    "Line " + row.line() + " and line " + earlier + " both match the account " + account.username
                            + ", by its username, student id or email. Mend or remove one. Nothing was changed.");
        }
    }

    private static RosterReport.RowAccount reported(RosterRow row, Account account) {
        return new RosterReport.RowAccount(row.line(), account.username, account.name);
    }

    /** Lists all that the import's effect depends on, apart from the file and the confirmed accounts. */
    Stream<String> state() {
        Stream<String> records = Stream.concat(
                members.values().stream()
                        .map(Member.Named::member)
                        .map(member -> member.accountId + " " + member.seat + " " + member.asRow()),
                file.rows().stream()
                        .map(row -> matcher.namesakeOf(row)
                                .map(account -> account.username)
                                .orElse("")));
        return Stream.concat(records, droppedIds().stream().map(String::valueOf));
    }

    List<Long> droppedIds() {
        return dropped.stream().map(named -> named.account().id).toList();
    }

    List<Long> returningIds() {
        return added.stream()
                .filter(one -> one.member() != null)
                .map(one -> one.account().id)
                .toList();
    }

    /** The seats that go to accounts which this import confirms, to be merged after {@link #apply}. */
    List<Merges.Pair> handovers() {
        return handovers;
    }

    /** Writes the changes, and returns the new accounts. */
    List<Account> apply(Instant now) {
        Panache.getSession().setJdbcBatchSize(BATCH);
        AccountOrigins.endEarlierLinks(added.stream().map(Matched::account).toList(), course.id, caller);
        Account.markFromRoster(matched.stream().map(one -> one.account().id).toList());
        List<Account> made = Account.insertAll(newAccounts, now);
        for (int i = 0; i < made.size(); i++) {
            Account namesake = unmatched.get(i).namesake();
            Member member = Member.of(course.id, made.get(i).id, made.get(i).name);
            member.madeHere = true;
            member.namesakeId = namesake == null ? null : namesake.id;
            member.unconfirmed = namesake != null;
            enrol(member, unmatched.get(i).row());
            member.persist();
        }
        for (Matched one : matched) {
            Member member =
                    one.member() == null ? Member.of(course.id, one.account().id, one.account().name) : one.member();
            // A row with a login or email reaches an unproven member only where another course knows them by it.
            boolean proven = member.isUnproven() && !one.row().namesAccount();
            if (member.namesakeId == null && (proven || confirmed.includes(one.account()))) {
                member.unconfirmed = false;
            }
            if (one.member() == null) {
                member.namesakeId = matcher.namesakeOf(one.row())
                        .map(account -> account.id)
                        .filter(id -> id != one.account().id)
                        .orElse(null);
            }
            enrol(member, one.row());
            member.persist();
        }
        dropped.forEach(named -> named.member().seat = Seat.OUTSIDER);
        return made;
    }

    private static void enrol(Member member, RosterRow row) {
        member.enrol();
        member.take(row);
    }

    RosterReport report(boolean dryRun, List<PasswordLinks.IssuedLink> links) {
        return new RosterReport(
                dryRun,
                unmatched.size() + added.size(),
                updated,
                matched.size() - added.size() - updated,
                dropped.size(),
                skipped.size(),
                links,
                updates,
                dropped.stream().map(named -> named.account().username).toList(),
                IntStream.range(0, unmatched.size())
                        .mapToObj(i -> new RosterReport.RowAccount(
                                unmatched.get(i).row().line(),
                                newAccounts.get(i).username(),
                                newAccounts.get(i).name()))
                        .toList(),
                unverified,
                shared,
                skipped,
                file.columns());
    }
}
