package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfferedLanguagesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "python3numpy, cppgmp | false | ERROR | Nobody could solve",
                "python3numpy, cppgmp | true | WARNING | takes no programs",
                "python3numpy, java | false | WARNING | only in java"
            })
    void aLanguageThatIsNotRunIsAFinding(
            String codes, boolean takesOutputs, Finding.Level level, String words, @TempDir Path folder)
            throws IOException {
        SmallPackage problem = new SmallPackage(folder).secret("1", "1").problemYaml("languages: [" + codes + "]\n");
        if (!takesOutputs) {
            problem.remove("umpire.yaml");
        }
        Findings findings = new Findings();

        PackageCopy.read(problem.folder(), findings);

        assertThat(findings.all())
                .filteredOn(finding -> finding.message().contains("python3numpy"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.level()).isEqualTo(level);
                    assertThat(finding.message()).contains(words);
                });
    }
}
