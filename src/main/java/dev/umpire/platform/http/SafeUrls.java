package dev.umpire.platform.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rule for the addresses of other servers: HTTPS, or plain HTTP on this machine. */
public final class SafeUrls {
    public static final String RULE = "must be an https address, or an http address on this machine";

    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final int LONGEST = 2000;

    private SafeUrls() {}

    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    /** Empty for anything that breaks the rule, or has a user name or a fragment. */
    public static Optional<URI> parse(String text) {
        return anyWebAddress(text)
                .filter(url -> url.getScheme().equalsIgnoreCase("https") || isLoopback(url.getHost()));
    }

    static Optional<URI> anyWebAddress(String text) {
        try {
            return Optional.of(new URI(text))
                    .filter(url -> text.length() <= LONGEST && text.matches("(?i)https?://[!-~&&[^#]]+"))
                    .filter(url -> url.getHost() != null && url.getRawUserInfo() == null && url.getPort() <= 65_535);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** Returns the scheme, host and port as a browser writes them. */
    public static String originOf(URI url) {
        String scheme = url.getScheme().toLowerCase(Locale.ROOT);
        boolean usualPort = url.getPort() < 0 || url.getPort() == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + url.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + url.getPort());
    }
}
