package dev.umpire.problemformat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A package that has been read. Programs are named by their path from {@code root}, with forward slashes.
 *
 * @param statement Markdown, with formulas between dollar signs
 * @param outputValidator null when the default validator judges
 * @param drills the generator of tiny inputs, if there is one
 * @param hints from a wrong solution to the sentence that names its mistake
 */
public record ProblemPackage(
        Path root,
        String title,
        String statement,
        List<Sample> samples,
        PackageLimits limits,
        List<Part> parts,
        String reference,
        List<String> inputValidators,
        @Nullable String outputValidator,
        @Nullable Generator drills,
        Map<String, String> hints) {

    public Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }
}
