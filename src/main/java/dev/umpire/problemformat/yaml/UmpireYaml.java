package dev.umpire.problemformat.yaml;

import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code umpire.yaml} says besides the parts; a package without one has none of it.
 *
 * @param reference the program whose output is the answer
 * @param drills the generator of tiny inputs
 * @param drillArguments those of the secret data as a whole, since a drill belongs to no part
 * @param hints from a wrong solution to the sentence that names its mistake
 * @param gameEndings the replies after which an interactive validator exits; none when the problem is no game
 */
public record UmpireYaml(
        @Nullable String reference,
        @Nullable Generator drills,
        CaseArguments drillArguments,
        @Nullable Growth growth,
        Map<String, String> hints,
        List<String> gameEndings) {
    public static final String PATH = "umpire.yaml";
    /** The most bytes that a drill's input and answer may have together. */
    public static final int LARGEST_DRILL = 16 << 10;

    public static final UmpireYaml NONE = new UmpireYaml(null, null, CaseArguments.NONE, null, Map.of(), List.of());

    /** The keys that also suit a package whose parts come from its test data. */
    private static final List<String> FOR_ANY_PACKAGE = List.of("checker", "interactor", "tags", "difficulty");

    /** Whether the package has this file, and it is the one to say what the parts are. */
    public static boolean setsParts(PackageFiles files) throws IOException {
        if (!files.exists(PATH)) {
            return false;
        }
        List<String> keys = files.yaml(PATH).keys();
        return keys.isEmpty() || !FOR_ANY_PACKAGE.containsAll(keys);
    }

    /** The drills, as if they were a part. */
    public Optional<Part> drillPart() {
        return Optional.ofNullable(drills)
                .map(tiny -> new Part("drills", BigDecimal.ZERO, tiny, null, 1, drillArguments));
    }

    /** Whether the case is small enough to be handed out as a drill. */
    public static boolean isTiny(TestCase made) throws IOException {
        return Files.size(made.input()) + Files.size(made.answer()) <= LARGEST_DRILL;
    }
}
