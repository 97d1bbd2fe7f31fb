package dev.umpire.platform.http;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import java.util.Optional;

/** The address that browsers use, where the operator has set one. */
public final class PublicUrl {
    private static final String SETTING = "UMPIRE_PUBLIC_URL";

    private PublicUrl() {}

    /** Returns the scheme, host and port, without a slash at the end. */
    public static Optional<String> from(Environment environment) {
        return environment
                .text(SETTING)
                .map(text -> SafeUrls.anyWebAddress(text.strip())
                        .filter(url -> url.getRawPath().matches("/?") && url.getRawQuery() == null)
                        .map(SafeUrls::originOf)
                        .orElseThrow(() -> CannotStart.badSetting(
                                SETTING + " must be an address without a path, such as https://judge.example.edu, not '"
                                        + text + "'.")));
    }
}
