package dev.umpire.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.Environment;
import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import javax.crypto.Cipher;
import javax.net.ssl.SSLContext;

/** Loads on a second core what a call to a server will need, while picocli reads the command line on the first. */
public final class WarmUp extends Thread {
    private record Sample(List<Instant> times) {}

    public WarmUp() {
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            if (Remote.expectsTls(Environment.system())) {
                // A third thread, since this is the longest chain of all: the trusted certificates, then the ciphers.
                Thread tls = new Thread(WarmUp::loadTls);
                tls.setDaemon(true);
                tls.start();
            }
            Json.read("{\"times\": [\"2000-01-01T00:00:00Z\"]}".getBytes(UTF_8), Sample.class);
            // This makes the object, and connects to nothing.
            URI.create("http://localhost/").toURL().openConnection();
            // For the names of temporary files.
            new SecureRandom().nextBytes(new byte[1]);
        } catch (IOException e) {
            throw new AssertionError("None of this reads or writes", e);
        }
    }

    private static void loadTls() {
        try {
            SSLContext.getDefault().createSSLEngine();
            KeyPairGenerator.getInstance("X25519").generateKeyPair();
            KeyPairGenerator.getInstance("EC").generateKeyPair();
            Cipher.getInstance("AES/GCM/NoPadding");
        } catch (GeneralSecurityException theCallWillReportIt) {
            // The only purpose was to load classes.
        }
    }
}
