package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Verdict;
import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.Locale;

/** How values read on a page; templates call these as if they were the values' own methods. */
@TemplateExtension
public final class Wording {
    private Wording() {}

    public static String plain(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }

    /** Such as "1 try" or "3 tries". */
    public static String of(Number count, String one, String several) {
        return count + " " + (count.longValue() == 1 ? one : several);
    }

    static String asSize(Long bytes) {
        return bytes < 10_000
                ? of(bytes, "byte", "bytes")
                : bytes < 10_000_000 ? bytes / 1000 + " kB" : bytes / 1_000_000 + " MB";
    }

    static String asSeconds(Double seconds) {
        return String.format(Locale.ROOT, "%.2f s", seconds);
    }

    /** For a query parameter. */
    static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    static String meaning(Verdict verdict) {
        return switch (verdict) {
            case AC -> "Accepted";
            case WA -> "Wrong answer";
            case TLE -> "Time limit exceeded";
            case MLE -> "Memory limit exceeded";
            case OLE -> "Output limit exceeded";
            case RTE -> "Run-time error";
            case CE -> "Compile error";
            case JE -> "Judge error";
        };
    }

    /** Beside every colour. */
    static String symbol(Verdict verdict) {
        return verdict == Verdict.AC ? "✓" : verdict == Verdict.JE ? "!" : "✗";
    }

    /** The class that colours it. */
    static String tone(Verdict verdict) {
        return verdict == Verdict.AC ? "good" : verdict == Verdict.JE ? "warn" : "bad";
    }
}
