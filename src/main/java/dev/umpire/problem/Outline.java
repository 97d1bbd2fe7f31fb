package dev.umpire.problem;

import dev.umpire.judge.source.Starters;
import dev.umpire.platform.Refusal;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.run.language.Language;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a passed revision without its programs. The limits are in bytes.
 *
 * @param editorial Markdown; empty when there is none, or only a PDF. Like the classification, it is not for everybody who
 *     sees the statement.
 * @param timeLimit for a program on one test case; null when it is not known
 * @param memoryLimit for a program; null when it is not known
 * @param languages the languages in which programs are accepted
 */
public record Outline(
        long revisionId,
        long problemId,
        String slug,
        int revision,
        String title,
        String statement,
        String editorial,
        Classification classification,
        List<Mode> modes,
        List<PartOutline> parts,
        List<Sample> samples,
        List<FileName> files,
        @Nullable Duration timeLimit,
        long outputLimit,
        long codeLimit,
        @Nullable Long memoryLimit,
        List<Language> languages,
        boolean hasDrills) {
    /** Identifies a {@code StoredFile} without its content. */
    public record FileName(long id, PublicFile.Kind kind, String name) {}

    public Optional<PartOutline> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    /** The part that a caller asked for; the first if they named none. */
    public PartOutline chosenPart(@Nullable String name) {
        if (name == null || name.isEmpty()) {
            return parts.get(0);
        }
        return part(name)
                .orElseThrow(() -> Refusal.notFound(slug + " has no part " + Refusal.quote(name) + ". Its parts are: "
                        + parts.stream().map(PartOutline::name).collect(Collectors.joining(", ")) + "."));
    }

    public Map<String, BigDecimal> partPoints() {
        return parts.stream().collect(Collectors.toUnmodifiableMap(PartOutline::name, PartOutline::points));
    }

    public BigDecimal points() {
        return parts.stream().map(PartOutline::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public boolean takesOutputs() {
        return modes.contains(Mode.OUTPUT);
    }

    public boolean takesPrograms() {
        return !languages.isEmpty();
    }

    /** The name of the attachment from which a program in that language starts out. */
    public Optional<String> starter(Language language) {
        return Starters.of(language, fileNames(PublicFile.Kind.ATTACHMENT));
    }

    public boolean hasEditorial() {
        return !editorial.isEmpty() || !fileNames(PublicFile.Kind.EDITORIAL_PDF).isEmpty();
    }

    public boolean isGame() {
        return modes.contains(Mode.PLAY);
    }

    /** Whether it is solved in attempts: by an output, or by a game. */
    public boolean handsOutCases() {
        return takesOutputs() || isGame();
    }

    public Mode modeOfAttempts() {
        return isGame() ? Mode.PLAY : Mode.OUTPUT;
    }

    public List<String> fileNames(PublicFile.Kind kind) {
        return files.stream()
                .filter(file -> file.kind() == kind)
                .map(FileName::name)
                .toList();
    }
}
