package dev.umpire.campus;

import dev.umpire.account.AccountSettings;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.campus.platform.Platform;
import dev.umpire.platform.Environment;

/**
 * The ways to sign in to this server.
 *
 * @param passwords false when only admins have one
 * @param oidc whether the campus's provider is set up
 * @param lms whether an LMS is registered
 */
public record SignInMethods(boolean passwords, boolean oidc, boolean lms) {
    public static SignInMethods of(Environment environment) {
        return new SignInMethods(
                AccountSettings.from(environment).passwordsForAll(),
                OidcSettings.from(environment).isPresent(),
                !Platform.all().isEmpty());
    }
}
