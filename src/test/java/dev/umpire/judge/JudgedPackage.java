package dev.umpire.judge;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.build.Toolchain;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A package that has been read, and judges on its first secret case. */
record JudgedPackage(PackagePrograms programs, List<String> findings, Path folder) {
    static JudgedPackage of(SmallPackage problem, Toolchain toolchain, Path parent) throws IOException {
        Findings findings = new Findings();
        Path folder = Files.createTempDirectory(parent, "judged");
        PackagePrograms programs =
                PackagePrograms.of(PackageCopy.read(problem.folder(), findings), folder.resolve("built"), toolchain);
        return new JudgedPackage(
                programs, findings.all().stream().map(Finding::toString).toList(), folder);
    }

    TestCase secret() {
        return programs.problem().data().casesIn(TestData.SECRET).get(0);
    }

    Outcome output(String sent) throws Exception {
        return OutputJudge.judge(programs, secret(), Bytes.of(sent), Files.createTempDirectory(folder, "work"));
    }

    Outcome solution(String path) throws Exception {
        return ProgramJudge.judge(
                        programs,
                        programs.runner(),
                        programs.buildSolution(path),
                        secret(),
                        Duration.ofSeconds(60),
                        Files.createTempDirectory(folder, "work"))
                .outcome();
    }
}
