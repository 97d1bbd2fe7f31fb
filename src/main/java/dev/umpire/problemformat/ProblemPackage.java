package dev.umpire.problemformat;

import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.statement.Editorial;
import dev.umpire.problemformat.statement.Presentation;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.problemformat.yaml.Constants;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A package that has been read. Programs are named by their path from {@code root}, with forward slashes. */
public record ProblemPackage(
        Path root,
        Format format,
        ProblemType type,
        Presentation presentation,
        Editorial editorial,
        Classification classification,
        PackageLimits limits,
        Constants constants,
        Validators validators,
        TestData data,
        List<Part> parts,
        List<Solution> solutions,
        UmpireYaml umpire) {
    public Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    public Optional<Solution> solution(String path) {
        return solutions.stream()
                .filter(solution -> solution.path().equals(path))
                .findFirst();
    }

    public ProblemPackage with(Validators others) {
        return new ProblemPackage(
                root,
                format,
                type,
                presentation,
                editorial,
                classification,
                limits,
                constants,
                others,
                data,
                parts,
                solutions,
                umpire);
    }

    public List<Part> generatedParts() {
        return parts.stream().filter(part -> part.generator().isPresent()).toList();
    }

    public List<Mode> modes() {
        if (type.submitAnswer()) {
            return List.of(Mode.OUTPUT);
        }
        if (generatedParts().isEmpty()
                || (type.interactive() && umpire.gameEndings().isEmpty())) {
            return List.of(Mode.SOURCE);
        }
        return List.of(type.interactive() ? Mode.PLAY : Mode.OUTPUT, Mode.SOURCE);
    }
}
