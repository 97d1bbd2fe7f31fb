package dev.umpire.testing.campus;

import java.net.InetAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;

/** A campus's OpenID provider. While it is open, the tests' server signs in through it. */
public final class TestProvider implements AutoCloseable {
    private static final String NAME = "campus";
    private static final String CLIENT = "umpire";

    private final MockOAuth2Server server = new MockOAuth2Server();
    private final Set<String> settings = new HashSet<>();

    public TestProvider() {
        server.start(InetAddress.getLoopbackAddress(), 0);
        set("UMPIRE_OIDC_ISSUER", origin() + "/" + NAME);
        set("UMPIRE_OIDC_CLIENT_ID", CLIENT);
        set("UMPIRE_OIDC_CLIENT_SECRET", "a secret");
    }

    /** By its number, so that a browser takes it for another site than the server. */
    public String origin() {
        return "http://127.0.0.1:" + server.baseUrl().port();
    }

    /** Changes a setting of the server until this is closed. */
    public TestProvider set(String name, String value) {
        settings.add(name);
        System.setProperty(name, value);
        return this;
    }

    /** Makes the next sign-in that of this subject. The claims are names and values in turn. */
    public void next(String subject, Object... claims) {
        Map<String, Object> all = new HashMap<>();
        for (int i = 0; i < claims.length; i += 2) {
            all.put((String) claims[i], claims[i + 1]);
        }
        server.enqueueCallback(new DefaultOAuth2TokenCallback(NAME, subject, "JWT", List.of(CLIENT), all, 3600));
    }

    public PlainBrowser signIn(URI umpire, String subject, Object... claims) {
        next(subject, claims);
        PlainBrowser browser = new PlainBrowser(umpire);
        browser.follow(browser.get("/login/oidc")).expect(200);
        return browser;
    }

    public void goDown() {
        server.shutdown();
    }

    @Override
    public void close() {
        settings.forEach(System::clearProperty);
        server.shutdown();
    }
}
