package dev.umpire.account;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import org.jspecify.annotations.Nullable;

/**
 * The settings of accounts.
 *
 * @param adminPassword null to have a random one made
 */
public record AccountSettings(
        boolean registrationOpen, @Nullable String adminPassword, boolean resetAdminPassword) {
    /** The system property by which {@code serve --reset-admin-password} reaches the running server. */
    public static final String RESET_ADMIN_PASSWORD = "umpire.reset-admin-password";

    public static AccountSettings from(Environment environment) {
        String password = environment.text("UMPIRE_ADMIN_PASSWORD").orElse(null);
        if (password != null && !Passwords.isAcceptable(password)) {
            throw CannotStart.badSetting("UMPIRE_ADMIN_PASSWORD " + Passwords.RULE);
        }
        return new AccountSettings(
                environment.isFirstOf("UMPIRE_REGISTRATION", "open", "closed"),
                password,
                Boolean.getBoolean(RESET_ADMIN_PASSWORD));
    }
}
