package dev.umpire.convert.icpc;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One export of a package that has passed its check.
 *
 * @param slug stands in for a title that the package lacks
 * @param timeLimit the package's own, or the one that its check derived
 * @param findings gets what is left out
 */
public record IcpcExport(PackagePrograms programs, String slug, Duration timeLimit, Form form, Findings findings) {
    /**
     * What kind of package to write.
     *
     * @param isPassFail whether a solution must pass all the parts, for a judge that knows no scores
     */
    public record Form(boolean isLegacy, boolean isPassFail) {}

    /** Returns the package's folder, which is within the scratch folder {@code folder}. */
    public Path write(Path folder) throws IOException, InterruptedException, CannotConvert {
        ProblemPackage problem = programs.problem();
        if (problem.type().submitAnswer()) {
            throw new CannotConvert(
                    "A submit-answer problem has no secret data to generate, and other judges differ in how they take it.");
        }
        Target target = new Target(new PackageWriter(folder.resolve("exported")), form.isLegacy(), findings);
        ValidatorWriter validators = new ValidatorWriter(programs, target);
        boolean scores = validators.givesScores();
        if (scores && form.isPassFail()) {
            throw new CannotConvert("The output validator gives scores, so the problem cannot be pass-fail.");
        }
        target.refuseInLegacy(scores, "shares of a case's points from a validator");
        ExportedCases cases = new ExportedCases(programs, folder);
        List<TestCase> samples = cases.samples();
        List<PartGroup> groups = groups(cases, scores);
        Set<List<String>> flags = Stream.concat(
                        samples.stream(), groups.stream().flatMap(group -> group.cases().stream()))
                .map(testCase -> testCase.arguments().output())
                .collect(Collectors.toSet());
        target.refuseInLegacy(flags.size() > 1, "flags for single test groups that all judges read");
        boolean scoring = !form.isPassFail() && (problem.type().scoring() || groups.size() > 1);

        new DataWriter(problem, target, scoring).write(samples, groups);
        validators.writeInputValidators();
        boolean hasValidator = validators.writeOutputValidator(flags);
        ProblemYamlWriter settings =
                new ProblemYamlWriter(problem, target, ProblemYamlWriter.ownFile(problem), scoring, timeLimit);
        String title = problem.presentation().title().isEmpty()
                ? slug
                : problem.presentation().title();
        Map<String, String> titles = new StatementWriter(problem, target, settings.names(), title).write();
        settings.write(titles, title, hasValidator, flags.iterator().next());
        copyTheRest(target);
        new SolutionWriter(programs, target, scoring, timeLimit, folder).write(samples, groups);
        return target.files().root();
    }

    private List<PartGroup> groups(ExportedCases cases, boolean scores)
            throws IOException, InterruptedException, CannotConvert {
        try {
            JudgedCases judged = cases.judged();
            List<PartGroup> groups = new ArrayList<>();
            for (Part part : programs.problem().parts()) {
                groups.add(PartGroup.of(programs.problem(), part, judged, scores));
            }
            return groups;
        } catch (ProblemFault fault) {
            throw new CannotConvert("The secret cases could not be made. " + fault.getMessage());
        }
    }

    private void copyTheRest(Target target) throws IOException {
        Path root = programs.problem().root();
        for (String folder : List.of("include", "solution")) {
            target.files().copy(root.resolve(folder), folder);
        }
        for (PublicFile file : programs.problem().presentation().files()) {
            if (file.kind() == PublicFile.Kind.ATTACHMENT) {
                // The legacy format allows no folder among the attachments.
                String name = form.isLegacy() ? file.name().replace('/', '-') : file.name();
                target.files().copy(root.resolve(file.path()), "attachments/" + name);
            }
        }
    }
}
