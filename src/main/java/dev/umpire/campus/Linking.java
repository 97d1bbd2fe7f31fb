package dev.umpire.campus;

import dev.umpire.account.Account;
import dev.umpire.account.AccountChanged;
import dev.umpire.account.Caller;
import dev.umpire.account.LaunchScope;
import dev.umpire.account.Role;
import dev.umpire.account.Sessions;
import dev.umpire.account.Tokens;
import dev.umpire.account.identity.Identities;
import dev.umpire.account.identity.Vouched;
import dev.umpire.course.Member;
import dev.umpire.course.claim.Claims;
import dev.umpire.course.claim.SeatMoves;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Makes one account of two, for a person who has proved both. */
@Singleton
public final class Linking {
    private static final Logger LOG = Logger.getLogger(Linking.class);

    private final Claims claims;
    private final SeatMoves seats;
    private final Sessions sessions;
    private final Tokens tokens;
    private final Event<AccountChanged> changes;

    Linking(Claims claims, SeatMoves seats, Sessions sessions, Tokens tokens, Event<AccountChanged> changes) {
        this.claims = claims;
        this.seats = seats;
        this.sessions = sessions;
        this.tokens = tokens;
        this.changes = changes;
    }

    /** Links the caller's campus sign-in to an account whose password they have just given, and opens a session there. */
    @Transactional(TxType.MANDATORY)
    public Sessions.Session intoProved(Caller caller, Account proved, String browser) {
        Caller holder = Tokens.lockHolder(caller.tokenId());
        join(Account.findById(holder.accountId()), Account.findById(proved.id), holder.launch());
        return sessions.open(proved, Sessions.USUAL_LIFETIME, browser);
    }

    /**
     * Gives the identities and seats of one account to another. Call {@link #announce} after the commit.
     *
     * @param launch null unless only a launch has proved {@code from}. Then only what that proves is moved.
     */
    @Transactional(TxType.MANDATORY)
    public void join(Account from, Account into, @Nullable LaunchScope launch) {
        if (from.id == into.id) {
            return;
        }
        if (launch == null && standsAlone(from)) {
            throw Refusal.wrongState(from.username
                    + " has a password, problems or the admin role, so it cannot become part of " + into.username
                    + ". Nothing was changed. A course's staff can merge the two in their course.");
        }
        if (launch != null && from.role.compareTo(into.role) > 0 && !hasOtherWayIn(from, launch)) {
            throw Refusal.wrongState(
                    from.username + " has the role " + from.role.label()
                            + ", which a launch cannot hand on. Nothing was changed. Ask an admin to give that role to your other account first.");
        }
        seats.move(from, into, launch == null ? member -> true : provedBy(launch, from));
        Identities.move(from, into, launch == null ? null : launch.platformId());
    }

    private static boolean standsAlone(Account account) {
        return account.hasPassword()
                || account.role == Role.ADMIN
                || Queries.exists("select from owners where account_id = ?1", account.id);
    }

    private static boolean hasOtherWayIn(Account account, LaunchScope launch) {
        String others = """
                select from identities where account_id = ?1
                  and (platform_id is null or platform_id in (select id from lti_platforms where id <> ?2))""";
        return account.hasPassword() || Queries.exists(others, account.id, launch.platformId());
    }

    /** A launch proves the seats that its LMS gave. If the account has no other way in, it also proves those that it reaches, and those from an earlier registration. */
    private static Predicate<Member> provedBy(LaunchScope launch, Account account) {
        boolean onlyWayIn = !hasOtherWayIn(account, launch);
        return member -> Objects.equals(member.platformId, launch.platformId())
                || (onlyWayIn
                        && (member.platformId != null || member.storedSeat().isWithin(launch)));
    }

    /** Whether the account has nothing that the launch does not prove. */
    @Transactional(TxType.MANDATORY)
    public static boolean provesWhole(LaunchScope launch, Account account) {
        return account.role == Role.STUDENT
                && !standsAlone(account)
                && !hasOtherWayIn(account, launch)
                && Member.<Member>list("accountId", account.id).stream().allMatch(provedBy(launch, account));
    }

    /** Takes over the seats of the accounts that rosters have made for these keys. */
    public void gatherSeats(List<String> keys, Caller caller) {
        gather(
                () -> claims.waitingFor(keys),
                waiting -> seats.move(waiting, Account.findById(caller.accountId()), member -> true));
    }

    /** Takes over the other student accounts that the person could have claimed, such as one that a launch has made. */
    public void gatherAccounts(Vouched person, Caller caller) {
        gather(
                () -> claims.vouchedFor(person).stream()
                        .filter(other -> other.role == Role.STUDENT)
                        .toList(),
                other -> join(Account.findById(other.id), Account.findById(caller.accountId()), null));
    }

    /** An account that cannot move is left to its staff. */
    private static void gather(Supplier<List<Account>> others, Consumer<Account> move) {
        for (Account other : Transactions.call(others::get)) {
            try {
                Transactions.run(() -> move.accept(other));
            } catch (Refusal refusal) {
                LOG.debugf("%s keeps its seats: %s", other.username, refusal.getMessage());
            }
        }
    }

    /** Lets this node's caches and boards see a committed change to an account's seats, role or sessions. */
    public void announce(Caller caller) {
        tokens.invalidateCache();
        changes.fire(new AccountChanged(caller.username()));
    }

    public List<Identities.Identity> identitiesOf(Caller caller) {
        return Transactions.call(() -> Identities.of(caller.accountId()));
    }

    /** Finds an account with a password that has one of the caller's campus logins or emails, and so may be theirs. */
    public Optional<String> lookalikeOf(Caller caller) {
        String sql = """
                select u.username from identities i, unnest(i.keys) key, accounts u
                where i.account_id = ? and u.password_hash is not null and not u.campus
                  and lower(u.username) in (key, split_part(key, '@', 1)) limit 1""";
        return Sql.read(sql, row -> row.getString(1), caller.accountId()).stream()
                .findFirst();
    }
}
