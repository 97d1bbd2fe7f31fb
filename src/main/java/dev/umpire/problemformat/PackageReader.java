package dev.umpire.problemformat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a package from its folder. */
public final class PackageReader {
    private static final String OUTPUT_VALIDATOR = "output_validator";

    private PackageReader() {}

    public static ProblemPackage read(Path root) throws InvalidPackage, IOException {
        PackageFiles files = new PackageFiles(root);
        ProblemYaml problem = ProblemYaml.read(files);
        UmpireYaml umpire = UmpireYaml.read(files);
        boolean ownValidator = !files.list(OUTPUT_VALIDATOR).isEmpty();
        if (files.exists("output_validators")) {
            files.report("output_validators", "In this version of the format the folder is output_validator.");
        }
        ProblemPackage read = new ProblemPackage(
                root,
                problem.title(),
                statement(files),
                samples(files),
                problem.limits(),
                umpire.parts(),
                umpire.reference(),
                files.list("input_validators"),
                ownValidator ? OUTPUT_VALIDATOR : null,
                umpire.drills(),
                umpire.hints());
        files.throwIfInvalid();
        return read;
    }

    /** In English if there is one, else in the first language. */
    private static String statement(PackageFiles files) throws IOException {
        String english = "statement/problem.en.md";
        List<String> statements = files.list("statement").stream()
                .filter(path -> path.matches("statement/problem(\\.[\\w-]+)?\\.md"))
                .toList();
        return files.text(statements.isEmpty() || statements.contains(english) ? english : statements.get(0));
    }

    private static List<Sample> samples(PackageFiles files) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (String input : files.list("data/sample")) {
            if (input.endsWith(".in")) {
                samples.add(new Sample(files.text(input), files.text(input.replaceFirst("in$", "ans"))));
            }
        }
        return List.copyOf(samples);
    }
}
