package dev.umpire.problemformat;

import dev.umpire.problemformat.checker.CheckerKeys;
import dev.umpire.problemformat.checker.Conventions;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A package's validators, by their paths.
 *
 * @param output none when the default validator judges; all of them must accept. In an interactive problem the first
 *     talks to the solution, and a second judges what the first has written down.
 * @param isNamed whether {@code umpire.yaml} gives a checker by its name
 */
public record Validators(
        List<String> input, List<String> output, Map<String, Conventions> conventions, boolean isNamed) {
    private static final String ONE = "output_validator";
    private static final String SEVERAL = "output_validators";

    public static Validators read(
            PackageFiles files, Format format, boolean declaredCustom, ProblemType type, CheckerKeys keys)
            throws IOException {
        List<String> input = new ArrayList<>(files.programsIn("input_validators"));
        input.addAll(files.programsIn("input_format_validators"));
        List<String> output = outputValidators(files);
        if (!keys.isEmpty()) {
            reportRivals(files, output, type, keys);
            output = List.copyOf(keys.programs().keySet());
        } else if (output.isEmpty() && (declaredCustom || type.interactive())) {
            files.findings()
                    .error(
                            format == Format.LEGACY ? SEVERAL : ONE,
                            "problem.yaml asks for a validator of the package's own, but there is none. Add it here.");
        } else if (output.size() > 1 && type.interactive()) {
            files.findings().error(SEVERAL, "An interactive problem has one validator. Keep only that.");
        } else if (!output.isEmpty() && format == Format.LEGACY && !declaredCustom && !type.interactive()) {
            files.findings()
                    .warning(output.get(0), "This is not used. To use it, write 'validation: custom' in problem.yaml.");
            output = List.of();
        }
        Map<String, Conventions> conventions = new HashMap<>();
        for (String path : input) {
            conventions.put(path, Conventions.ofInputValidator(files, path));
        }
        for (String path : output) {
            conventions.put(path, Conventions.ofOutputValidator(files, path));
        }
        conventions.putAll(keys.programs());
        return new Validators(
                List.copyOf(input),
                output,
                Map.copyOf(conventions),
                !keys.flags().isEmpty());
    }

    private static void reportRivals(PackageFiles files, List<String> inFolders, ProblemType type, CheckerKeys keys) {
        inFolders.stream()
                .filter(path ->
                        keys.programs().keySet().stream().noneMatch(named -> (named + "/").startsWith(path + "/")))
                .forEach(
                        path -> files.findings()
                                .error(
                                        path,
                                        "This is not used, since umpire.yaml says how outputs are judged. Keep one of the two."));
        if (type.interactive() && !keys.hasInteractor()) {
            files.findings()
                    .error(
                            UmpireYaml.PATH,
                            "The problem is interactive, so name its program as 'interactor', not as 'checker'.");
        }
    }

    /** Those of any other program are the standard ones. */
    public Conventions conventionsOf(String path) {
        return conventions.getOrDefault(path, Conventions.STANDARD);
    }

    public Validators withInput(List<String> others) {
        return new Validators(others, output, conventions, isNamed);
    }

    /** The paths of the validators, and of the headers that lie outside them. */
    public Stream<String> paths() {
        return conventions.entrySet().stream()
                .flatMap(one -> Stream.of(one.getKey(), one.getValue().header()))
                .filter(Objects::nonNull);
    }

    /** Either folder is taken in any version, since packages in between versions have both kinds. */
    private static List<String> outputValidators(PackageFiles files) throws IOException {
        List<String> inside = files.list(ONE);
        if (inside.isEmpty()) {
            return files.programsIn(SEVERAL);
        }
        return inside.size() == 1 && files.isFolder(inside.get(0)) ? inside : List.of(ONE);
    }
}
