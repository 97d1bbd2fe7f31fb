package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Program;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A case's files may go from the cache at any time. */
class LostFilesTest {
    @TempDir
    Path folder;

    private PackagePrograms programs;

    @BeforeEach
    void load() throws IOException {
        programs = PackagePrograms.of(
                PackageCopy.read(new SmallPackage(folder).folder(), new Findings()),
                folder.resolve("built"),
                new Toolchain(new TrustedRunner(), folder));
    }

    private TestCase generatedCase() throws Exception {
        return SecretCases.cachedIn(folder.resolve("cases"), programs, "secret")
                .get("main")
                .get(0);
    }

    private CaseResult judge(String script, TestCase testCase) throws Exception {
        Path work = Files.createTempDirectory(folder, "work");
        Program solution = new Program(
                "solution", work, List.of("sh", "-c", script, testCase.input().toString()));
        return ProgramJudge.judge(programs, new TrustedRunner(), solution, testCase, Duration.ofSeconds(60), work);
    }

    @Test
    void aGeneratedCaseIsMadeAgainAsItWas() throws Exception {
        Path input = generatedCase().input();
        String before = Files.readString(input);
        Files.delete(input);
        assertThat(generatedCase().input()).isEqualTo(input).hasContent(before);
    }

    @Test
    void aRunThatFailsWithItsInputGoneIsOurFault() throws Exception {
        TestCase testCase = generatedCase();
        assertThat(judge("exit 1", testCase).outcome().verdict()).isEqualTo(Verdict.RTE);
        assertThatThrownBy(() -> judge("rm \"$0\"; exit 1", testCase)).isInstanceOf(NoSuchFileException.class);
    }
}
