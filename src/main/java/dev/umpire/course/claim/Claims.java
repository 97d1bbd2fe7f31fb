package dev.umpire.course.claim;

import dev.umpire.account.Account;
import dev.umpire.account.Role;
import dev.umpire.account.identity.Identities;
import dev.umpire.account.identity.Vouched;
import dev.umpire.course.Course;
import dev.umpire.course.Member;
import dev.umpire.course.roster.NewUsernames;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds or makes the account of a person whom an issuer vouches for. */
@Singleton
@Transactional(TxType.MANDATORY)
public final class Claims {
    /** What an LMS says of a person beyond their email. It counts only against the roster of that one course. */
    public record InCourse(long courseId, String login, String studentId) {}

    /**
     * The accounts that a roster made for these keys. Staff can edit the record of an account that they made, so once it
     * has other courses, their records or its username must agree.
     */
    private static final String MADE_FOR = """
            with given (keys, course, login, student_id) as not materialized (select ?::text[], ?::bigint, ?::text[], ?::text[])
            select u.id from given, accounts u join members made on made.account_id = u.id and made.made_here
            where u.role = 'STUDENT' and not u.campus and not u.anonymised
              and (lower(made.login) = any(keys) or lower(made.email) = any(keys)
                   or made.course_id = course and (lower(made.login) = any(given.login) or lower(made.student_id) = any(given.student_id)))
              and (lower(u.username) in (select split_part(unnest(keys), '@', 1)) or not exists (
                   select from members m where m.account_id = u.id and not m.made_here and m.seat <> 'OUTSIDER'
                      and not (lower(m.login) = any(keys) or lower(m.email) = any(keys))))
            order by made.course_id = course desc, u.password_hash is null, made.seat = 'OUTSIDER', u.id""";

    private final InstantSource clock;

    Claims(InstantSource clock) {
        this.clock = clock;
    }

    /**
     * Attaches a new identity to the account that is known to be the person's, if there is one. For the campus's
     * provider, that also ends the account's password and tokens: staff who held its link may have set them.
     *
     * @param course null for the campus's provider
     */
    public Optional<Account> claim(Vouched person, @Nullable InCourse course) {
        Optional<Account> vouched = vouchedFor(person).stream().findFirst();
        Optional<Account> found;
        if (person.byLms()) {
            // An LMS ends no password, so it must bring no course to staff who may have set one.
            found = vouched.or(() -> madeFor(person.keys(), course).stream()
                    .filter(account -> !account.hasPassword())
                    .findFirst());
        } else {
            // A launch that came first has left such an account alone, though that has the person's work.
            List<Account> rostered = madeFor(person.keys(), null);
            found = vouched.map(other -> !isOnlyLaunched(other)
                            ? other
                            : rostered.stream()
                                    .filter(Account::hasPassword)
                                    .findFirst()
                                    .orElse(other))
                    .or(() -> rostered.stream().findFirst());
        }
        found.ifPresent(account -> {
            Identities.attach(person, account, clock.instant());
            if (!person.byLms() && account.hasPassword()) {
                account.replacePassword(null, null);
            }
        });
        return found;
    }

    /** Lists the accounts for which other issuers have vouched with one of the person's keys, and that this one may claim. */
    public List<Account> vouchedFor(Vouched person) {
        return Identities.holdersOf(person.keys()).stream()
                .map(holder -> Account.<Account>findById(holder.accountId()))
                .filter(account -> person.byLms() || (account.role != Role.ADMIN && !isRegistered(account)))
                .filter(account -> !Identities.hasFrom(account, person.issuer()))
                .toList();
    }

    private static boolean isOnlyLaunched(Account account) {
        return account.role == Role.STUDENT
                && !account.hasPassword()
                && Identities.of(account.id).stream().allMatch(Identities.Identity::lms);
    }

    private static boolean isRegistered(Account account) {
        return account.hasPassword() && Member.count("accountId = ?1 and madeHere", account.id) == 0;
    }

    /** Makes an account for a person who has none, and attaches their identity. */
    public Account makeAccount(Vouched person) {
        Account account = insert(person.keys(), person.name());
        Identities.attach(person, account, clock.instant());
        return account;
    }

    private Account insert(List<String> keys, String name) {
        RosterRow row = new RosterRow(0, null, keys.isEmpty() ? null : keys.get(0), name, null, null, null, null);
        Optional<Account> made = Optional.empty();
        for (int number = 1; made.isEmpty(); number++) {
            String username = NewUsernames.candidate(row, number);
            made = Account.insertUnlessTaken(username, name.isEmpty() ? username : name, clock.instant());
        }
        return made.get();
    }

    /** Lists the accounts that rosters made for these keys, and that nobody has signed in to. */
    public List<Account> waitingFor(List<String> keys) {
        return madeFor(keys, null).stream()
                .filter(account -> !account.hasPassword())
                .toList();
    }

    private static List<Account> madeFor(List<String> keys, @Nullable InCourse course) {
        return Sql.list(
                        MADE_FOR,
                        row -> row.getLong(1),
                        keys.toArray(String[]::new),
                        course == null ? 0 : course.courseId(),
                        asKeys(course == null ? "" : course.login()),
                        asKeys(course == null ? "" : course.studentId()))
                .stream()
                .map(id -> Account.<Account>findById(id))
                .toList();
    }

    private static String[] asKeys(String text) {
        return Vouched.keysOf(List.of(text)).toArray(String[]::new);
    }

    /**
     * Returns the account of the person with this campus login or email. If they have not signed in yet, the course gets
     * one that waits for them.
     */
    public Account expect(Course course, String loginOrEmail) {
        List<String> keys = Vouched.keysOf(List.of(loginOrEmail));
        boolean isEmail = RosterRow.isEmail(loginOrEmail);
        if (!isEmail && !Account.isUsername(loginOrEmail)) {
            throw Refusal.invalid(Refusal.quote(loginOrEmail) + " is neither a campus login nor an email.");
        }
        return Identities.holdersOf(keys).stream()
                .findFirst()
                .map(holder -> Account.<Account>findById(holder.accountId()))
                .or(() -> waitingFor(keys).stream()
                        .filter(account -> Member.find(course.id, account.id).isPresent())
                        .findFirst())
                .orElseGet(() -> {
                    Account made = insert(keys, loginOrEmail);
                    Member member = Member.ensure(course.id, made);
                    member.madeHere = true;
                    member.login = isEmail ? "" : loginOrEmail;
                    member.email = isEmail ? loginOrEmail : "";
                    return made;
                });
    }
}
