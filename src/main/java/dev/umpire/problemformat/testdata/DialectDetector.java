package dev.umpire.problemformat.testdata;

import static java.util.Objects.requireNonNull;

import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.solution.ExpectedResultsTag;
import dev.umpire.problemformat.yaml.Constants;
import dev.umpire.problemformat.yaml.DomjudgeFiles;
import dev.umpire.problemformat.yaml.Yaml;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells a scoring package for DOMjudge from one for Kattis. Both use the same keys. */
public final class DialectDetector {
    private static final List<String> FLAGS_THAT_DOMJUDGE_LACKS =
            List.of("always_accept", "accept_if_any_accepted", "first_error", "worst_error", "no_errors");

    private final PackageFiles files;

    /** The group files by their folders. */
    private final Map<String, Yaml> groups = new HashMap<>();

    private DialectDetector(PackageFiles files) {
        this.files = files;
    }

    /** Detects the dialect when {@code problem.yaml} leaves it open. An ambiguous package gets an error. */
    public static Dialect detect(PackageFiles files, Constants constants, boolean hasValidator) throws IOException {
        DialectDetector detector = new DialectDetector(files);
        detector.collect("data", constants);
        return detector.decide(hasValidator);
    }

    private void collect(String folder, Constants constants) throws IOException {
        Optional<String> file = GroupSettings.fileIn(files, folder);
        if (file.isPresent()) {
            groups.put(folder, files.yaml(file.get(), constants));
        }
        for (String path : files.list(folder)) {
            if (files.isFolder(path) && !path.endsWith(".files")) {
                collect(path, constants);
            }
        }
    }

    private Dialect decide(boolean hasValidator) throws IOException {
        // DOMjudge scores nothing without these two files.
        if (!groups.containsKey("data")
                || !groups.containsKey("data/secret")
                || anyHas("reject_score")
                || anyFlagAmong(FLAGS_THAT_DOMJUDGE_LACKS)) {
            return Dialect.STANDARD;
        }
        if (!anyHas("accept_score")
                && !(hasValidator && GroupSettings.LEGACY_KEYS.stream().anyMatch(this::anyHas))) {
            return Dialect.STANDARD;
        }
        if (files.isFile(DomjudgeFiles.INI) || declaresAScore()) {
            return Dialect.DOMJUDGE;
        }
        if (!bothAgree(hasValidator)) {
            files.findings()
                    .error(
                            GroupSettings.fileIn(files, "data").orElseThrow(),
                            "DOMjudge and Kattis score this package differently, and it does not say which it is for."
                                    + " For DOMjudge's scores, add a comment with '@EXPECTED_SCORE@: ' and the full score"
                                    + " to an accepted solution. For Kattis's, add 'worst_error' to the grader_flags in"
                                    + " this file.");
        }
        return Dialect.STANDARD;
    }

    /**
     * Whether both dialects give the same scores, as for a single group that earns its accept_score once or nothing.
     */
    private boolean bothAgree(boolean hasValidator) {
        Yaml secret = requireNonNull(groups.get("data/secret"));
        return !hasValidator
                && groups.keySet().stream().noneMatch(folder -> folder.startsWith("data/secret/"))
                && secret.get("accept_score").isPresent()
                && !Collections.disjoint(secret.get("grader_flags").words(List.of()), List.of("min", "max", "avg"));
    }

    private boolean anyHas(String key) {
        return groups.values().stream().anyMatch(group -> group.get(key).isPresent());
    }

    private boolean anyFlagAmong(List<String> flags) {
        return groups.values().stream()
                .flatMap(group -> group.get("grader_flags").words(List.of()).stream())
                .anyMatch(flags::contains);
    }

    private boolean declaresAScore() throws IOException {
        for (String folder : files.list("submissions")) {
            for (String solution : files.list(folder)) {
                if (ExpectedResultsTag.of(files.resolve(solution)).score() != null) {
                    return true;
                }
            }
        }
        return false;
    }
}
