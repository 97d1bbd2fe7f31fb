package dev.umpire.problem.revision;

import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Tells what a package's cases and its check depend on, so that two revisions can be compared. */
final class PackageFingerprints {
    /**
     * Equal fingerprints give equal results.
     *
     * @param files the SHA-256 of each, by its path in the package
     */
    record Fingerprint(List<?> settings, Map<String, String> files) {}

    /** Files that are only shown to people. */
    private static final Pattern SHOWN =
            Pattern.compile("((problem_)?statement|solution|problem_slide)/.*|attachments/(?!starter/|templates/).*"
                    + "|(problem|statement)(\\.[\\w-]+)?\\.(md|tex|txt|html|pdf)|README(\\.\\w+)?|LICENSE"
                    + "|data/sample/.*\\.statement");

    private static final String PROBLEM_YAML = "problem.yaml";
    private static final Set<String> SHOWN_KEYS = Set.of(
            "name",
            "uuid",
            "version",
            "credits",
            "author",
            "source",
            "source_url",
            "license",
            "rights_owner",
            "keywords");

    private PackageFingerprints() {}

    /** Covers what a part's inputs and answers depend on, which excludes its points, window, tries and output rules. */
    static Fingerprint ofCases(ProblemPackage problem, Part part) throws IOException {
        if (part.inputs() instanceof Part.Fixed fixed) {
            return new Fingerprint(
                    List.of(
                            Bytes.of(fixed.testCase().input()).digest(),
                            Bytes.of(fixed.testCase().answer()).digest()),
                    Map.of());
        }
        List<String> paths = new ArrayList<>(problem.validators().input());
        paths.add("include");
        part.generator().flatMap(Generator::program).ifPresent(paths::add);
        Stream.ofNullable(problem.umpire().reference()).forEach(paths::add);
        // A game's case holds its validator's first line.
        boolean isGame = problem.type().interactive();
        if (isGame) {
            paths.addAll(problem.validators().output());
        }
        return new Fingerprint(
                List.of(
                        part.generator(),
                        Optional.ofNullable(part.description()),
                        Optional.ofNullable(problem.umpire().reference()),
                        paths.stream()
                                .flatMap(path -> problem.solution(path).stream())
                                .map(program -> program.language() + " " + program.entry())
                                .toList(),
                        part.arguments().input(),
                        part.arguments().inputByName(),
                        part.arguments().solution(),
                        isGame ? part.arguments() : List.of(),
                        problem.modes(),
                        problem.constants(),
                        problem.limits().allowsFileWriting(),
                        problem.limits().outputBytes()),
                digests(problem, paths));
    }

    /** Empty for a package without drills. No drill may be a secret test case, so those count too. */
    static Optional<Fingerprint> ofDrills(ProblemPackage problem) throws IOException {
        DrillRules drills = problem.umpire().drills();
        return drills == null
                ? Optional.empty()
                : Optional.of(new Fingerprint(
                        List.of(drills, ofCases(problem, drills.part(0))), digests(problem, List.of("data/secret"))));
    }

    /** What the runs of a check depend on: everything but the words and files that are only shown. */
    static Fingerprint ofRuns(ProblemPackage problem) throws IOException {
        Map<String, String> files = digests(problem, List.of(""));
        files.keySet().removeIf(path -> SHOWN.matcher(path).matches());
        problem.presentation().files().stream()
                .filter(file ->
                        file.kind() == PublicFile.Kind.IMAGE && !file.path().startsWith("data/"))
                .forEach(image -> files.remove(image.path()));
        // umpire.yaml may name a program in any folder, such as a generator among the attachments.
        files.putAll(digests(problem, namedPrograms(problem)));
        files.putAll(digests(problem, problem.validators().paths().toList()));
        List<Object> settings = new ArrayList<>(List.of(problem.umpire().hints().keySet()));
        for (Map.Entry<String, Set<String>> yaml : List.of(
                Map.entry(PROBLEM_YAML, SHOWN_KEYS),
                Map.entry(UmpireYaml.PATH, Set.of("hints", "tags", "difficulty")))) {
            if (files.containsKey(yaml.getKey())) {
                without(yaml.getValue(), problem.root().resolve(yaml.getKey())).ifPresent(rest -> {
                    files.remove(yaml.getKey());
                    settings.add(rest);
                });
            }
        }
        return new Fingerprint(settings, files);
    }

    private static List<String> namedPrograms(ProblemPackage problem) {
        return Stream.concat(
                        problem.generatorPrograms().stream(),
                        Stream.ofNullable(problem.umpire().reference()))
                .toList();
    }

    /** The file without these top-level keys and without comments; empty unless it is a YAML map in Unicode. */
    private static Optional<String> without(Set<String> keys, Path file) throws IOException {
        Yaml yaml = new Yaml();
        try (InputStream bytes = Files.newInputStream(file)) {
            if (!(yaml.compose(new UnicodeReader(bytes)) instanceof MappingNode map)) {
                return Optional.empty();
            }
            map.setValue(map.getValue().stream()
                    .filter(pair -> !keys.contains(keyOf(pair)))
                    .toList());
            StringWriter rest = new StringWriter();
            yaml.serialize(map, rest);
            return Optional.of(rest.toString());
        } catch (YAMLException | NumberFormatException invalid) {
            return Optional.empty();
        }
    }

    private static String keyOf(NodeTuple pair) {
        return pair.getKeyNode() instanceof ScalarNode key ? key.getValue() : "";
    }

    /** Returns the SHA-256 of every file at or under these paths. */
    private static Map<String, String> digests(ProblemPackage problem, List<String> paths) throws IOException {
        Map<String, String> digests = new HashMap<>();
        for (String path : paths) {
            Path top = problem.root().resolve(path).normalize();
            if (top.startsWith(problem.root().normalize()) && Files.exists(top)) {
                for (Path file : Folders.files(top)) {
                    digests.put(
                            FilenameUtils.separatorsToUnix(
                                    problem.root().relativize(file).toString()),
                            Bytes.of(file).digest());
                }
            }
        }
        return digests;
    }
}
