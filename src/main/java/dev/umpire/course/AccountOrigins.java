package dev.umpire.course;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.rosterfile.RosterRow;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of some accounts a roster made, and so who may hold a password link to them. Use it within one transaction. */
final class AccountOrigins {
    private final Map<Long, Listing> makers = new HashMap<>();
    private final Set<Long> ownCourses;

    AccountOrigins(Collection<Account> accounts, Caller caller) {
        ownCourses = Set.copyOf(Courses.idsWith(caller, Seat::isStaff));
        Panache.getSession()
                .createNativeQuery(
                        Listing.SELECT + "where m.made_here and m.account_id in (select unnest(?1))", Listing.class)
                .setParameter(1, accounts.stream().map(account -> account.id).toArray(Long[]::new))
                .list()
                .forEach(origin -> makers.put(origin.accountId(), origin));
    }

    /**
     * Call it for accounts that get a seat or work in a course: a link that was issued earlier, perhaps to another
     * course's staff, must not open that. A first link from the caller's own roster stays.
     */
    static void endEarlierLinks(List<Account> seated, long courseId, Caller caller) {
        AccountOrigins origins = new AccountOrigins(seated, caller);
        PasswordLinks.revoke(seated.stream()
                .filter(account -> account.hasPassword() || !origins.isMadeInOwn(account, courseId))
                .map(account -> account.id)
                .toList());
    }

    /** Whether a row may have it unasked: a roster made it, and no other staff hold its first link. */
    boolean mayBeSeated(Account account, long courseId) {
        return account.hasPassword() ? makers.containsKey(account.id) : isMadeInOwn(account, courseId);
    }

    /** Whether a roster made it for the person in this row. */
    boolean wasMadeFor(Account account, RosterRow row) {
        Listing maker = makers.get(account.id);
        return maker != null && maker.fits(row);
    }

    private boolean isMadeInOwn(Account account, long courseId) {
        Listing maker = makers.get(account.id);
        return maker != null && (maker.courseId() == courseId || ownCourses.contains(maker.courseId()));
    }
}
