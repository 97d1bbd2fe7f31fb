package dev.umpire.testing.campus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.function.Failable;

/** An LTI 1.3 platform with one course, in the manner of Canvas or of Moodle. It runs on another site than the server. */
public final class TestLms implements AutoCloseable {
    public enum Manner {
        CANVAS,
        MOODLE
    }

    public static final String SPEC = "https://purl.imsglobal.org/spec/";
    public static final String CLAIM = SPEC + "lti/claim/";
    public static final String GRADES = SPEC + "lti-ags/claim/endpoint";
    public static final String MEMBERS = SPEC + "lti-nrps/claim/namesroleservice";
    public static final String DEPLOYMENT = "7:deployment";
    public static final ObjectMapper JSON = new ObjectMapper();

    static final String LOGIN_HINT = "{\"user\": 7}";

    private static final AtomicInteger MADE = new AtomicInteger();
    private static final RSAKey USUAL_KEY = newKey("first");

    public final String name = "lms" + MADE.incrementAndGet();
    public final String clientId = "client-" + name;
    public final String contextId = "context-" + name;
    public final List<LmsUser> people = new CopyOnWriteArrayList<>();
    public final LmsServices services = new LmsServices(this);
    public final LmsGradebook gradebook = new LmsGradebook(this);
    public final LmsSite site = new LmsSite(this);

    /** The path of every request that it has had. */
    public final List<String> requests = new CopyOnWriteArrayList<>();

    public volatile RSAKey key = USUAL_KEY;

    final String tool;

    private final Manner manner;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public TestLms(Manner manner, URI umpire) {
        this.manner = manner;
        tool = umpire.getScheme() + "://" + umpire.getAuthority();
        // Otherwise each answer with a body waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = Uncheck.get(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
        server.setExecutor(threads);
        server.createContext("/", exchange -> answer(exchange).send(exchange));
        server.start();
    }

    public static RSAKey newKey(String id) {
        return Failable.call(() -> new RSAKeyGenerator(2048).keyID(id).generate());
    }

    private LmsAnswer answer(HttpExchange exchange) {
        String path = exchange.getRequestURI().getPath();
        requests.add(path);
        try {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (path.equals("/keys")) {
                return new LmsAnswer(200, new JWKSet(key).toString());
            }
            return path.matches("/token|/members|/lineitems.*")
                    ? services.answer(exchange, body)
                    : site.answer(exchange, body);
        } catch (Exception | AssertionError e) {
            return new LmsAnswer(500, e.toString());
        }
    }

    boolean isCanvas() {
        return manner == Manner.CANVAS;
    }

    boolean isStudent(String id) {
        return people.stream()
                .anyMatch(user -> user.id().equals(id) && user.roles().contains(LmsUser.ROLE + "#Learner"));
    }

    public String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** All of Canvas's schools have one issuer, which is not their address. */
    public String issuer() {
        return isCanvas() ? "https://canvas.example" : origin();
    }

    public ObjectNode registration() {
        ObjectNode body = JSON.createObjectNode()
                .put("issuer", issuer())
                .put("client_id", clientId)
                .put("authorization_url", origin() + "/auth")
                .put("token_url", origin() + "/token")
                .put("keys_url", origin() + "/keys");
        body.putArray("deployment_ids").add(DEPLOYMENT);
        return body;
    }

    public TestLms register(Client admin) {
        admin.send("PUT", "lti/platforms/" + name, registration().toString()).expect(201);
        return this;
    }

    public TestLms link(Client admin, Classroom room) {
        admin.send("PUT", room.path() + "/lms", Client.json("platform", name, "context_id", contextId))
                .expect(200);
        return this;
    }

    public LmsUser enrol(LmsUser user) {
        people.add(user);
        return user;
    }

    /** Makes a column, as a teacher does with an assignment. */
    public String addColumn() {
        return gradebook.add(JSON.createObjectNode().put("label", "Homework").put("scoreMaximum", 10));
    }

    /** Moodle does not know Canvas's variable, and leaves it as it is. */
    String sectionsOf(LmsUser user) {
        return isCanvas() && user.section() != null
                ? JSON.createArrayNode().add(user.section()).toString()
                : "$com.instructure.User.sectionNames";
    }

