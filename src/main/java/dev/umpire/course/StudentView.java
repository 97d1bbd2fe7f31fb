package dev.umpire.course;

import dev.umpire.account.Account;
import org.jspecify.annotations.Nullable;

/** A student as a course's staff see them. What the course does not know is null. */
public record StudentView(
        String username,
        String name,
        @Nullable String email,
        @Nullable String studentId,
        @Nullable String section,

        boolean hasPassword) {
    static StudentView of(Member.Named named) {
        Member member = named.member();
        Account account = named.account();
        return new StudentView(
                account.username,
                member.name,
                known(member.email),
                known(member.studentId),
                known(member.section),
                account.passwordHash != null);
    }

    private static @Nullable String known(String text) {
        return text.isEmpty() ? null : text;
    }
}
