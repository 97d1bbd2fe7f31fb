package dev.umpire.convert.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.yaml.DomjudgeFiles;
import dev.umpire.problemformat.yaml.Yaml;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes {@code problem.yaml}.
 *
 * @param own the package's own file, which may be absent
 */
record ProblemYamlWriter(ProblemPackage problem, Target target, Yaml own, boolean scoring, Duration timeLimit) {
    private static final String PATH = "problem.yaml";
    private static final List<String> LIMITS =
            List.of("code", "compilation_time", "compilation_memory", "validation_time", "validation_memory");

    static Yaml ownFile(ProblemPackage problem) throws IOException {
        PackageFiles files = new PackageFiles(problem.root(), new Findings());
        return files.isFile(PATH) ? files.yaml(PATH) : Yaml.absent();
    }

    /** The titles that the package gives for several languages. */
    Map<String, String> names() {
        Yaml name = own.get("name");
        return name.keys().stream()
                .collect(Collectors.toMap(code -> code, code -> name.get(code).text()));
    }

    /** {@code flags} are for the output validator in the legacy format. */
    void write(Map<String, String> titles, String title, boolean hasValidator, List<String> flags)
            throws IOException, CannotConvert {
        target.refuseInLegacy(!problem.constants().values().isEmpty(), "constants");
        boolean interactive = problem.type().interactive();
        String type = scoring ? "scoring" : "pass-fail";
        Map<String, Object> keys = new LinkedHashMap<>();
        if (!target.isLegacy()) {
            keys.put("problem_format_version", "2025-09");
        }
        keys.put("type", interactive && !target.isLegacy() ? List.of(type, "interactive") : type);
        keys.put("name", target.isLegacy() ? title : titles);
        keys.put(
                "uuid",
                own.get("uuid")
                        .scalar()
                        .orElseGet(() -> UUID.nameUUIDFromBytes(
                                        (title + problem.presentation().statement()).getBytes(UTF_8))
                                .toString()));
        addCredits(keys);
        List<String> tags = problem.classification().tags();
        if (!tags.isEmpty()) {
            keys.put(
                    "keywords",
                    target.isLegacy()
                            ? tags.stream().map(tag -> tag.replace(' ', '-')).collect(Collectors.joining(" "))
                            : tags);
        }
        if (target.isLegacy() && hasValidator) {
            keys.put("validation", interactive ? "custom interactive" : "custom");
        }
        if (target.isLegacy() && !flags.isEmpty()) {
            keys.put("validator_flags", String.join(" ", flags));
        }
        if (target.isLegacy() && scoring) {
            keys.put("grading", Map.of("show_test_data_groups", true));
        }
        keys.put("limits", limits());
        target.files().yaml(PATH, keys);
    }

    private void addCredits(Map<String, Object> keys) {
        if (!target.isLegacy() && problem.format() != Format.LEGACY) {
            Stream.of("version", "credits", "source", "embargo_until", "languages", "allow_file_writing", "constants")
                    .filter(key -> own.get(key).isPresent())
                    .forEach(key -> keys.put(key, own.get(key).plain()));
        } else {
            Yaml authors = own.either("author", "credits");
            textOf(authors.get("authors").or(authors))
                    .ifPresent(names -> keys.put(target.isLegacy() ? "author" : "credits", names));
            textOf(own.get("source")).ifPresent(source -> keys.put("source", source));
        }
        Stream.of("license", "rights_owner")
                .forEach(key -> own.get(key).scalar().ifPresent(text -> keys.put(key, text)));
    }

    /** A person or a source is a text or has a name, and there may be a list of them. */
    private static Optional<String> textOf(Yaml value) {
        return Stream.concat(Stream.of(value), value.items().stream())
                .flatMap(one -> one.get("name").or(one).scalar().stream())
                .reduce((some, more) -> some + ", " + more);
    }

    /** The legacy format derives its time limit, so there it goes into DOMjudge's file. */
    private Map<String, Object> limits() throws IOException {
        PackageLimits given = problem.limits();
        Number seconds = PackageWriter.number(BigDecimal.valueOf(timeLimit.toMillis(), 3));
        Map<String, Object> limits = new LinkedHashMap<>();
        if (target.isLegacy()) {
            target.files().text(DomjudgeFiles.INI, "timelimit = " + seconds + "\n");
        } else {
            limits.put("time_limit", seconds);
        }
        limits.put("memory", given.memoryBytes() >> 20);
        limits.put("output", given.outputBytes() >> 20);
        LIMITS.stream()
                .filter(key -> own.get("limits").get(key).isPresent())
                .forEach(key -> limits.put(key, own.get("limits").get(key).plain()));
        return limits;
    }
}
