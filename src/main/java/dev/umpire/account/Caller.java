package dev.umpire.account;

import dev.umpire.platform.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The account behind a request, and the token or session that it used.
 *
 * @param accountRole what is stored for the account. Rights follow {@link #role}.
 * @param launch null unless the session or token stems from an LMS's launch
 */
public record Caller(
        long accountId,
        long tokenId,
        String username,
        String name,
        Role accountRole,
        @Nullable LaunchScope launch) {
    private static final String LAUNCHED =
            "You came from your LMS, which gives rights in its course only. If you have that role, sign in to Umpire itself.";

    public static Caller of(Account account, long tokenId, @Nullable LaunchScope launch) {
        return new Caller(account.id, tokenId, account.username, account.name, account.role, launch);
    }

    public Caller within(LaunchScope scope) {
        return new Caller(accountId, tokenId, username, name, accountRole, scope);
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
