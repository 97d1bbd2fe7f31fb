package dev.umpire.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class MetricsGuardTest extends ServiceTest {
    /** The first is how an nginx that was told nothing passes a request on, and the second how HAProxy does. */
    @ParameterizedTest
    @CsvSource({
        "HTTP/1.0, 127.0.0.1:8080, 401",
        "HTTP/1.1, umpire.example.edu, 401",
        "HTTP/1.1, 127.0.0.1.example.edu, 401",
        "HTTP/1.1, 127.0.0.1:8080, 200",
        "HTTP/1.1, [::1]:8080, 200"
    })
    void aProxyThatAddsNoHeaderDoesNotMakeTheMetricsPublic(String version, String host, String status)
            throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream()
                    .write("GET /q/metrics %s\r\nHost: %s\r\nConnection: close\r\n\r\n"
                            .formatted(version, host)
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo(version + " " + status);
        }
    }
}
