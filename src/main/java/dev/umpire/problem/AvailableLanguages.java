package dev.umpire.problem;

import dev.umpire.platform.Refusal;
import dev.umpire.problem.worker.LanguageReport;
import dev.umpire.problem.worker.Workers;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The languages that are offered to students: those that some worker can run. A language whose self-test has yet to end
 * counts, so that a server that has just started refuses no program.
 */
@Singleton
public record AvailableLanguages(Workers workers) {
    /**
     * A language that is offered.
     *
     * @param version of its compiler or interpreter, or several if the workers differ; null until its self-test has passed
     */
    public record LanguageView(
            String code, String name, @Nullable String version, List<String> endings) {}

    private static final Duration RETRY_AFTER = Duration.ofMinutes(5);

    public List<LanguageView> list() {
        return Languages.all().stream().filter(this::has).map(this::view).toList();
    }

    /** Lists only the languages that have passed a self-test. */
    public List<LanguageView> tested() {
        return list().stream().filter(language -> language.version() != null).toList();
    }

    public boolean has(Language language) {
        return language.isOffered()
                && (workers.all().isEmpty() || reportsOn(language).anyMatch(report -> !report.failed()));
    }

    /** Refuses with 422 unless the language is offered, or with 503 if none is. */
    public void require(Language language) {
        if (has(language)) {
            return;
        }
        String cause = reportsOn(language)
                .flatMap(report -> Stream.ofNullable(report.defect()))
                .findFirst()
                .map(defect -> " For the server's admin: " + defect)
                .orElse("");
        List<String> others = list().stream().map(LanguageView::code).toList();
        if (others.isEmpty()) {
            throw Refusal.unavailable("This server cannot run programs, so nothing was stored." + cause, RETRY_AFTER);
        }
        throw Refusal.invalidField(
                "language",
                "is " + language.code() + ", which this server does not run. It runs " + String.join(", ", others) + "."
                        + cause);
    }

    private LanguageView view(Language language) {
        String versions = reportsOn(language)
                .flatMap(report -> Stream.ofNullable(report.version()))
                .distinct()
                .sorted()
                .collect(Collectors.joining(" or "));
        return new LanguageView(
                language.code(), language.name(), versions.isEmpty() ? null : versions, language.endings());
    }

    private Stream<LanguageReport> reportsOn(Language language) {
        return workers.all().stream()
                .flatMap(worker -> worker.languages().stream())
                .filter(report -> report.code().equals(language.code()));
    }
}
