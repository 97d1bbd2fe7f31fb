package dev.umpire.campus.launch;

import static java.util.Objects.requireNonNull;

import com.nimbusds.oauth2.sdk.ResponseMode;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import dev.umpire.account.Caller;
import dev.umpire.account.LaunchScope;
import dev.umpire.account.Sessions;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.call.CallThreads;
import dev.umpire.campus.call.IdTokens;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.course.CourseChanged;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** The protocol of a launch, and its state from the first request to the session. */
@Singleton
public final class Launches {
    /** What an LMS sends to begin a launch. A parameter that it leaves out is empty. */
    public record Initiation(
            String issuer, String clientId, String deploymentId, String loginHint, String messageHint) {}

    /** A launch that has begun, and the LMS's address to send the browser to. */
    public record Begun(Ticket ticket, URI authorization) {}

    /** The time from the first request to the LMS's answer. */
    public static final Duration TO_FINISH = Duration.ofMinutes(10);

    /** How long the page in the LMS's frame works. */
    private static final Duration TO_ENTER = Duration.ofHours(1);

    private final CallThreads threads = new CallThreads("lti", "The LMS");
    private final StoredLaunches stored;
    private final IdTokens idTokens;
    private final Arrivals arrivals;
    private final Sessions sessions;
    private final Event<CourseChanged> changes;
    private final RateLimit starts;

    Launches(
            StoredLaunches stored,
            IdTokens idTokens,
            Arrivals arrivals,
            Sessions sessions,
            Event<CourseChanged> changes,
            RateLimits limits) {
        this.stored = stored;
        this.idTokens = idTokens;
        this.arrivals = arrivals;
        this.sessions = sessions;
        this.changes = changes;
        this.starts = limits.create("launches from this address", 4000, Duration.ofMillis(100));
    }

    public Begun begin(List<Platform> registered, Initiation asked, String address, String origin) {
        Platform platform = platformOf(registered, asked);
        starts.take(address);
        Ticket ticket = new Ticket(Secrets.of(24), Secrets.of(24));
        String nonce = Secrets.of(24);
        stored.add(ticket, platform, nonce, TO_FINISH);
        AuthenticationRequest.Builder request = new AuthenticationRequest.Builder(
                        ResponseType.IDTOKEN,
                        new com.nimbusds.oauth2.sdk.Scope("openid"),
                        new ClientID(platform.clientId()),
                        URI.create(origin + Lti.LAUNCH))
                .endpointURI(URI.create(platform.authorizationUrl()))
                .responseMode(ResponseMode.FORM_POST)
                .prompt(new com.nimbusds.openid.connect.sdk.Prompt(com.nimbusds.openid.connect.sdk.Prompt.Type.NONE))
                .state(new State(ticket.state()))
                .nonce(new Nonce(nonce))
                .loginHint(asked.loginHint());
        if (!asked.messageHint().isEmpty()) {
            request.customParameter("lti_message_hint", asked.messageHint());
        }
        return new Begun(ticket, request.build().toURI());
    }

    private static Platform platformOf(List<Platform> registered, Initiation asked) {
        if (asked.issuer().isEmpty() || asked.loginHint().isEmpty()) {
            throw Refusal.malformed(
                    "A launch needs the parameters iss and login_hint. Open Umpire by its link in your LMS.");
        }
        List<Platform> fitting = registered.stream()
                .filter(platform -> platform.issuer().equals(asked.issuer()))
                .filter(platform ->
                        asked.clientId().isEmpty() || platform.clientId().equals(asked.clientId()))
                .toList();
        List<Platform> chosen = fitting.size() == 1
                ? fitting
                : fitting.stream()
                        .filter(platform -> platform.deploymentIds().contains(asked.deploymentId()))
                        .toList();
        if (chosen.size() != 1) {
            throw Refusal.forbidden(
                    (fitting.isEmpty() ? "No LMS is" : "Several LMSs are") + " registered with the issuer "
                            + Refusal.quote(asked.issuer()) + " and the client id " + Refusal.quote(asked.clientId())
                            + ". An admin of Umpire can look under Admin, LMS.");
        }
        return chosen.get(0);
    }

