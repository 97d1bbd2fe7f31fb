package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The warning that a limit leaves a language no room. */
class LanguageRoomTest {
    /** Takes 0.4 s of CPU time on any machine. */
    private static final String BUSY_C = """
            #include <stdio.h>
            #include <time.h>
            int main(void) {
                char word[99];
                scanf("%98s", word);
                while (clock() < CLOCKS_PER_SEC * 0.4) {}
                puts(word);
            }
            """;

    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void writeAPackageWithASolutionInC() {
        Sandboxes.require("c", "python3");
        problem = new SmallPackage(folder)
                .inputValidator("exit 42")
                .secret("1", "5")
                .remove("umpire.yaml", "data/sample")
                .problemYaml("limits: {time_limit: 1}")
                .file("submissions/accepted/busy.c", BUSY_C);
    }

    private List<String> warnings() throws Exception {
        return new Verifier(Sandboxes.unconfined(), 2, (step, done, total) -> {})
                .verify(problem.folder(), Files.createTempDirectory(folder, "check")).report().findings().stream()
                        .filter(finding -> finding.level() != Finding.Level.INFO)
                        .map(Finding::message)
                        .toList();
    }

    @Test
    void aSlowLanguageIsNamedUntilASolutionInItFits() throws Exception {
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("no room for Python 3", "busy.c", "time factor")
                .doesNotContain("Java,", "C++");
        problem.file("submissions/accepted/quick.py", "print(input())\n");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void onlyOfferedLanguagesCount() throws Exception {
        problem.problemYaml("languages: [c, java]\nlimits: {time_limit: 1, memory: 6}");
        assertThat(warnings())
                .singleElement()
                .asString()
                .startsWith("The memory limit of 6 MiB is too small for Java:");
    }
}
