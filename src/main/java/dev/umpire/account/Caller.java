package dev.umpire.account;

import static java.util.Objects.requireNonNull;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RequestOrigin;
import org.jspecify.annotations.Nullable;

/**
 * The account behind a request, and the token or session that it used.
 *
 * @param accountRole what is stored for the account. Rights follow {@link #role}.
 * @param launch null unless the session or token stems from an LMS's launch
 * @param exam null unless they are sitting an exam
 */
public record Caller(
        long accountId,
        long tokenId,
        String username,
        String name,
        Role accountRole,
        @Nullable LaunchScope launch,
        RequestOrigin origin,
        @Nullable ExamScope exam) {
    private static final String LAUNCHED =
            "You came from your LMS, which gives rights in its course only. If you have that role, sign in to Umpire itself.";

    /** The holder of a token, apart from any request. */
    public Caller(
            long accountId,
            long tokenId,
            String username,
            String name,
            Role accountRole,
            @Nullable LaunchScope launch) {
        this(accountId, tokenId, username, name, accountRole, launch, RequestOrigin.UNKNOWN, null);
    }

    public static Caller of(Account account, long tokenId, @Nullable LaunchScope launch) {
        return new Caller(account.id, tokenId, account.username, account.name, account.role, launch);
    }

    public Caller within(LaunchScope scope) {
        return new Caller(accountId, tokenId, username, name, accountRole, scope, origin, exam);
    }

    Caller in(RequestOrigin request, @Nullable ExamScope sitting) {
        return new Caller(accountId, tokenId, username, name, accountRole, launch, request, sitting);
    }

    /** Whether no exam keeps the caller from the contest with this id, which is null for practice. */
    public boolean mayEnter(@Nullable Long contestId) {
        return exam == null || (contestId != null && exam.contestIds().contains(contestId));
    }

    /** Refuses with 403 unless the caller {@link #mayEnter}. */
    public void requireEntry(@Nullable Long contestId) {
        if (!mayEnter(contestId)) {
            throw requireNonNull(exam).shut();
        }
    }

    /** Whether no exam keeps the caller from the problem. */
    public boolean mayOpen(long problemId) {
        return exam == null || exam.problemIds().contains(problemId);
    }

    /** A launch gives the student role, whatever the account's own. */
    public Role role() {
        return launch == null ? accountRole : Role.STUDENT;
    }

    public boolean isLaunched() {
        return launch != null;
    }

    public boolean isAdmin() {
        return role() == Role.ADMIN;
    }

    /** Admins are instructors too. */
    public boolean isInstructor() {
        return role() != Role.STUDENT;
    }

    public void requireInstructor(String action) {
        if (!isInstructor()) {
            throw Refusal.forbidden("Only an instructor may " + action + ". "
                    + (isLaunched() ? LAUNCHED : "An admin can give you that role."));
        }
    }

    public void requireAdmin(String action) {
        if (!isAdmin()) {
            throw Refusal.forbidden("Only an admin may " + action + ". "
                    + (isLaunched() ? LAUNCHED : "Your role is " + role().label() + "."));
        }
    }

    Profile profile() {
        return new Profile(username, name, role());
    }

    /** The participant that stands for this account alone. Attempts and results belong to a participant. */
    public long participantId() {
        return accountId;
    }
}
