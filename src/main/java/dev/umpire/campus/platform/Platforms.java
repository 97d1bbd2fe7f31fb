package dev.umpire.campus.platform;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.account.Tokens;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.SafeUrls;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What admins do with the registered LMSs. */
@Singleton
public record Platforms(Tokens tokens) {
    /** A registration. Without {@code origins}, an existing one keeps its own. */
    public record PlatformRequest(
            @Nullable String issuer,
            @Nullable String clientId,
            @Nullable List<String> deploymentIds,
            @Nullable String authorizationUrl,
            @Nullable String tokenUrl,
            @Nullable String keysUrl,
            @Nullable List<String> origins) {}

    /** A registered LMS. {@code unknownDeployment} is the last one that was refused, or null. */
    public record PlatformView(
            String name,
            String issuer,
            String clientId,
            List<String> deploymentIds,
            String authorizationUrl,
            String tokenUrl,
            String keysUrl,
            List<String> origins,
            @Nullable String unknownDeployment) {
        static PlatformView of(Platform platform) {
            return new PlatformView(
                    platform.name(),
                    platform.issuer(),
                    platform.clientId(),
                    platform.deploymentIds(),
                    platform.authorizationUrl(),
                    platform.tokenUrl(),
                    platform.keysUrl(),
                    platform.origins(),
                    platform.unknownDeployment());
        }
    }

    static final String ACTION = "manage the registered LMSs";

    private static final String STORE = """
            insert into lti_platforms as old
                (name, issuer, client_id, deployment_ids, authorization_url, token_url, keys_url, origins)
            values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (name) do update
            set (issuer, client_id, deployment_ids, authorization_url, token_url, keys_url, origins) = (
                    excluded.issuer, excluded.client_id, excluded.deployment_ids, excluded.authorization_url,
                    excluded.token_url, excluded.keys_url, excluded.origins),
                unknown_deployment = case when old.unknown_deployment <> all (excluded.deployment_ids)
                                          then old.unknown_deployment end""";

    private static final int LONGEST_ID = 255;
    private static final int MOST_LISTED = 1000;

    public List<PlatformView> list(Caller caller) {
        caller.requireAdmin(ACTION);
        return Platform.all().stream().map(PlatformView::of).toList();
    }

    public PlatformView get(Caller caller, String name) {
        caller.requireAdmin(ACTION);
        return PlatformView.of(Platform.existing(name));
    }

    public Saved<PlatformView> put(Caller caller, String name, PlatformRequest request) {
        caller.requireAdmin(ACTION);
        return Transactions.call(() -> store(name, request, true));
    }

    /** Registers an LMS, or refuses with 409 if the name is taken. */
    public PlatformView add(Caller caller, String name, PlatformRequest request) {
        caller.requireAdmin(ACTION);
        return Transactions.call(() -> store(name, request, false).value());
    }

    @Transactional(TxType.MANDATORY)
    static Saved<PlatformView> store(String name, PlatformRequest request, boolean mayReplace) {
        Transactions.lock("platforms");
        if (!mayReplace) {
            requireFree(name);
        }
        Optional<Platform> found = Platform.named(Slugs.require(name));
        String issuer = id("issuer", request.issuer());
        String clientId = id("client_id", request.clientId());
        if (Queries.exists(
                "select from lti_platforms where issuer = ?1 and client_id = ?2 and name <> ?3",
                issuer,
                clientId,
                name)) {
            throw Refusal.wrongState("An LMS with that issuer and client id is registered under another name.");
        }
        // Another LMS would take the stored user ids for those of its own people, and give them these grades.
        String inUse = "select from lms_members join lms_links using (course_id) where platform_id = ?1";
        if (found.filter(old -> !issuer.equals(old.issuer()) && Queries.exists(inUse, old.id()))
                .isPresent()) {
            throw Refusal.ofField(
                    409,
                    "issuer",
                    "cannot change while courses use this LMS. Register the new one under another name.");
        }
        Sql.execute(
                STORE,
                name,
                issuer,
                clientId,
                limited("deployment_ids", Fields.required("deployment_ids", request.deploymentIds()))
                        .map(deployment -> id("deployment_ids", deployment))
                        .distinct()
                        .toArray(String[]::new),
                url("authorization_url", request.authorizationUrl()).toString(),
                url("token_url", request.tokenUrl()).toString(),
                url("keys_url", request.keysUrl()).toString(),
                origins(requireNonNullElse(
                        request.origins(), found.map(Platform::origins).orElse(List.of()))));
        return new Saved<>(PlatformView.of(Platform.existing(name)), found.isEmpty());
    }

    static void requireFree(String name) {
        if (Platform.named(Slugs.require(name)).isPresent()) {
            throw Refusal.wrongState("An LMS is registered as " + name + " already. Choose another name.");
        }
    }

    /** Checks one of the ids that an LMS gives out. */
    public static String id(String field, @Nullable String given) {
        return Fields.line(field, Fields.required(field, given), LONGEST_ID);
    }

    private static URI url(String field, @Nullable String given) {
        String text = Fields.required(field, given).strip();
        return SafeUrls.parse(text)
                .orElseThrow(() -> Refusal.invalidField(field, SafeUrls.RULE + ", not " + Refusal.quote(text) + "."));
    }

    static String[] origins(List<String> given) {
        return limited("origins", given)
                .map(origin -> SafeUrls.originOf(url("origins", origin)))
                .distinct()
                .toArray(String[]::new);
    }

    private static Stream<String> limited(String field, List<String> given) {
        if (given.size() > MOST_LISTED) {
            throw Refusal.invalidField(field, "may list at most " + MOST_LISTED + ".");
        }
        return given.stream();
    }

    /** Unlinks its courses and ends the sessions of its launches. Accounts, seats and work stay. */
    public void delete(Caller caller, String name) {
        caller.requireAdmin(ACTION);
        Sql.executeAnywhere(
                "delete from lti_platforms where id = ?",
                Platform.existing(name).id());
        tokens.invalidateCache();
    }
}
