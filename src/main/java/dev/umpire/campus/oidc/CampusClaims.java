package dev.umpire.campus.oidc;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.account.identity.Vouched;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.StoredJson;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What the provider says of a person.
 *
 * @param sources the ID token's claims, and then those of userinfo
 * @param isWhole false if userinfo could not be read, so that a missing claim says nothing
 */
record CampusClaims(OidcSettings settings, List<JsonNode> sources, boolean isWhole) {
    static JsonNode tree(String json) {
        return StoredJson.read(json, JsonNode.class);
    }

    CampusClaims with(String json) {
        return new CampusClaims(
                settings, Stream.concat(sources.stream(), Stream.of(tree(json))).toList(), isWhole);
    }

    boolean isComplete() {
        OidcSettings.RoleClaim role = settings.instructorClaim();
        return login().isPresent()
                && verifiedEmail().isPresent()
                && !name().isEmpty()
                && (role == null || values(role.name()).findAny().isPresent());
    }

    /** A claim may be one value or a list. Its name may be a path with dots, as Keycloak's {@code realm_access.roles}. */
    private Stream<String> values(String claim) {
        return sources.stream()
                .map(source -> source.has(claim) ? source.get(claim) : source.at("/" + claim.replace('.', '/')))
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(value -> value.isValueNode() && !value.isNull())
                .map(JsonNode::asText)
                .filter(text -> !text.isBlank());
    }

    /** An email is proof only if it is verified, even where it is the login. */
    private Optional<String> login() {
        return settings.loginClaim().equals("email")
                ? verifiedEmail()
                : values(settings.loginClaim()).findFirst();
    }

    /** Entra ID has {@code xms_edov} in place of {@code email_verified}. */
    private Optional<String> verifiedEmail() {
        return sources.stream()
                .filter(source -> source.path("email_verified").asBoolean()
                        || source.path("xms_edov").asBoolean())
                .map(source -> source.path("email").asText(""))
                .filter(email -> email.contains("@"))
                .findFirst();
    }

    String name() {
        return values("name")
                .findFirst()
                .orElseGet(() -> Stream.of("given_name", "family_name")
                        .flatMap(claim -> values(claim).limit(1))
                        .collect(Collectors.joining(" ")));
    }

    /** A login in the first of the allowed domains also counts without it, since that is how rosters give it. */
    List<String> keys() {
        Optional<String> shortLogin = login().filter(login -> settings.domains().indexOf(domainOf(login)) == 0)
                .map(login -> StringUtils.substringBeforeLast(login, "@"));
        return Vouched.keysOf(Stream.of(shortLogin, login(), verifiedEmail())
                .flatMap(Optional::stream)
                .toList());
    }

    private static String domainOf(String key) {
        return StringUtils.substringAfterLast(key, "@").strip().toLowerCase(Locale.ROOT);
    }

    /** Refuses with 403 somebody from outside the allowed domains. */
    void requireAdmitted() {
        List<String> domains = settings.domains();
        if (!domains.isEmpty() && keys().stream().map(CampusClaims::domainOf).noneMatch(domains::contains)) {
            throw Refusal.forbidden("Only people with a login or a verified email at " + String.join(" or ", domains)
                    + " may sign in here. The provider vouches for "
                    + (keys().isEmpty() ? "neither" : String.join(" and ", keys()))
                    + ". Sign in there with your campus account.");
        }
    }

    /** Whether the person has the instructors' claim. Empty if none is set, or if that cannot be told. */
    Optional<Boolean> instructs() {
        return Optional.ofNullable(settings.instructorClaim())
                .map(role -> values(role.name()).anyMatch(role.values()::contains))
                .filter(has -> has || isWhole);
    }
}
