package dev.umpire.problemformat.yaml;

import dev.umpire.description.Description;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.Part;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code umpire.yaml} says besides the parts; a package without one has none of it.
 *
 * @param reference the program whose output is the answer
 * @param description of every input, to which a part may add rules
 * @param hints from a wrong solution to the sentence that names its mistake
 * @param gameEndings the replies after which an interactive validator exits; none when the problem is no game
 */
public record UmpireYaml(
        @Nullable String reference,
        @Nullable Description description,
        @Nullable DrillRules drills,
        @Nullable Growth growth,
        Map<String, String> hints,
        List<String> gameEndings) {
    public static final String PATH = "umpire.yaml";
    public static final UmpireYaml NONE = onlyWith(null);

    /** The keys that also suit a package whose parts come from its test data. */
    private static final List<String> FOR_ANY_PACKAGE =
            List.of("input", "where", "checker", "interactor", "tags", "difficulty");

    /** Whether the package has this file, and it says what the parts are. A description with no secret cases is meant to. */
    public static boolean setsParts(PackageFiles files) throws IOException {
        if (!files.exists(PATH)) {
            return false;
        }
        List<String> keys = files.yaml(PATH).keys();
        return keys.isEmpty()
                || !FOR_ANY_PACKAGE.containsAll(keys)
                || (keys.contains("input") && !files.isFolder("data/secret"));
    }

    /** For a package whose parts come from its test data, which a description can still validate. */
    public static UmpireYaml onlyWith(@Nullable Description description) {
        return new UmpireYaml(null, description, null, null, Map.of(), List.of());
    }

    public List<String> generatorPrograms(List<Part> parts) {
        return Stream.of(
                        parts.stream().flatMap(part -> part.generator().stream()),
                        Stream.ofNullable(drills).flatMap(made -> made.generators().stream()),
                        Stream.ofNullable(growth).map(Growth::generator))
                .flatMap(generators -> generators.flatMap(generator -> generator.program().stream()))
                .distinct()
                .toList();
    }
}
