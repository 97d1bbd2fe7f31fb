package dev.umpire.course.roster;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Role;
import dev.umpire.course.Course;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.MembersMerging;
import dev.umpire.course.link.AccountOrigins;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Moves a student's seat, record and work in one course to another account of theirs. Callers check the rights. */
@Singleton
public final class Merges {
    record Pair(Member.Named from, Account into) {}

    private static final String RETIRE = """
            with retired as (
                update members m set made_here = false from accounts u
                where u.id = m.account_id and u.id in (select unnest(?1)) and u.password_hash is null and not u.campus
                  and not exists (select from members where account_id = u.id and seat <> 'OUTSIDER')
                returning u.id)
            select distinct id from retired""";

    private final GradeLog log;
    private final Event<MembersMerging> merging;

    Merges(GradeLog log, Event<MembersMerging> merging) {
        this.log = log;
        this.merging = merging;
    }

    /** Merges each pair. The transaction must have locked the course. */
    @Transactional(TxType.MANDATORY)
    void mergeAll(Course course, Caller caller, List<Pair> pairs, @Nullable String reason) {
        if (pairs.isEmpty()) {
            return;
        }
        Map<Long, Member> members = new HashMap<>();
        Member.<Member>list("courseId", course.id).forEach(member -> members.put(member.accountId, member));
        for (Pair pair : pairs) {
            Account account = pair.into();
            Member into = members.computeIfAbsent(account.id, id -> Member.of(course.id, id, account.name));
            if (account.role == Role.ADMIN || into.seat.isStaff() || account.anonymised) {
                throw Refusal.wrongState(account.username + " is an admin, anonymised, or on the staff of "
                        + course.slug + ", and so cannot take a student's seat.");
            }
            if (pair.from().member().conflictsWith(into)) {
                String leaving = pair.from().account().username;
                throw Refusal.wrongState(course.slug + " lists " + account.username + " as another student than "
                        + leaving + ". If they are one person, an instructor can give both records the same name, drop "
                        + leaving + ", and then merge them.");
            }
            handOver(pair.from().member(), into);
            into.persist();
        }
        List<Long> fromIds =
                pairs.stream().map(pair -> pair.from().account().id).toList();
        List<Long> intoIds = pairs.stream().map(pair -> pair.into().id).toList();
        Account.markFromRoster(pairs.stream()
                .filter(pair -> pair.from().account().fromRoster)
                .map(pair -> pair.into().id)
                .toList());
        AccountOrigins.endEarlierLinks(pairs.stream().map(Pair::into).toList(), course.id, caller);
        merging.fire(new MembersMerging(course.id, fromIds, intoIds));
        // An account that was never claimed and has no seat left must not be matched or claimed again.
        PasswordLinks.revoke(Queries.select(Long.class, RETIRE, (Object) fromIds.toArray(Long[]::new))
                .list());
        GradeLog.Subject subject = course.logSubject();
        log.addFor(fromIds, subject, caller, "merge", "The seat and the work went to another account.", reason);
        log.addFor(intoIds, subject, caller, "merge", "Took the seat and the work of another account.", reason);
    }

    /** Merges one member into an account. The transaction must have locked the course. */
    public void merge(Course course, Caller caller, Member.Named from, Account into, @Nullable String reason) {
        mergeAll(course, caller, List.of(new Pair(from, into)), reason);
    }

    /** Combines two records. A roster's data wins over what a student typed. Otherwise the account that stays wins. */
    private static void handOver(Member from, Member into) {
        boolean rostered = from.isListed() && !into.isListed();
        RosterRow first = (rostered ? from : into).asRow();
        RosterRow second = (rostered ? into : from).asRow();
        into.take(new RosterRow(
                0,
                null,
                StringUtils.defaultIfEmpty(first.login(), second.login()),
                StringUtils.defaultIfEmpty(first.name(), second.name()),
                StringUtils.defaultIfEmpty(first.email(), second.email()),
                StringUtils.defaultIfEmpty(first.studentId(), second.studentId()),
                StringUtils.defaultIfEmpty(first.section(), second.section()),
                StringUtils.defaultIfEmpty(first.canvasId(), second.canvasId())));
        // The next roster will still give the username that led to the other account.
        long named = from.namesakeId == null ? from.accountId : from.namesakeId;
        if (into.namesakeId == null && named != into.accountId) {
            into.namesakeId = named;
        }
        into.enrol();
        into.unconfirmed = false;
        into.platformId = into.platformId == null ? from.platformId : into.platformId;
        from.vacate();
        from.mergedIntoId = into.accountId;
    }
}
