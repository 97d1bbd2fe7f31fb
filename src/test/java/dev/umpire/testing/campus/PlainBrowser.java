package dev.umpire.testing.campus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Surfer;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.HttpCookie;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** A browser without scripts or frames. It keeps Umpire's cookies, and follows redirects on request. */
public final class PlainBrowser {
    private final Map<String, String> cookies = new ConcurrentHashMap<>();
    private final Client anybody;

    public PlainBrowser(URI server) {
        anybody = Client.anonymous(server);
    }

    public static String encoded(String... fields) {
        return IntStream.range(0, fields.length / 2)
                .mapToObj(i -> fields[2 * i] + "=" + URLEncoder.encode(fields[2 * i + 1], UTF_8))
                .collect(Collectors.joining("&"));
    }

    /** The first value of each field of a form, or of an address's query. */
    public static Map<String, String> decoded(String text) {
        Map<String, String> fields = new HashMap<>();
        new QueryStringDecoder(text, text.matches("(?s)(http|/).*"))
                .parameters()
                .forEach((name, values) -> fields.put(name, values.get(0)));
        return fields;
    }

    public boolean hasSession() {
        return cookies.containsKey("umpire_session");
    }

    public Reply get(String address, String... headers) {
        return send("GET", address, "", headers);
    }

    public Reply post(String address, String form, String... headers) {
        return send("POST", address, form, headers);
    }

    private Reply send(String method, String address, String form, String... headers) {
        boolean ours = address.startsWith("/")
                || address.startsWith(anybody.server().resolve("/").toString());
        String held = cookies.entrySet().stream().map(String::valueOf).collect(Collectors.joining("; "));
        Reply reply = anybody.send(
                method,
                address,
                HttpRequest.BodyPublishers.ofString(form),
                ArrayUtils.addAll(
                        headers, "Cookie", ours ? held : "", "Content-Type", "application/x-www-form-urlencoded"));
        for (String line : ours ? reply.response().headers().allValues("Set-Cookie") : List.<String>of()) {
            HttpCookie cookie = HttpCookie.parse(line).get(0);
            cookies.compute(cookie.getName(), (name, old) -> cookie.getValue().isEmpty() ? null : cookie.getValue());
        }
        return reply;
    }

    public Reply follow(Reply first) {
        Reply reply = first;
        while (reply.status() / 100 == 3) {
            reply = get(reply.header("Location"));
        }
        return reply;
    }

    /** Sends the form that has this text in it, with its hidden fields and these. */
    public Reply submit(Reply page, String text, String... typed) {
        Surfer.OpenForm form = new Surfer(anybody, "").formIn(page, text).with(typed);
        return follow(post(form.action(), encoded(form.fields().toArray(String[]::new))));
    }

    /** Links the account that is signed in to another, by that one's password. */
    public Reply linkTo(Client other) {
        return submit(
                get("/account/sign-ins"),
                "Link the accounts",
                "username",
                other.username(),
                "password",
                Client.PASSWORD);
    }

    public String username() {
        return StringUtils.substringBetween(get("/account").expect(200).text(), "aria-label=\"Your account, ", "\"");
    }

    /** Makes a token on the account's page. */
    public Client client() {
        String page = submit(get("/account"), "Make a token").expect(200).text();
        return new Client(anybody.server(), username(), "ump_" + StringUtils.substringBetween(page, "ump_", "<"));
    }
}
