package dev.umpire.testing.campus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jwt.JWTClaimsSet;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.text.StringEscapeUtils;

/** The pages of a {@link TestLms}: those that launch the tool, take its links back, and register it. */
public final class LmsSite {
    /** The last registration that the tool has posted, and the last message with links. Each is null until then. */
    public volatile JsonNode registration;

    public volatile JsonNode chosen;

    private static final String REGISTRATION_TOKEN = "registration-token";

    private final TestLms lms;
    private final Map<String, ObjectNode> launches = new ConcurrentHashMap<>();

    LmsSite(TestLms lms) {
        this.lms = lms;
    }

    /** The address of a page that begins a launch with these claims. */
    public String launching(ObjectNode claims) {
        String hint = UUID.randomUUID().toString();
        launches.put(hint, claims);
        return lms.origin() + "/begin?hint=" + hint;
    }

    /** The address of a page that shows another in a frame, and says when that asks to be closed. */
    public String framing(String address) {
        return lms.origin() + "/frame?" + PlainBrowser.encoded("src", address);
    }

    /** What the LMS makes of the address that an admin pastes. */
    public String registering(String pasted) {
        return pasted + "&"
                + PlainBrowser.encoded(
                        "openid_configuration",
                        lms.origin() + "/configuration",
                        "registration_token",
                        REGISTRATION_TOKEN);
    }

    LmsAnswer answer(HttpExchange exchange, String body) throws Exception {
        Map<String, String> query =
                PlainBrowser.decoded(exchange.getRequestURI().toString());
        boolean authorised = ("Bearer " + REGISTRATION_TOKEN)
                .equals(exchange.getRequestHeaders().getFirst("Authorization"));
        return switch (exchange.getRequestURI().getPath()) {
            case "/frame" ->
                page("<iframe width=900 height=700 src='" + StringEscapeUtils.escapeHtml4(query.get("src"))
                        + "'></iframe>"
                        + "<script>onmessage = ({data}) => document.querySelector('p').append(data.subject)</script>");
            case "/begin" -> posting(lms.tool + "/lti/login", lms.initiation(query.get("hint")));
            case "/auth" -> authorise(query);
            case "/return" -> takeLinks(lms.verified(PlainBrowser.decoded(body).get("JWT")));
            case "/configuration" -> authorised || !lms.isCanvas() ? configuration() : new LmsAnswer(401, "");
            case "/registrations" -> authorised ? register(TestLms.JSON.readTree(body)) : new LmsAnswer(401, "");
            default -> new LmsAnswer(404, "");
        };
    }

    private static LmsAnswer page(String html) {
        return new LmsAnswer(
                200, "<!doctype html><title>LMS</title><link rel=icon href='data:,'><main><p></p>" + html + "</main>");
    }

    private static LmsAnswer posting(String action, String form) {
        StringBuilder html = new StringBuilder("<form method=post action='" + action + "'>");
        PlainBrowser.decoded(form)
                .forEach((name, value) -> html.append("<input type=hidden name=%s value='%s'>".formatted(name, value)));
        return page(html + "</form><script>document.forms[0].submit()</script>");
    }

    /** Like both LMSs, it gives a launch's message only once. */
    private LmsAnswer authorise(Map<String, String> query) {
        assertThat(query)
                .containsEntry("scope", "openid")
                .containsEntry("response_type", "id_token")
                .containsEntry("response_mode", "form_post")
                .containsEntry("prompt", "none")
                .containsEntry("client_id", lms.clientId)
                .containsEntry("login_hint", TestLms.LOGIN_HINT)
                .containsEntry("redirect_uri", lms.tool + "/lti/launch");
        ObjectNode claims = launches.remove(query.get("lti_message_hint")).put("nonce", query.get("nonce"));
        return posting(
                query.get("redirect_uri"),
                PlainBrowser.encoded("id_token", lms.sign(claims), "state", query.get("state")));
    }

    private LmsAnswer takeLinks(JWTClaimsSet claims) throws IOException {
        assertThat(claims.getIssuer()).isEqualTo(lms.clientId);
        assertThat(claims.getAudience()).containsExactly(lms.issuer());
        JsonNode message = TestLms.JSON.readTree(claims.toString());
        message.findValues("lineItem").forEach(item -> lms.gradebook.add(item.deepCopy()));
        chosen = message;
        return page("The links are saved.");
    }

    private LmsAnswer configuration() {
        ObjectNode configuration = TestLms.JSON
                .createObjectNode()
                .put("issuer", lms.issuer())
                .put("authorization_endpoint", lms.origin() + "/auth")
                .put("token_endpoint", lms.origin() + "/token")
                .put("jwks_uri", lms.origin() + "/keys")
                .put("registration_endpoint", lms.origin() + "/registrations");
        configuration
                .putObject(TestLms.SPEC + "lti-platform-configuration")
                .put("product_family_code", lms.isCanvas() ? "canvas" : "moodle");
        return new LmsAnswer(200, configuration.toString());
    }

    /** Only Moodle has a deployment at this point. */
    private LmsAnswer register(JsonNode request) {
        registration = request;
        ObjectNode answer = request.<ObjectNode>deepCopy().put("client_id", lms.clientId);
        if (!lms.isCanvas()) {
            answer.withObjectProperty(TestLms.SPEC + "lti-tool-configuration").put("deployment_id", TestLms.DEPLOYMENT);
        }
        return new LmsAnswer(200, answer.toString());
    }
}
