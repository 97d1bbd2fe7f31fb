package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.convert.PackageWriter;
import dev.umpire.convert.Scripts;
import dev.umpire.run.Ending;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** All other languages, and what only a package's own programs need. */
@Tag("slow")
class LanguageTableIT extends LanguageTable {
    @Override
    List<String> languages() {
        return all().stream().filter(code -> !FIRST_TIER.contains(code)).toList();
    }

    static List<String> all() {
        return Languages.all().stream().map(Language::code).toList();
    }

    /** Such a program may use 2 GiB, which is too much for some runtimes' options. */
    @ParameterizedTest
    @MethodSource("all")
    void aPackagesProgramIsKnownByItsEndings(String code, @TempDir Path folder) throws Exception {
        SmallPackage problem = new SmallPackage(folder);
        sourcesOf(code, problem.folder().resolve("generators/own"));

        assertThat(printed(problem, code, "deep\n3\n", folder)).isEqualTo("1026");
    }

    @ParameterizedTest
    @MethodSource("all")
    void theScriptsForOtherJudgesBuildAndStartIt(String code, @TempDir Path folder) throws Exception {
        SmallPackage problem = new SmallPackage(folder);
        Scripts.of(sourcesOf(code, problem.folder().resolve("generators/own/program")))
                .write(new PackageWriter(problem.folder()), "generators/own", false);

        assertThat(printed(problem, code, "sum\n20 22\n", folder)).isEqualTo("42");
    }

    private static String printed(SmallPackage problem, String code, String input, Path folder) throws Exception {
        PackagePrograms programs =
                JudgedPackage.of(problem, Sandboxes.require(code), folder).programs();
        Path output = folder.resolve("output");
        Ending ending = programs.runner()
                .run(programs.runOf(
                        programs.build("generators/own"), Files.writeString(folder.resolve("input"), input), output));
        assertThat(ending.exitedWith(0)).as(ending.description()).isTrue();
        return Files.readString(output).strip();
    }
}
