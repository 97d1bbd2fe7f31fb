package dev.umpire.problemformat;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.Description;
import dev.umpire.description.prose.InputSection;
import dev.umpire.problemformat.solution.SolutionsReader;
import dev.umpire.problemformat.statement.Editorial;
import dev.umpire.problemformat.statement.Presentation;
import dev.umpire.problemformat.statement.PresentationReader;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.testdata.DataParts;
import dev.umpire.problemformat.testdata.GroupSettings;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestDataReader;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.problemformat.yaml.DomjudgeFiles;
import dev.umpire.problemformat.yaml.ProblemYaml;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.problemformat.yaml.UmpireYamlReader;
import dev.umpire.problemformat.yaml.Yaml;
import dev.umpire.text.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a package from its folder. */
public final class PackageReader {
    /** What a package's root may hold, also where Umpire makes no use of it. */
    private static final List<String> ENTRIES = List.of(StringUtils.split("problem.yaml umpire.yaml statement"
            + " problem_statement data submissions generators attachments include solution input_validators"
            + " input_format_validators output_validator output_validators input_visualizer output_visualizer"
            + " answer_validators problem_slide problem.pdf problem.html problem.txt problem.md problem.tex statement.md"
            + " README README.md README.txt LICENSE " + DomjudgeFiles.INI + " " + DomjudgeFiles.TIME_LIMIT));

    private PackageReader() {}

    /** Gives as much of the package as could be understood, and adds what could not to {@code findings}. */
    public static ProblemPackage read(Path root, Findings findings) throws IOException {
        return read(root, findings, false);
    }

    /** Reads a stored package with the scoring of {@code Dialect#FIRST_RELEASE}. */
    public static ProblemPackage readAsFirstRelease(Path root, Findings findings) throws IOException {
        return read(root, findings, true);
    }

    private static ProblemPackage read(Path root, Findings findings, boolean asFirstRelease) throws IOException {
        PackageFiles files = new PackageFiles(root, findings);
        ProblemYaml problem = ProblemYaml.read(files, asFirstRelease);
        GroupSettings settings = GroupSettings.root(files, problem);
        TestData data = TestDataReader.read(files, settings);
        UmpireYaml umpire = UmpireYaml.NONE;
        UmpireYamlReader reader = files.exists(UmpireYaml.PATH) ? new UmpireYamlReader(files, settings) : null;
        Classification classification = reader == null
                ? Classification.read(Yaml.absent(), problem.keywords(), Yaml.absent())
                : reader.classification();
        List<Part> parts;
        if (reader != null && UmpireYaml.setsParts(files)) {
            parts = reader.parts();
            umpire = reader.settings(parts);
            warnOfCasesInNoPart(data, parts, findings);
        } else {
            umpire = reader == null ? umpire : reader.withoutParts();
            parts = DataParts.of(data, problem.type(), findings);
        }
        Presentation shown = new PresentationReader(files, problem).read(inputSection(problem, umpire, parts));
        warnOfStrays(files, umpire, parts, problem.validators(), shown);
        return new ProblemPackage(
                root,
                problem.format(),
                problem.type(),
                shown,
                Editorial.read(files, problem.constants()),
                classification,
                problem.limits(),
                problem.constants(),
                problem.validators(),
                data,
                parts,
                new SolutionsReader(files, problem.format(), data).read(umpire),
                umpire);
    }

    /** Warns of cases that no part uses. A part without a group of its own uses all the secret cases. */
    private static void warnOfCasesInNoPart(TestData data, List<Part> parts, Findings findings) {
        List<String> groups =
                parts.stream().map(part -> TestData.SECRET + "/" + part.name()).toList();
        if (!groups.isEmpty()
                && groups.stream().allMatch(group -> data.root().group(group).isPresent())) {
            data.casesIn(TestData.SECRET).stream()
                    .filter(testCase ->
                            groups.stream().noneMatch(group -> testCase.name().startsWith(group + "/")))
                    .findFirst()
                    .ifPresent(testCase -> findings.warning(
                            testCase.path(".in"),
                            "This case is in no part's group, so failing it costs no points. Move it into one."));
        }
    }

    /** The input of an interactive problem is the judge's secret, so its description is not shown. */
    private static @Nullable InputSection inputSection(ProblemYaml problem, UmpireYaml umpire, List<Part> parts) {
        Description description = umpire.description();
        if (description == null || problem.type().interactive()) {
            return null;
        }
        return InputSection.of(
                description.parsed(),
                parts.stream()
                        .filter(part -> part.description() != null)
                        .map(part -> new InputSection.Part(
                                part.name(),
                                part.points(),
                                requireNonNull(part.description()).parsed()))
                        .toList());
    }

    private static void warnOfStrays(
            PackageFiles files, UmpireYaml umpire, List<Part> parts, Validators validators, Presentation shown)
            throws IOException {
        Set<String> named = Stream.of(
                        Stream.ofNullable(umpire.reference()),
                        validators.paths(),
                        umpire.generatorPrograms(parts).stream(),
                        umpire.hints().keySet().stream(),
                        shown.files().stream().map(PublicFile::path))
                .flatMap(paths -> paths)
                .map(path -> StringUtils.substringBefore(path, "/"))
                .collect(Collectors.toSet());
        for (String path : files.list("")) {
            if (path.matches("(?i)umpire\\.(yml|yaml.*)") && !files.exists(UmpireYaml.PATH)) {
                files.findings().error(path, "This is not read. Rename it to " + UmpireYaml.PATH + ".");
            } else if (path.equals("graders") || path.equals("static_validator")) {
                files.findings().warning(path, "Umpire does not run these.");
            } else if (!ENTRIES.contains(path) && !named.contains(path)) {
                files.findings()
                        .warning(
                                path,
                                "This is no part of the format, and is ignored."
                                        + Spelling.question(path, ENTRIES)
                                                .map(" "::concat)
                                                .orElse(""));
            }
        }
    }
}
