package dev.umpire.course.link;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.CourseWork;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/**
 * Decides who gets a link to set somebody's password. An admin gets any. Staff get one only for a student's account
 * that a roster of theirs made, that is in nobody else's course, that has no seat on any staff, and that the campus does not
 * sign in to.
 */
@Singleton
public record StudentLinks(Courses courses, PasswordLinks links, GradeLog log, CourseWork work) {
    /**
     * New links for a course's students who have no password yet.
     *
     * @param needAdmin the usernames of those for whom the caller gets none
     */
    public record CourseLinks(List<PasswordLinks.IssuedLink> joinLinks, List<String> needAdmin) {}

    /**
     * A dropped student still belongs to a course if they have work there, but not if they were only added by mistake.
     */
    private static final String IN_THE_CARE_OF = """
            select m.account_id from members m join accounts u on u.id = m.account_id
            where u.role = 'STUDENT' and not u.campus and m.account_id in (select unnest(?1))
              and (m.seat <> 'OUTSIDER' or m.made_here
                   or (m.course_id, m.account_id) in (select * from unnest(?2, ?3)))
            group by m.account_id
            having bool_or(m.made_here) and bool_and(m.course_id = any(?4) and m.seat in ('STUDENT', 'OUTSIDER'))""";

    public PasswordLinks.IssuedLink issue(Caller caller, String username, String origin) {
        return Transactions.call(() -> {
            Account account = Account.existing(username);
            if (inTheCareOf(caller, List.of(account)).isEmpty()) {
                throw Refusal.forbidden(
                        "Staff get a link only for a student's account that a roster of theirs made, that is in no other staff's course, and that does not sign in through the campus. Ask an admin for that of "
                                + account.username + ".");
            }
            Member.<Member>list("accountId", account.id)
                    .forEach(member -> record(caller, member.courseId, List.of(account)));
            return links.issue(List.of(account), origin).get(0);
        });
    }

    /** Issues links to students without a password, for when an import's answer was lost or its links have expired. */
    public CourseLinks issueMissing(Caller caller, String slug, String origin) {
        return courses.change(caller, slug, Seat.ASSISTANT, "issue links for a course", course -> {
            List<Account> waiting = Member.in(course.id, Seat.STUDENT).stream()
                    .map(Member.Named::account)
                    .filter(account -> !account.isClaimed() && !account.anonymised)
                    .toList();
            List<Account> allowed = inTheCareOf(caller, waiting);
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

    private List<Account> inTheCareOf(Caller caller, List<Account> accounts) {
        if (caller.isAdmin()) {
            return accounts;
        }
        Long[] accountIds = accounts.stream().map(account -> account.id).toArray(Long[]::new);
        List<Member.Key> worked = List.copyOf(work.of(List.of(accountIds)));
        Long[] workCourses = worked.stream().map(Member.Key::courseId).toArray(Long[]::new);
        Long[] workAccounts = worked.stream().map(Member.Key::accountId).toArray(Long[]::new);
        Long[] courses = Courses.idsWith(caller, Seat::isStaff).toArray(Long[]::new);
        Set<Long> ids =
                Set.copyOf(Queries.select(Long.class, IN_THE_CARE_OF, accountIds, workCourses, workAccounts, courses)
                        .list());
        return accounts.stream().filter(account -> ids.contains(account.id)).toList();
    }
}
