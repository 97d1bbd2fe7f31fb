package dev.umpire.problemformat.testdata;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.yaml.ProblemYaml;
import dev.umpire.problemformat.yaml.Yaml;
import dev.umpire.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the programs are told about a case.
 *
 * @param input for every input validator
 * @param inputByName for the input validator of that name alone
 * @param output for the output validator
 * @param solution for the solution
 * @param outputValidator the path of the one that alone judges the case; null when all do
 */
public record CaseArguments(
        List<String> input,
        Map<String, List<String>> inputByName,
        List<String> output,
        List<String> solution,
        @Nullable String outputValidator) {
    public static final CaseArguments NONE = new CaseArguments(List.of(), Map.of(), List.of(), List.of(), null);

    public List<String> forInputValidator(String path) {
        List<String> own = inputByName.getOrDefault(
                FilenameUtils.getName(path), inputByName.getOrDefault(FilenameUtils.getBaseName(path), input));
        return Stream.concat(own.stream(), solution.stream()).toList();
    }

    /** These arguments, overridden key by key. The problem's own flags always go first. */
    CaseArguments under(Yaml settings, ProblemYaml problem) {
        Yaml inputs = settings.either("input_validator_args", "input_validator_flags");
        Map<String, List<String>> byName =
                inputs.isPresent() ? byName(inputs, problem.validators().input()) : inputByName;
        List<String> flags = problem.validatorFlags();
        List<String> outputs = output.subList(Math.min(flags.size(), output.size()), output.size());
        String chosen = outputValidator;
        Yaml legacy = settings.get("output_validator_flags");
        List<String> validators = problem.validators().output();
        if (legacy.isMap()) {
            legacy.allowOnly(List.of("name", "flags"), Finding.Level.ERROR);
            outputs = legacy.get("flags").words(List.of());
            chosen = legacy.get("name")
                    .scalar()
                    .flatMap(name -> named(name, validators))
                    .orElse(null);
            if (chosen == null && legacy.get("name").isPresent() && !validators.isEmpty()) {
                reportUnknown(legacy, Finding.Level.ERROR, legacy.get("name").text(), validators);
            }
        } else if (legacy.isPresent()) {
            // The format takes a string as a validator's name, and most packages as flags.
            chosen = legacy.scalar().flatMap(name -> named(name, validators)).orElse(null);
            outputs = chosen == null ? legacy.words(List.of()) : List.of();
        }
        return new CaseArguments(
                inputs.isMap() ? List.of() : inputs.words(input),
                byName,
                Stream.concat(flags.stream(), settings.get("output_validator_args").words(outputs).stream())
                        .toList(),
                settings.get("args").words(solution),
                chosen);
    }

    private static Map<String, List<String>> byName(Yaml inputs, List<String> validators) {
        Map<String, List<String>> byName = new HashMap<>();
        if (inputs.get("flags").isPresent()) {
            byName.put(inputs.get("name").text(), inputs.get("flags").words(List.of()));
        } else {
            inputs.keys().forEach(name -> byName.put(name, inputs.get(name).words(List.of())));
        }
        byName.keySet().stream()
                .filter(name -> !validators.isEmpty() && named(name, validators).isEmpty())
                .forEach(name -> reportUnknown(inputs, Finding.Level.WARNING, name, validators));
        return Map.copyOf(byName);
    }

    private static Optional<String> named(String name, List<String> validators) {
        return validators.stream()
                .filter(path ->
                        name.equals(FilenameUtils.getName(path)) || name.equals(FilenameUtils.getBaseName(path)))
                .findFirst();
    }

    private static void reportUnknown(Yaml value, Finding.Level level, String name, List<String> validators) {
        value.report(
                level,
                "names the validator '" + name + "', which is not in the package. "
                        + Spelling.suggestion(
                                name,
                                validators.stream()
                                        .map(FilenameUtils::getBaseName)
                                        .toList()));
    }
}
