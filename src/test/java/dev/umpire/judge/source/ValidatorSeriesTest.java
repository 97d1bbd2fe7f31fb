package dev.umpire.judge.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Findings;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Languages;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorSeriesTest {
    /** A folder's time is the one thing that a run can leave in a sandbox that is used again. */
    private static final String VALIDATOR = """
            read -r mark
            before=$(stat -c %Y /tmp/); [ $before -lt 100 ] || before=fresh
            echo $before $(ls -A /tmp/ "$3" | grep -v :) >/dev/shm/seen; mv /dev/shm/seen "$3/judgemessage.txt"
            [ $(cat "$1") != 2 ] || echo $mark >/tmp/left
            touch -d @$mark /tmp/
            exit 42""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "type: interactive\n"})
    void aValidatorKeepsItsSandboxUntilItLeavesAFileAndNeverForAnotherSubmission(String type) throws Exception {
        Toolchain toolchain = Sandboxes.require("python3");
        Requirements.require(Sandbox.knowsPeakMemory(), "GNU time");
        SmallPackage problem = new SmallPackage(folder)
                .remove("umpire.yaml", "data")
                .problemYaml(type)
                .outputValidator(VALIDATOR);
        List.of("1", "2", "3", "4").forEach(name -> problem.secret(name, name));
        PackagePrograms programs = PackagePrograms.of(
                PackageCopy.read(problem.folder(), new Findings()), folder.resolve("built"), toolchain);
        ProgramTask task = new ProgramTask(programs, JudgedCases.stored(programs.problem()), Duration.ofSeconds(20));

        for (String mark : List.of("11", "22")) {
            StudentSource source =
                    new StudentSource(Languages.ofCode("python3").orElseThrow(), Bytes.of("print(" + mark + ")"));
            ProgramResult result = SourceJudge.judge(
                    task, source, toolchain, Files.createDirectory(folder.resolve(mark)), progress -> {});

            assertThat(result.report().cases())
                    .extracting(ProgramReport.Line::detail)
                    .containsExactly("fresh", mark, "fresh", mark);
        }
    }
}
