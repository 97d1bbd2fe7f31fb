package dev.umpire.web.display;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.Verdict;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How values read on a page; templates call these as if they were the values' own methods. */
@TemplateExtension
public final class Wording {
    private Wording() {}

    public static String plain(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }

    /** Words a count, such as "1 try" or "3 tries". */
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

    static String asFineSeconds(Double seconds) {
        return String.format(Locale.ROOT, "%.3f s", seconds);
    }

    /** Encodes the value of a query parameter. */
    static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    static String asMebibytes(Long bytes) {
        return Math.max(bytes > 0 ? 1 : 0, bytes >> 20) + " MiB";
    }

    /** Joins modes as a form's field holds them. */
    static String asModes(List<Mode> modes) {
        return modes.stream().sorted().map(Mode::label).collect(Collectors.joining(" "));
    }

    static String factorsInWords(LanguageRules rules) {
        return rules.timeFactors().entrySet().stream()
                .map(factor -> asLanguage(factor.getKey()) + " × " + plain(factor.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** Returns the name of the language with this code. */
    static String asLanguage(String code) {
        return Languages.ofCode(code).map(Language::name).orElse(code);
    }

    static boolean anyPending(List<SubmissionView> submissions) {
        return submissions.stream().anyMatch(SubmissionView::pending);
    }

    /** The symbol that goes with a verdict, so that colour is never the only cue. */
    static String symbol(Verdict verdict) {
        return verdict == Verdict.AC ? "✓" : verdict == Verdict.JE ? "!" : "✗";
    }

    /** Whether some input shows what is wrong with a submission that has this verdict. */
    static boolean blamesAnInput(Verdict verdict) {
        return verdict != Verdict.AC && verdict != Verdict.CE && verdict != Verdict.JE;
    }

    /** The CSS class that colours a verdict. */
    static String tone(Verdict verdict) {
        return verdict == Verdict.AC ? "good" : verdict == Verdict.JE ? "warn" : "bad";
    }

    static String joined(List<String> names) {
        return String.join(", ", names);
    }
}
