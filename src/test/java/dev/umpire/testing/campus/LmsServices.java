package dev.umpire.testing.campus;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jwt.JWTClaimsSet;
import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;

/** The token endpoint of a {@link TestLms}, and the services behind it. */
public final class LmsServices {
    /** Stands between a request and its usual answer. */
    public interface Interference {
        LmsAnswer answer(URI request, Supplier<LmsAnswer> usual);
    }

    static final String AGS = "https://purl.imsglobal.org/spec/lti-ags/scope/";
    static final String NRPS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";

    private static final int CANVAS_PAGE = 50;

    public final Set<String> scopes = new CopyOnWriteArraySet<>(List.of(AGS + "lineitem", AGS + "score", NRPS));
    public final AtomicInteger overlaps = new AtomicInteger();
    public volatile Interference interference = (request, usual) -> usual.get();

    private final TestLms lms;
    private final Map<String, Set<String>> tokens = new ConcurrentHashMap<>();
    private final Set<String> usedAssertions = ConcurrentHashMap.newKeySet();
    private final AtomicInteger running = new AtomicInteger();

    LmsServices(TestLms lms) {
        this.lms = lms;
    }

    public void endTokens() {
        tokens.clear();
    }

    LmsAnswer answer(HttpExchange exchange, String body) {
        try {
            if (running.incrementAndGet() > 1 && lms.isCanvas()) {
                overlaps.incrementAndGet();
                return new LmsAnswer(429, "Rate Limit Exceeded");
            }
            return interference.answer(exchange.getRequestURI(), () -> Failable.call(() -> serve(exchange, body)));
        } finally {
            running.decrementAndGet();
        }
    }

    private LmsAnswer serve(HttpExchange exchange, String body) throws Exception {
        String path = exchange.getRequestURI().getPath();
        if (path.equals("/token")) {
            return token(PlainBrowser.decoded(body));
        }
        Map<String, String> query =
                PlainBrowser.decoded(exchange.getRequestURI().toString());
        int page = Integer.parseInt(query.getOrDefault("page", "0"));
        String bearer = StringUtils.substringAfter(exchange.getRequestHeaders().getFirst("Authorization"), "Bearer ");
        String needed = path.equals("/members") ? NRPS : AGS + (path.endsWith("/scores") ? "score" : "lineitem");
        if (!tokens.getOrDefault(bearer, Set.of()).contains(needed)) {
            return new LmsAnswer(401, "");
        }
        String type = exchange.getRequestHeaders().getFirst(body.isEmpty() ? "Accept" : "Content-Type");
        return switch (path.replaceAll("\\d+", "N") + " " + type.replace("application/vnd.ims.", "")) {
            case "/members lti-nrps.v2.membershipcontainer+json" -> members(page, query.containsKey("rlid"));
            case "/lineitems lis.v2.lineitemcontainer+json" -> lms.gradebook.list(page);
            case "/lineitems lis.v2.lineitem+json" -> {
                ObjectNode item = (ObjectNode) TestLms.JSON.readTree(body);
                lms.gradebook.add(item);
                yield new LmsAnswer(201, item.toString());
            }
            case "/lineitems/N/scores lis.v1.score+json" ->
                lms.isCanvas() || query.containsKey("type_id")
                        ? lms.gradebook.score(path.replaceAll("\\D", ""), TestLms.JSON.readTree(body))
                        : new LmsAnswer(403, "");
            default -> new LmsAnswer(400, "");
        };
    }

    /** Canvas refuses a scope that it does not grant, and Moodle leaves it out. */
    private LmsAnswer token(Map<String, String> form) throws Exception {
        JWTClaimsSet claims = lms.verified(form.get("client_assertion"));
        Set<String> asked = new HashSet<>(List.of(form.get("scope").split(" ")));
        boolean narrowed = asked.retainAll(scopes);
        if (!form.get("grant_type").equals("client_credentials")
                || !claims.getSubject().equals(lms.clientId)
                || !claims.getAudience().equals(List.of(lms.origin() + "/token"))
                || claims.getIssueTime() == null
                || !usedAssertions.add(claims.getJWTID())
                || (narrowed && lms.isCanvas())) {
            return new LmsAnswer(400, "{\"error\": \"invalid_request\"}");
        }
        String token = UUID.randomUUID().toString();
        tokens.put(token, asked);
        return new LmsAnswer(
                200,
                TestLms.JSON
                        .createObjectNode()
                        .put("access_token", token)
                        .put("token_type", "Bearer")
                        .put("expires_in", 3600)
                        .put("scope", String.join(" ", asked))
                        .toString());
    }

    private LmsAnswer members(int page, boolean ofLink) {
        int size = lms.isCanvas() ? CANVAS_PAGE : Integer.MAX_VALUE;
        List<LmsUser> all = List.copyOf(lms.people);
        ObjectNode container = TestLms.JSON.createObjectNode();
        container.putObject("context").put("id", lms.contextId);
        ArrayNode members = container.putArray("members");
        for (LmsUser user : all.stream().skip((long) page * size).limit(size).toList()) {
            ObjectNode member = members.addObject()
                    .put("status", "Active")
                    .put("user_id", user.id())
                    .put("name", user.name())
                    .put("email", user.email())
                    .put("lis_person_sourcedid", user.studentId())
                    .put("ext_user_username", lms.isCanvas() ? null : user.login());
            user.roles().stream()
                    .map(role -> lms.isCanvas() ? role : StringUtils.substringAfter(role, "#"))
                    .forEach(member.putArray("roles")::add);
            if (ofLink) {
                member.putArray("message")
                        .addObject()
                        .putObject(TestLms.CLAIM + "custom")
                        .put("sections", lms.sectionsOf(user));
            }
        }
        return new LmsAnswer(200, container.toString())
                .linking(
                        all.size() > (page + 1L) * size
                                ? lms.origin() + "/members?page=" + (page + 1) + (ofLink ? "&rlid=1" : "")
                                : null);
    }
}
