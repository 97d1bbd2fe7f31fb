package dev.umpire.course;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/**
 * Decides who gets a link to set somebody's password. An admin gets any. Staff get one only for a student's account
 * that a roster of theirs made, that is in nobody else's course, and that has no seat on any staff.
 */
@Singleton
public final class StudentLinks {
    /**
     * New links for a course's students who have no password yet.
     *
     * @param needAdmin the usernames of those for whom the caller gets none
     */
    public record CourseLinks(List<PasswordLinks.IssuedLink> joinLinks, List<String> needAdmin) {}

    /** Somebody who was dropped is still in a course if they have work there, and not if they were added by a slip. */
    private static final String IN_THE_CARE_OF = """
            select m.account_id from members m join accounts u on u.id = m.account_id
            where u.role = 'STUDENT' and m.account_id in (select unnest(:accounts))
              and (m.seat <> 'OUTSIDER' or m.made_here
                   or exists (select from (select participant_id, contest_id from attempts
                                           union all select participant_id, contest_id from submissions) a
                              join contests k on k.id = a.contest_id
                              where a.participant_id = m.account_id and k.course_id = m.course_id))
            group by m.account_id
            having bool_or(m.made_here) and bool_and(m.course_id = any(:courses) and m.seat in ('STUDENT', 'OUTSIDER'))""";

    private final Courses courses;
    private final PasswordLinks links;
    private final GradeLog log;

    StudentLinks(Courses courses, PasswordLinks links, GradeLog log) {
        this.courses = courses;
        this.links = links;
        this.log = log;
    }

    public PasswordLinks.IssuedLink issue(Caller caller, String username, String origin) {
        return Transactions.call(() -> {
            Account account = Account.existing(username);
            if (entrusted(caller, List.of(account)).isEmpty()) {
                throw Refusal.forbidden(
                        "Staff get a link only for a student's account that a roster of theirs made, and that is in no other staff's course. Ask an admin for that of "
                                + account.username + ".");
            }
            Member.<Member>list("accountId", account.id)
                    .forEach(member -> record(caller, member.courseId, List.of(account)));
            return links.issue(List.of(account), origin).get(0);
        });
    }

    /** For when an import's answer was lost, or its links have expired. */
    public CourseLinks issueMissing(Caller caller, String slug, String origin) {
        return courses.change(caller, slug, Seat.ASSISTANT, "issue links for a course", course -> {
            List<Account> waiting = Member.in(course.id, Seat.STUDENT).stream()
                    .map(Member.Named::account)
                    .filter(account -> !account.hasPassword() && !account.anonymised)
                    .toList();
            List<Account> allowed = entrusted(caller, waiting);
            Set<Account> served = Set.copyOf(allowed);
            record(caller, course.id, allowed);
            return new CourseLinks(
                    links.issue(allowed, origin),
                    waiting.stream()
                            .filter(account -> !served.contains(account))
                            .map(account -> account.username)
                            .toList());
        });
    }

    private void record(Caller caller, long courseId, List<Account> accounts) {
        log.addFor(
                accounts.stream().map(account -> account.id).toList(),
                new GradeLog.Subject(courseId, null, null),
                caller,
                "password_link",
                "A link to set the password was issued.",
                null);
    }

    private static List<Account> entrusted(Caller caller, List<Account> accounts) {
        if (caller.isAdmin()) {
            return accounts;
        }
        Set<Long> ids = Set.copyOf(Panache.getSession()
                .createNativeQuery(IN_THE_CARE_OF, Long.class)
                .setParameter(
                        "accounts", accounts.stream().map(account -> account.id).toArray(Long[]::new))
                .setParameter("courses", Courses.idsWith(caller, Seat::isStaff).toArray(Long[]::new))
                .list());
        return accounts.stream().filter(account -> ids.contains(account.id)).toList();
    }
}
