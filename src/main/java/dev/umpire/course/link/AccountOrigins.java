package dev.umpire.course.link;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.Courses;
import dev.umpire.course.MemberIdentity;
import dev.umpire.course.Seat;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Queries;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells which roster made an account, and so who may hold a password link to it. It is valid for one transaction. */
public final class AccountOrigins {
    private final Map<Long, MemberIdentity> makers = new HashMap<>();
    private final Set<Long> ownCourses;

    public AccountOrigins(Collection<Account> accounts, Caller caller) {
        ownCourses = Set.copyOf(Courses.idsWith(caller, Seat::isStaff));
        String sql = MemberIdentity.SELECT + "where m.made_here and m.account_id in (select unnest(?1))";
        Object ids = accounts.stream().map(account -> account.id).toArray(Long[]::new);
        Queries.select(MemberIdentity.class, sql, ids).list().forEach(origin -> makers.put(origin.accountId(), origin));
    }

    /**
     * Revokes the password links of accounts that get a seat or work in a course, since another course's staff may hold
     * them. A first link from the caller's own roster stays valid.
     */
    public static void endEarlierLinks(List<Account> seated, long courseId, Caller caller) {
        AccountOrigins origins = new AccountOrigins(seated, caller);
        PasswordLinks.revoke(seated.stream()
                .filter(account -> account.isClaimed() || !origins.isMadeInOwn(account, courseId))
                .map(account -> account.id)
                .toList());
    }

    /**
     * Whether a row may get the account without confirmation: a roster made it, and no other staff hold its first link.
     */
    public boolean mayBeSeated(Account account, long courseId) {
        return account.isClaimed() ? makers.containsKey(account.id) : isMadeInOwn(account, courseId);
    }

    /** Whether a roster made the account for the person in this row. */
    public boolean wasMadeFor(Account account, RosterRow row) {
        MemberIdentity maker = makers.get(account.id);
        return maker != null && maker.fits(row);
    }

    private boolean isMadeInOwn(Account account, long courseId) {
        MemberIdentity maker = makers.get(account.id);
        return maker != null && (maker.courseId() == courseId || ownCourses.contains(maker.courseId()));
    }
}