    /**
     * Checks the LMS's answer and lets the person arrive. That works once for each launch.
     *
     * @param error what the LMS sent in place of a token
     * @return whether the launch leads straight into a course
     */
    public CompletableFuture<Boolean> accept(List<Platform> registered, String state, String token, String error) {
        return threads.run(() -> {
            StoredLaunches.Pending pending = stored.pending(state);
            if (token.isEmpty()) {
                throw Refusal.forbidden("The LMS did not sign you in: "
                        + StringUtils.defaultIfEmpty(Vouched.line(error), "it sent no token")
                        + ". Load its page again.");
            }
            Platform platform = StoredLaunches.among(registered, pending.platformId());
            String claims = idTokens.check(
                            token,
                            platform.issuer(),
                            platform.clientId(),
                            URI.create(platform.keysUrl()),
                            pending.nonce())
                    .toJSONString();
            LaunchMessage message = LaunchMessage.read(claims);
            requireDeployed(platform, message.deployment());
            message.requireUsable();
            return arrive(platform, message, arrival -> stored.accept(state, claims, arrival, TO_ENTER))
                                    .courseId()
                            != null
                    && !message.wantsChoice();
        });
    }

    private static void requireDeployed(Platform platform, String deployment) {
        if (!platform.deploymentIds().contains(deployment)) {
            String shown = Vouched.line(deployment);
            Sql.executeAnywhere(
                    "update lti_platforms set unknown_deployment = nullif(?, '') where id = ?", shown, platform.id());
            throw IdTokens.refusal("Its deployment " + Refusal.quote(shown) + " is not registered for "
                    + platform.name() + ". An admin of Umpire can allow it under Admin, LMS");
        }
    }

    private Arrivals.Arrival arrive(Platform platform, LaunchMessage message, Consumer<Arrivals.Arrival> store) {
        Arrivals.Arrival arrival = Transactions.call(() -> {
            Arrivals.Arrival arrived = arrivals.arrive(platform, message);
            store.accept(arrived);
            return arrived;
        });
        Optional.ofNullable(arrival.changed()).ifPresent(changes::fire);
        return arrival;
    }

    /** Gives a launch that {@link #accept} has just taken a new secret for a page to carry, in place of its cookie. */
    public Ticket ticketFor(String state) {
        Ticket ticket = new Ticket(state, Secrets.of(24));
        stored.replaceSecret(ticket);
        return ticket;
    }

    /** Returns an accepted launch. If its course has been linked since, the person now arrives there. */
    public Launch resume(List<Platform> registered, Ticket ticket) {
        return arrived(stored.accepted(registered, ticket.state(), ticket.secret()));
    }

    /** Returns an accepted launch to the person who made it, once they are signed in. */
    public Launch resume(Caller caller, String state) {
        Launch launch = stored.accepted(Platform.all(), state, null);
        String own = "select 1 from identities where issuer = ? and subject = ? and account_id = ?";
        if (Sql.read(
                        own,
                        found -> true,
                        launch.platform().identityIssuer(),
                        launch.message().subject(),
                        caller.accountId())
                .isEmpty()) {
            throw Refusal.forbidden(
                    "This launch is not from " + caller.username() + ". Open Umpire from your LMS again.");
        }
        return arrived(launch);
    }

    private Launch arrived(Launch launch) {
        if (launch.course() != null) {
            return launch;
        }
        arrive(launch.platform(), launch.message(), arrival -> stored.move(launch.state(), arrival));
        return stored.accepted(List.of(launch.platform()), launch.state(), null);
    }

    /**
     * Opens the launch's one session. A browser that is signed in to that account keeps its own session, or else the courses
     * of its earlier launches from this LMS.
     */
    public Optional<Sessions.Session> enter(Launch launch, Optional<Caller> visitor) {
        boolean first = stored.markEntered(launch.state());
        Optional<Caller> same =
                visitor.filter(caller -> caller.accountId() == launch.caller().accountId());
        if (!first && same.isEmpty()) {
            throw StoredLaunches.gone();
        }
        if (same.filter(caller -> !caller.isLaunched()).isPresent()) {
            return Optional.empty();
        }
        LaunchScope scope = requireNonNull(launch.caller().launch());
        List<Long> earlier = same.map(Caller::launch)
                .filter(other -> other.platformId() == scope.platformId())
                .map(LaunchScope::courses)
                .orElse(List.of());
        return Optional.of(sessions.openForLaunch(launch.caller().within(scope.with(earlier))));
    }
}
