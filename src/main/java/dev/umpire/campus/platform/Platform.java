package dev.umpire.campus.platform;

import dev.umpire.account.identity.Vouched;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Sql;
import dev.umpire.platform.http.SafeUrls;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An LMS with which Umpire is registered. Hosted Canvas has one issuer for all schools, so the client id tells them apart.
 *
 * @param origins its addresses beside those of the URLs, such as a school's own Canvas
 * @param unknownDeployment the last deployment that sent a signed launch and is not listed, or null
 */
public record Platform(
        long id,
        String name,
        String issuer,
        String clientId,
        List<String> deploymentIds,
        String authorizationUrl,
        String tokenUrl,
        String keysUrl,
        List<String> origins,
        @Nullable String unknownDeployment) {
    /** Lists all, by name. */
    public static List<Platform> all() {
        return where("true");
    }

    public static Optional<Platform> find(long id) {
        return where("id = ?", id).stream().findFirst();
    }

    static Optional<Platform> named(String name) {
        return Slugs.isValid(name) ? where("name = ?", name).stream().findFirst() : Optional.empty();
    }

    /** Finds a platform by its name, or refuses with 404. */
    public static Platform existing(String name) {
        return named(name).orElseThrow(() -> Refusal.notFound("No LMS is registered as " + Refusal.quote(name) + "."));
    }

    public static Platform withId(long id) {
        return find(id).orElseThrow(() -> Refusal.notFound("That LMS is no longer registered."));
    }

    private static List<Platform> where(String condition, Object... values) {
        return Sql.read(
                "select * from lti_platforms where " + condition + " order by name",
                row -> new Platform(
                        row.getLong("id"),
                        row.getString("name"),
                        row.getString("issuer"),
                        row.getString("client_id"),
                        Sql.texts(row, "deployment_ids"),
                        row.getString("authorization_url"),
                        row.getString("token_url"),
                        row.getString("keys_url"),
                        Sql.texts(row, "origins"),
                        row.getString("unknown_deployment")),
                values);
    }

    /** The issuer of its people's identities. Another registration with the same issuer cannot speak for them. */
    public String identityIssuer() {
        return issuer + " " + clientId;
    }

    /** Lists the origins that belong to it. */
    public List<String> allOrigins() {
        return Stream.concat(Stream.of(issuer, authorizationUrl, tokenUrl, keysUrl), origins.stream())
                .flatMap(url -> SafeUrls.parse(url).stream())
                .map(SafeUrls::originOf)
                .distinct()
                .toList();
    }

    public boolean owns(String url) {
        return SafeUrls.parse(url)
                .map(SafeUrls::originOf)
                .filter(allOrigins()::contains)
                .isPresent();
    }

    /** Says that an address is not one of its own, and how to mend that. */
    public String disowns(String url) {
        return SafeUrls.parse(url).map(SafeUrls::originOf).orElseGet(() -> Refusal.quote(Vouched.line(url)))
                + " is no address of the LMS " + name
                + ". If it should be, an admin of Umpire can add it under Admin, LMS.";
    }
}
