package dev.umpire.web.account;

import dev.umpire.account.AccountSettings;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.platform.Environment;
import io.quarkus.qute.TemplateExtension;

/** What any template can ask about the ways to sign in, as {@code {signIn:oidc}} and so on. */
@TemplateExtension(namespace = "signIn")
final class SignInSettings {
    private SignInSettings() {}

    static boolean oidc() {
        return OidcSettings.from(Environment.system()).isPresent();
    }

    /** False when only admins have passwords. */
    static boolean passwords() {
        return AccountSettings.from(Environment.system()).passwordsForAll();
    }
}
