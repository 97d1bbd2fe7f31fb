package dev.umpire.account.identity;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A person for whom an issuer has just vouched.
 *
 * @param platformId the LMS that vouches; null for the campus's provider
 * @param name empty if the issuer gives none
 * @param keys the logins and emails that are theirs throughout the campus, in lower case, the login first
 */
public record Vouched(
        String issuer, String subject, @Nullable Long platformId, String name, List<String> keys) {
    private static final int LONGEST_TEXT = 200;

    public Vouched {
        name = line(name);
        keys = keysOf(keys);
    }

    /** Makes what an issuer sent fit to store: one line, cut short if need be. Null gives an empty string. */
    public static String line(@Nullable String sent) {
        return requireNonNullElse(sent, "")
                .replaceAll("[\\p{Cc}\\p{Cs}]", " ")
                .strip()
                .codePoints()
                .limit(LONGEST_TEXT)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** Brings logins and emails into the form in which they are compared. */
    public static List<String> keysOf(List<String> given) {
        return given.stream()
                .map(key -> line(key).toLowerCase(Locale.ROOT))
                .filter(key -> !key.isEmpty())
                .distinct()
                .toList();
    }

    public boolean byLms() {
        return platformId != null;
    }
}
