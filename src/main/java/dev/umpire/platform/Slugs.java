package dev.umpire.platform;

import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The names of problems, courses and contests in addresses. */
public final class Slugs {
    public static final String RULE =
            "A slug has up to 64 lower-case letters and digits, and after the first also - and _.";

    private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

    private Slugs() {}

    /** Check this before any query by slug, because the database rejects text with a NUL. */
    public static boolean isValid(String text) {
        return SLUG.matcher(text).matches();
    }

    /** Shortens what is too long for a slug. It keeps both ends, and a hash of the whole stands for the middle. */
    public static String fit(String text) {
        return text.length() <= 64
                ? text
                : text.substring(0, 28) + "-" + DigestUtils.sha256Hex(text).substring(0, 6) + "-"
                        + text.substring(text.length() - 28);
    }

    /** Refuses with 422 what cannot be a slug. */
    public static String require(String text) {
        if (!isValid(text)) {
            throw Refusal.invalid(Refusal.quote(text) + " cannot be a slug. " + RULE);
        }
        return text;
    }
}
