package dev.umpire.course.alias;

import dev.umpire.account.Account;
import dev.umpire.account.AccountChanged;
import dev.umpire.account.BoardIdentity;
import dev.umpire.account.Caller;
import dev.umpire.account.PublicNames;
import dev.umpire.course.Course;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An account's alias, and the courses that may show it. Their staff can tell whose it is. */
@Singleton
public record Aliases(Event<AccountChanged> changes) {
    /**
     * What others call the caller. In a request, {@code practiceName} and {@code courseNames} are ignored.
     *
     * @param alias null for none
     * @param courses the slugs of the courses that may show the alias. In a request, null means all.
     * @param practiceName the name on the overall leaderboard
     */
    public record Alias(
            @Nullable String alias,
            @Nullable List<String> courses,
            @Nullable String practiceName,
            @Nullable List<CourseName> courseNames) {}

    /** The name on one course's boards. */
    public record CourseName(String course, String title, String name) {}

    record Enrolled(Member member, Course course) {}

    public Alias get(Caller caller) {
        return Transactions.call(() -> {
            BoardIdentity identity = BoardIdentity.of(Account.findById(caller.accountId()));
            List<Enrolled> courses = coursesOf(caller);
            return new Alias(
                    identity.alias(),
                    courses.stream()
                            .filter(one -> identity.alias() == null || one.member().aliasShown)
                            .map(one -> one.course().slug)
                            .toList(),
                    identity.inPractice().name(),
                    courses.stream()
                            .map(one -> new CourseName(
                                    one.course().slug,
                                    one.course().title,
                                    identity.inCourse(one.course().id, one.member().aliasShown)
                                            .name()))
                            .toList());
        });
    }

    /** Sets the alias and the courses that show it. A null {@code shownIn} means all the caller's current courses. */
    public Alias set(Caller caller, @Nullable String alias, @Nullable List<String> shownIn) {
        Transactions.run(() -> {
            PublicNames.setAlias(caller, alias);
            List<String> own =
                    coursesOf(caller).stream().map(one -> one.course().slug).toList();
            List<String> chosen = shownIn == null ? own : shownIn;
            for (String slug : chosen) {
                if (slug == null || !own.contains(slug)) {
                    throw Refusal.invalid(
                            "You are no student of a course " + Refusal.quote(String.valueOf(slug)) + ".");
                }
            }
            // This includes courses that dropped the caller, so that enrolling them again does not reveal a newer
            // alias.
            Member.update(
                    "aliasShown = (courseId in (select id from Course where slug in ?1)) where accountId = ?2",
                    chosen,
                    caller.accountId());
        });
        changes.fire(new AccountChanged(caller.username()));
        return get(caller);
    }

    private static List<Enrolled> coursesOf(Caller caller) {
        return Queries.hql(Enrolled.class, """
                        select m, c from Member m join Course c on c.id = m.courseId
                        where m.accountId = ?1 and m.seat = ?2 order by c.id""", caller.accountId(), Seat.STUDENT)
                .list();
    }
}