    /** The claims of a launch of the course's own link. */
    public ObjectNode claims(LmsUser user) {
        ObjectNode claims = JSON.createObjectNode()
                .put("iss", issuer())
                .put("aud", clientId)
                .put("sub", user.id())
                .put("iat", Instant.now().getEpochSecond())
                .put("exp", Instant.now().getEpochSecond() + 3600)
                .put("name", user.name())
                .put("email", user.email())
                .put(CLAIM + "version", "1.3.0")
                .put(CLAIM + "message_type", "LtiResourceLinkRequest")
                .put(CLAIM + "deployment_id", DEPLOYMENT)
                .put(CLAIM + "target_link_uri", tool + "/lti/launch");
        user.roles().forEach(claims.putArray(CLAIM + "roles")::add);
        claims.putObject(CLAIM + "context").put("id", contextId).put("title", "Algorithms in " + name);
        claims.putObject(CLAIM + "resource_link").put("id", "link1");
        claims.putObject(CLAIM + "custom").put("sections", sectionsOf(user));
        claims.putObject(CLAIM + "lis").put("person_sourcedid", user.studentId());
        if (!isCanvas()) {
            claims.putObject(CLAIM + "ext").put("user_username", user.login());
        }
        services.scopes.forEach(
                claims.putObject(GRADES).put("lineitems", gradebook.address("")).putArray("scope")::add);
        if (services.scopes.contains(LmsServices.NRPS)) {
            claims.putObject(MEMBERS).put("context_memberships_url", origin() + "/members");
        }
        return claims;
    }

    /** The claims of a launch of an assignment. Its column is null if it has none. */
    public ObjectNode claims(LmsUser user, String contest, String column) {
        ObjectNode claims = claims(user);
        claims.withObjectProperty(CLAIM + "custom").put("contest", contest);
        claims.withObjectProperty(GRADES).put("lineitem", column);
        return claims;
    }

    public ObjectNode choosing(LmsUser user) {
        ObjectNode claims = claims(user).put(CLAIM + "message_type", "LtiDeepLinkingRequest");
        claims.remove(CLAIM + "resource_link");
        claims.putObject(SPEC + "lti-dl/claim/deep_linking_settings")
                .put("deep_link_return_url", origin() + "/return")
                .put("accept_multiple", !isCanvas())
                .put("data", "to be echoed")
                .putArray("accept_types")
                .add("ltiResourceLink");
        return claims;
    }

    /** The form with which the LMS begins a launch. */
    public String initiation(String hint) {
        return PlainBrowser.encoded(
                "iss",
                issuer(),
                "client_id",
                clientId,
                "login_hint",
                LOGIN_HINT,
                "lti_message_hint",
                hint,
                "target_link_uri",
                tool + "/lti/launch");
    }

    /** Begins a launch in the browser, and returns the form that the LMS would have it post. */
    public String answer(PlainBrowser browser, ObjectNode claims) {
        return answer(begin(browser), claims);
    }

    /** Returns the form with which the LMS answers these parameters. */
    public String answer(Map<String, String> asked, ObjectNode claims) {
        if (!claims.has("nonce")) {
            claims.put("nonce", asked.get("nonce"));
        }
        return PlainBrowser.encoded("id_token", sign(claims), "state", asked.get("state"));
    }

    /** Begins a launch, and returns the parameters with which the browser is sent to the LMS. */
    public Map<String, String> begin(PlainBrowser browser) {
        return PlainBrowser.decoded(browser.post("/lti/login", initiation("hint"), "Origin", origin())
                .expect(303)
                .header("Location"));
    }

    /** Launches in a tab, and returns the last page. */
    public Reply launch(PlainBrowser browser, ObjectNode claims) {
        return browser.follow(browser.post("/lti/launch", answer(browser, claims), "Origin", origin()));
    }

    /** Launches in a new browser. */
    public PlainBrowser launch(ObjectNode claims) {
        PlainBrowser browser = new PlainBrowser(URI.create(tool));
        launch(browser, claims).expect(200);
        return browser;
    }

    public String sign(ObjectNode claims) {
        return Failable.call(() -> {
            SignedJWT token = new SignedJWT(
                    new JWSHeader.Builder(JWSAlgorithm.RS256)
                            .keyID(key.getKeyID())
                            .build(),
                    JWTClaimsSet.parse(claims.toString()));
            token.sign(new RSASSASigner(key));
            return token.serialize();
        });
    }

    /** Checks a token against the tool's published keys. */
    JWTClaimsSet verified(String text) throws Exception {
        SignedJWT token = SignedJWT.parse(text);
        JWK signer = JWKSet.parse(
                        Client.anonymous(URI.create(tool)).get("/lti/keys").text())
                .getKeyByKeyId(token.getHeader().getKeyID());
        assertThat(token.verify(new RSASSAVerifier(signer.toRSAKey()))).isTrue();
        assertThat(token.getJWTClaimsSet().getExpirationTime()).isInTheFuture();
        return token.getJWTClaimsSet();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
