package dev.umpire.convert.icpc;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.DrillCases;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the cases of an export, as files in the scratch folder {@code folder}. Their seeds are always the same. */
record ExportedCases(PackagePrograms programs, Path folder) {
    /** A server draws a secret of its own, so an export gives none of its cases away. */
    private static final String SECRET = "export";

    private static final int MOST_DRILLS = 20;

    JudgedCases judged() throws ProblemFault, IOException, InterruptedException {
        return JudgedCases.of(programs.problem(), SecretCases.cachedIn(newFolder(), programs, SECRET), drills());
    }

    /** A drill goes into a part's group only if that part's validators accept it, as the other judge will ask them. */
    private Map<String, List<TestCase>> drills() throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        DrillRules rules = problem.umpire().drills();
        if (rules == null) {
            return Map.of();
        }
        CaseMaker maker = new CaseMaker(programs, newFolder());
        Set<DrillCases.Drill> tiny = new LinkedHashSet<>();
        for (int number = 0; number < Math.min(rules.most(), MOST_DRILLS); number++) {
            Part drill = rules.part(number);
            Path input = maker.validInput(drill, new SecretCases.Recipe("drill " + number, drill).seed(SECRET));
            if (Files.size(input) < DrillRules.LARGEST) {
                tiny.add(DrillCases.Drill.of(Bytes.of(input), null));
            }
        }
        Path written = newFolder();
        DrillCases.write(programs, List.copyOf(tiny), written, newFolder());
        Map<String, List<TestCase>> made = DrillCases.read(problem, written);
        Map<String, List<TestCase>> valid = new HashMap<>();
        for (Part part : problem.parts()) {
            for (TestCase drill : made.getOrDefault(part.name(), List.of())) {
                if (maker.objectionTo(drill.input(), part).isEmpty()) {
                    valid.computeIfAbsent(part.name(), name -> new ArrayList<>())
                            .add(part.caseOf(drill.input(), drill.answer()).named(drill.name()));
                }
            }
        }
        return valid;
    }

    /** Beside stored secret cases, generated samples are only shown, and have no files yet. */
    List<TestCase> samples() throws IOException {
        ProblemPackage problem = programs.problem();
        List<TestCase> samples = new ArrayList<>(problem.data().casesIn(TestData.SAMPLE));
        if (samples.isEmpty() && !Files.isDirectory(problem.root().resolve("data/sample"))) {
            for (Sample shown : problem.presentation().samples()) {
                Path own = newFolder();
                samples.add(problem.parts()
                        .get(0)
                        .caseOf(
                                Bytes.of(shown.input()).saveAs(own.resolve("in")),
                                Bytes.of(shown.answer()).saveAs(own.resolve("ans")))
                        .named(TestData.SAMPLE + "/" + (samples.size() + 1)));
            }
        }
        return samples;
    }

    private Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "cases");
    }
}
