package dev.umpire.course;

import dev.umpire.account.Account;
import org.jspecify.annotations.Nullable;

/**
 * A student as a course's staff see them. What the course does not know is null.
 *
 * @param unconfirmed an account with this student's login that anybody may have registered; null for none
 */
public record StudentView(
        String username,
        String name,
        @Nullable String email,
        @Nullable String studentId,
        @Nullable String section,
        boolean hasPassword,
        @Nullable Unconfirmed unconfirmed) {
    /** The name is the one that was given at registration. */
    public record Unconfirmed(String username, String name) {}

    static StudentView of(Member.Named named) {
        Member member = named.member();
        Account account = named.account();
        return new StudentView(
                account.username,
                member.name,
                known(member.email),
                known(member.studentId),
                known(member.section),
                account.hasPassword(),
                named.toConfirm()
                        .map(other -> new Unconfirmed(other.username, other.name))
                        .orElse(null));
    }

    private static @Nullable String known(String text) {
        return text.isEmpty() ? null : text;
    }
}
