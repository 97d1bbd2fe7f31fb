package dev.umpire.problem;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A language in which a problem takes programs now.
 *
 * @param version null when it is not known
 * @param timeLimitSeconds with its time factor; null when the problem's limit is not known
 */
public record LanguageOffer(
        String code,
        String name,
        @Nullable String version,
        @Nullable BigDecimal timeLimitSeconds) {
    /** Lists the languages that the problem, the rules and some worker allow. */
    public static List<LanguageOffer> allOf(Outline problem, LanguageRules rules, AvailableLanguages available) {
        Map<String, @Nullable String> versions = new HashMap<>();
        available.list().forEach(language -> versions.put(language.code(), language.version()));
        Duration limit = problem.timeLimit();
        return rules.languagesOf(problem).stream()
                .filter(language -> versions.containsKey(language.code()))
                .map(language -> new LanguageOffer(
                        language.code(),
                        language.name(),
                        versions.get(language.code()),
                        limit == null
                                ? null
                                : BigDecimal.valueOf(
                                        rules.factorOf(language).times(limit).toMillis(), 3)))
                .toList();
    }
}
