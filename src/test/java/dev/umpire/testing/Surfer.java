package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Speaks to the pages as a browser would, with full control of what it sends. */
public record Surfer(Client anybody, String session) {
    /** A form as a page gave it, with the names and values of its hidden fields in turn. */
    public record OpenForm(Surfer surfer, String action, List<String> fields) {
        /** The same form, after somebody has signed in on its browser. */
        public OpenForm under(Surfer other) {
            return new OpenForm(other, action, fields);
        }

        public OpenForm with(String... typed) {
            return new OpenForm(
                    surfer,
                    action,
                    Stream.concat(fields.stream(), Stream.of(typed)).toList());
        }

        public Reply send(String... typed) {
            List<String> all = with(typed).fields();
            StringBuilder body = new StringBuilder();
            for (int i = 0; i < all.size(); i += 2) {
                body.append(PART.formatted(all.get(i), "", all.get(i + 1)));
            }
            return surfer.send(action, body + "--cut--\r\n", "Content-Type", MULTIPART);
        }
    }

    private static final String PROOF = "p".repeat(32);
    private static final String PART = "--cut\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n";
    private static final String MULTIPART = "multipart/form-data; boundary=cut";
    private static final Pattern HIDDEN =
            Pattern.compile("<input type=\"hidden\" name=\"([^\"]*)\" value=\"([^\"]*)\"");

    public static Surfer signIn(Client account) {
        Surfer visitor = new Surfer(Client.anonymous(account.server()), "");
        Reply reply = visitor.post("/login", "username", account.username(), "password", Client.PASSWORD)
                .expect(303);
        return new Surfer(
                visitor.anybody(), StringUtils.substringBetween(reply.header("Set-Cookie"), "umpire_session=", ";"));
    }

    public String cookies() {
        return "umpire_proof=" + PROOF + "; umpire_session=" + session;
    }

    public Reply get(String path) {
        return anybody.get(path, "Cookie", cookies());
    }

    /** From names and values in turn, with the proof. */
    public static String form(String... fields) {
        StringBuilder form = new StringBuilder("proof=" + PROOF);
        for (int i = 0; i < fields.length; i += 2) {
            form.append('&').append(fields[i]).append('=').append(URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return form.toString();
    }

    public Reply post(String path, String... fields) {
        return send(path, form(fields));
    }

    public Reply send(String path, String body, String... headers) {
        return anybody.send(
                "POST",
                path,
                HttpRequest.BodyPublishers.ofString(body),
                Stream.concat(Stream.of("Cookie", cookies()), Stream.of(headers))
                        .toArray(String[]::new));
    }

    /** A multipart form with one file; without the proof if that is not {@code proven}. */
    public Reply upload(String path, String field, String contents, boolean proven) {
        return send(
                path,
                PART.formatted("proof", "", proven ? PROOF : "")
                        + PART.formatted(field, "; filename=\"f.txt\"", contents) + "--cut--\r\n",
                "Content-Type",
                MULTIPART);
    }

    /** The form on this page that has this text in it. */
    public OpenForm open(String path, String text) {
        return formIn(get(path).expect(200), text);
    }

    public OpenForm formIn(Reply page, String text) {
        String form = Stream.of(StringUtils.substringsBetween(page.text(), "<form", "</form>"))
                .filter(html -> html.contains(text))
                .findFirst()
                .orElseThrow();
        String action = StringUtils.substringBetween(form, " action=\"", "\"");
        List<String> fields = new ArrayList<>();
        HIDDEN.matcher(form)
                .results()
                .forEach(field ->
                        fields.addAll(List.of(field.group(1), StringEscapeUtils.unescapeHtml4(field.group(2)))));
        return new OpenForm(
                this,
                action == null ? page.response().uri().getPath() : StringEscapeUtils.unescapeHtml4(action),
                fields);
    }
}
