package dev.umpire.course.roster;

import static org.apache.commons.lang3.StringUtils.stripToNull;

import dev.umpire.account.Account;
import dev.umpire.course.Member;
import org.jspecify.annotations.Nullable;

/**
 * A student as a course's staff see them. What the course does not know is null.
 *
 * @param campus whether they sign in through the campus or an LMS
 * @param unconfirmed an account with this student's login that anybody may have registered; null for none
 */
public record StudentView(
        String username,
        String name,
        @Nullable String email,
        @Nullable String studentId,
        @Nullable String section,
        boolean hasPassword,
        boolean campus,
        @Nullable Unconfirmed unconfirmed) {
    /** The name is the one that was given at registration. */
    public record Unconfirmed(String username, String name) {}

    static StudentView of(Member.Named named) {
        Member member = named.member();
        Account account = named.account();
        return new StudentView(
                account.username,
                member.name,
                stripToNull(member.email),
                stripToNull(member.studentId),
                stripToNull(member.section),
                account.hasPassword(),
                account.campus,
                named.toConfirm()
                        .map(other -> new Unconfirmed(other.username, other.name))
                        .orElse(null));
    }
}
