package dev.umpire.account;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The settings of accounts.
 *
 * @param passwordsForAll false when only admins sign in with a password
 * @param adminPassword null to have a random one made
 */
public record AccountSettings(
        boolean registrationOpen,
        boolean passwordsForAll,
        @Nullable String adminPassword,
        boolean resetAdminPassword) {
    /** The system property by which {@code serve --reset-admin-password} reaches the running server. */
    public static final String RESET_ADMIN_PASSWORD = "umpire.reset-admin-password";

    public static AccountSettings from(Environment environment) {
        String password = environment.text("UMPIRE_ADMIN_PASSWORD").orElse(null);
        if (password != null && !Passwords.isAcceptable(password)) {
            throw CannotStart.badSetting("UMPIRE_ADMIN_PASSWORD " + Passwords.RULE);
        }
        boolean passwordsForAll = environment.isFirstOf("UMPIRE_PASSWORDS", "all", "admins");
        return new AccountSettings(
                environment.isFirstOf("UMPIRE_REGISTRATION", "open", "closed") && passwordsForAll,
                passwordsForAll,
                password,
                Boolean.getBoolean(RESET_ADMIN_PASSWORD));
    }

    /** Refuses with 403 to let a password into this account, if only admins have them. */
    void requirePasswordsFor(Account account) {
        if (!passwordsForAll && account.role != Role.ADMIN) {
            throw Refusal.forbidden(
                            "Only admins sign in with a password here. Sign in through your campus or your LMS.")
                    .withAdvice("In a terminal, use umpire login --browser.");
        }
    }
}
