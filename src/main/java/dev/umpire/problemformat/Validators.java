package dev.umpire.problemformat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A package's validators, by their paths.
 *
 * @param output none when the default validator judges; all of them must accept
 */
public record Validators(List<String> input, List<String> output) {
    private static final String ONE = "output_validator";
    private static final String SEVERAL = "output_validators";

    public static Validators read(PackageFiles files, Format format, boolean declaredCustom, ProblemType type)
            throws IOException {
        List<String> input = new ArrayList<>(files.programsIn("input_validators"));
        input.addAll(files.programsIn("input_format_validators"));
        List<String> output = outputValidators(files);
        if (output.isEmpty() && (declaredCustom || type.interactive())) {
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
        return new Validators(List.copyOf(input), output);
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
