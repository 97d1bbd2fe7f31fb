package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What the package format says of the working folder, with and without the sandbox. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class WorkingFolderTest {
    private static final String SOLUTION = "submissions/accepted/mine.py";

    @Parameter
    boolean sandboxed;

    @TempDir
    Path folder;

    private SmallPackage problem;
    private Toolchain toolchain;

    @BeforeEach
    void echo() {
        Toolchain sandbox = Sandboxes.require("python3");
        toolchain = sandboxed ? sandbox : new Toolchain(new TrustedRunner(), folder);
        problem = new SmallPackage(folder)
                .secret("1", "7")
                .file(SOLUTION, "print(input())")
                .file("include/default/words.txt", "included");
    }

    private PackagePrograms programs() throws IOException {
        return PackagePrograms.of(
                PackageCopy.read(problem.folder(), new Findings()), folder.resolve("built"), toolchain);
    }

    private static TestCase secret(PackagePrograms programs) {
        return programs.problem().data().casesIn(TestData.SECRET).get(0);
    }

    private Outcome judge(Runner runner) throws Exception {
        PackagePrograms programs = programs();
        return ProgramJudge.judge(
                        programs,
                        runner,
                        programs.buildSolution(SOLUTION),
                        secret(programs),
                        Duration.ofSeconds(60),
                        Files.createTempDirectory(folder, "work"))
                .outcome();
    }

    private void listingValidator() {
        problem.file("output_validator/check.py", """
                import os, sys
                open(sys.argv[3] + 'judgemessage.txt', 'w').write(' '.join(sorted(n for n in os.listdir() if '.' in n)))
                sys.exit(42)""");
    }

    @Test
    void aValidatorWorksAmongTheSubmittedAndIncludedFiles() throws Exception {
        listingValidator();

        assertThat(judge(toolchain.runner()).staffMessage()).isEqualTo("mine.py words.txt");
    }

    @Test
    void soDoesAnInteractiveOne() throws Exception {
        listingValidator();
        problem.problemYaml("type: interactive\n").file(SOLUTION, "pass");

        assertThat(judge(toolchain.runner()).staffMessage()).isEqualTo("mine.py words.txt");
    }

    @Test
    void forAnOutputItHasTheIncludedFiles() throws Exception {
        listingValidator();
        PackagePrograms programs = programs();
        TestCase secret = secret(programs);

        assertThat(OutputJudge.judge(programs, secret, Bytes.of(secret.answer()), folder)
                        .staffMessage())
                .isEqualTo("words.txt");
    }

    @Test
    void noSubmittedFileTakesThePlaceOfAValidatorsOwn() throws Exception {
        problem.outputValidator("cat mine.py >\"$3/judgemessage.txt\"; exit 42")
                .file("output_validator/mine.py", "the validator's");

        assertThat(judge(toolchain.runner()).staffMessage()).isEqualTo("the validator's");
    }

    @Test
    void withAllowFileWritingEachRunEditsItsOwnCopies() throws Exception {
        problem.problemYaml("allow_file_writing: true\n")
                .secret("1", "given+ included+")
                .file("data/secret/1.files/logs/log.txt", "given")
                .file(SOLUTION, """
                        for name in 'logs/log.txt', 'words.txt':
                            with open(name, 'a') as file: file.write('+')
                            print(open(name).read())""");

        try (SharedSandbox series =
                new SharedSandbox((Sandbox) Sandboxes.require().runner(), folder)) {
            for (int run = 0; run < 2; run++) {
                Outcome outcome = judge(sandboxed ? series : toolchain.runner());
                assertThat(outcome.verdict()).as(outcome.staffMessage()).isEqualTo(Verdict.AC);
            }
        }
    }
}
