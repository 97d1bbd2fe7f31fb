package dev.umpire.problemformat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** What Umpire takes from {@code problem.yaml}. */
record ProblemYaml(String title, PackageLimits limits) {
    private static final String FORMAT = "2025-09";
    private static final Set<String> TYPES = Set.of("pass-fail", "scoring");

    static ProblemYaml read(PackageFiles files) throws IOException {
        Yaml yaml = files.yaml("problem.yaml");
        Yaml version = yaml.get("problem_format_version");
        if (!version.words(List.of()).equals(List.of(FORMAT))) {
            version.report("must be " + FORMAT + ", the version of the format that Umpire reads.");
        }
        Yaml type = yaml.get("type");
        if (!TYPES.containsAll(type.words(List.of()))) {
            type.report("must be pass-fail or scoring. Umpire cannot judge other types.");
        }
        if (yaml.get("constants").isPresent()) {
            yaml.get("constants").report("are not substituted by Umpire. Write their values out.");
        }
        Yaml limits = yaml.get("limits");
        return new ProblemYaml(
                title(yaml.get("name")),
                new PackageLimits(
                        (long) limits.get("output").wholeNumber(8, 1, 256) << 20,
                        (long) limits.get("code").wholeNumber(128, 1, 16_384) << 10,
                        Duration.ofSeconds(limits.get("validation_time").wholeNumber(60, 1, 3600))));
    }

    private static String title(Yaml name) {
        List<String> languages = name.keys();
        if (languages.isEmpty()) {
            return name.text();
        }
        return name.get(languages.contains("en") ? "en" : languages.get(0)).text();
    }
}
