package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfferedLanguagesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cobol, cppgmp | false | ERROR | Nobody could solve",
                "cobol, cppgmp | true | WARNING | takes no programs",
                "cobol, java | false | WARNING | only in java"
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
                .filteredOn(finding -> finding.message().contains("cobol"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.level()).isEqualTo(level);
                    assertThat(finding.message()).contains(words);
                });
    }

    @ParameterizedTest
    @CsvSource({
        "submissions/accepted/a.py, ''",
        "include/cpp/driver.cpp include/python3/main.py, cpp pypy3 python3 python3numpy",
        "include/cpp/driver.cpp submissions/accepted/A.java submissions/wrong_answer/b.py, cpp java",
        "include/cpp/library.h, ''",
        "include/default/words.txt include/cpp/driver.cpp, ''",
        "include/default/driver.c include/java/Driver.java, c java"
    })
    void aLanguageNeedsADriverOrAnAcceptedSolution(String files, String codes) {
        assertThat(OfferedLanguages.byDrivers(List.of(files.split(" ")))).containsExactly(StringUtils.split(codes));
    }
}
