package dev.umpire.problemformat;

import dev.umpire.description.Description;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.statement.Editorial;
import dev.umpire.problemformat.statement.Presentation;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.problemformat.yaml.Constants;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        return with(presentation, others, data);
    }

    public ProblemPackage with(Presentation shown, TestData cases) {
        return with(shown, validators, cases);
    }

    private ProblemPackage with(Presentation shown, Validators others, TestData cases) {
        return new ProblemPackage(
                root,
                format,
                type,
                shown,
                editorial,
                classification,
                limits,
                constants,
                others,
                cases,
                parts,
                solutions,
                umpire);
    }

    /** The description that a stored case must meet: that of the part whose group holds it, or else the problem's. */
    public @Nullable Description descriptionOf(TestCase stored) {
        return parts.stream()
                .filter(part -> stored.name().startsWith(TestData.SECRET + "/" + part.name() + "/"))
                .findFirst()
                .map(Part::description)
                .orElse(umpire.description());
    }

    /** These arguments, but with the first sample's for the solution. A student may see those, and a secret case's not. */
    public CaseArguments withPublicSolutionArguments(CaseArguments others) {
        List<String> shown = data.casesIn(TestData.SAMPLE).stream()
                .findFirst()
                .map(sample -> sample.arguments().solution())
                .orElse(List.of());
        return new CaseArguments(
                others.input(), others.inputByName(), others.output(), shown, others.outputValidator());
    }

    /** The paths of the programs that make inputs, for the parts, the drills and the growth check. */
    public List<String> generatorPrograms() {
        return umpire.generatorPrograms(parts);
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
