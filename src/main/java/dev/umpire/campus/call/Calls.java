package dev.umpire.campus.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import dev.umpire.account.identity.Vouched;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.SafeUrls;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Sends a request to a provider or an LMS. It follows no redirect, and limits the time and size of the whole answer. */
public final class Calls {
    /** For calls that a person waits for. */
    public static final Duration BRIEF = Duration.ofSeconds(8);

    private static final int MOST_BYTES = 16 << 20;

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    private Calls() {}

    /** The exception's message names the server and the cause. */
    public static HTTPResponse send(HTTPRequest request, Duration timeout) throws IOException {
        URI url = SafeUrls.parse(request.getURL().toString())
                .orElseThrow(
                        () -> new IOException(Refusal.quote(request.getURL().toString()) + " " + SafeUrls.RULE));
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> answer =
                HTTP.sendAsync(build(request, url), HttpResponse.BodyHandlers.ofByteArrayConsumer(bytes -> {
                    bytes.ifPresent(body::writeBytes);
                    if (body.size() > MOST_BYTES) {
                        throw new UncheckedIOException(
                                new IOException("its answer is over " + Refusal.size(MOST_BYTES)));
                    }
                }));
        String server = SafeUrls.originOf(url);
        try {
            HttpResponse<Void> head = answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            HTTPResponse response = new HTTPResponse(head.statusCode());
            head.headers().map().forEach((name, values) -> response.setHeader(name, values.toArray(String[]::new)));
            response.setBody(body.toString(UTF_8));
            return response;
        } catch (TimeoutException e) {
            throw new IOException(server + " did not answer within " + timeout.toSeconds() + " s", e);
        } catch (ExecutionException e) {
            String cause = ExceptionUtils.getRootCause(e).getMessage();
            throw new IOException(server + " cannot be reached" + (cause == null ? "" : " (" + cause + ")"), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("this server is stopping", e);
        } finally {
            answer.cancel(true);
        }
    }

    private static HttpRequest build(HTTPRequest request, URI url) throws IOException {
        String body = request.getBody();
        HttpRequest.Builder built = HttpRequest.newBuilder(url)
                .header("User-Agent", "Umpire")
                .method(
                        request.getMethod().name(),
                        body == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(body));
        try {
            request.getHeaderMap().forEach((name, values) -> values.forEach(value -> built.header(name, value)));
        } catch (IllegalArgumentException e) {
            throw new IOException("a token has characters that no header may have", e);
        }
        return built.build();
    }

    /** Words an answer that is no success: its status, and the start of its text unless that is a web page. */
    public static String describe(HTTPResponse response) {
        String text = StringUtils.normalizeSpace(Vouched.line(response.getBody()));
        return "HTTP " + response.getStatusCode() + (text.isEmpty() || text.startsWith("<") ? "" : ": " + text);
    }
}
