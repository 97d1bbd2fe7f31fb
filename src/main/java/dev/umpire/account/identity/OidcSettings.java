package dev.umpire.account.identity;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import dev.umpire.platform.http.SafeUrls;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The settings of campus sign-in.
 *
 * @param clientSecret null for a public client
 * @param domains in lower case; empty to admit everybody whom the provider knows
 * @param instructorClaim null when the provider gives nobody a role
 */
public record OidcSettings(
        String issuer,
        String clientId,
        @Nullable String clientSecret,
        List<String> scopes,
        String loginClaim,
        List<String> domains,
        @Nullable RoleClaim instructorClaim) {
    /** A claim, and the values of which it must hold one. */
    public record RoleClaim(String name, List<String> values) {}

    private static final String PREFIX = "UMPIRE_OIDC_";

    /** Empty when campus sign-in is off. */
    public static Optional<OidcSettings> from(Environment environment) {
        Optional<String> issuer = environment.text(PREFIX + "ISSUER").map(String::strip);
        Optional<String> clientId =
                environment.text(PREFIX + "CLIENT_ID").map(String::strip).filter(id -> !id.isEmpty());
        if (issuer.isPresent() != clientId.isPresent()) {
            throw CannotStart.badSetting("Campus sign-in needs both UMPIRE_OIDC_ISSUER and UMPIRE_OIDC_CLIENT_ID.");
        }
        return issuer.map(address -> new OidcSettings(
                checked(address),
                clientId.orElseThrow(),
                environment.text(PREFIX + "CLIENT_SECRET").orElse(null),
                words("openid " + environment.text(PREFIX + "SCOPES").orElse("profile email")),
                environment
                        .text(PREFIX + "LOGIN_CLAIM")
                        .orElse("preferred_username")
                        .strip(),
                domains(environment.text(PREFIX + "DOMAINS").orElse("")),
                environment
                        .text(PREFIX + "INSTRUCTOR_CLAIM")
                        .map(OidcSettings::roleClaim)
                        .orElse(null)));
    }

    private static String checked(String issuer) {
        if (SafeUrls.parse(issuer).filter(url -> url.getRawQuery() == null).isEmpty()) {
            throw CannotStart.badSetting("UMPIRE_OIDC_ISSUER " + SafeUrls.RULE + ", not '" + issuer + "'.");
        }
        return issuer;
    }

    private static List<String> words(String text) {
        return Stream.of(StringUtils.split(text, ", \t")).distinct().toList();
    }

    private static List<String> domains(String text) {
        List<String> domains = words(text.toLowerCase(Locale.ROOT));
        if (!domains.stream().allMatch(domain -> domain.matches("[a-z0-9][a-z0-9.-]*"))) {
            throw CannotStart.badSetting(
                    "UMPIRE_OIDC_DOMAINS must list domains, such as example.edu,cs.example.edu, not '" + text + "'.");
        }
        return domains;
    }

    /** The values are split at semicolons, since a directory's group names hold commas. */
    private static RoleClaim roleClaim(String text) {
        String name = StringUtils.substringBefore(text, "=").strip();
        List<String> values = Stream.of(StringUtils.split(StringUtils.substringAfter(text, "="), ';'))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
        if (name.isEmpty() || values.isEmpty()) {
            throw CannotStart.badSetting(
                    "UMPIRE_OIDC_INSTRUCTOR_CLAIM must be a claim and its value, such as groups=faculty, not '" + text
                            + "'.");
        }
        return new RoleClaim(name, values);
    }

    /** Leaves the secret out. */
    @Override
    public String toString() {
        return issuer;
    }
}
