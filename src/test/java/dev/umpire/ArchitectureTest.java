package dev.umpire;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package imports only from lines above its own. */
    static final List<List<String>> LINES = List.of(
            List.of("text"),
            List.of("description"),
            List.of("compare", "problemformat", "run", "scoring", "platform", "shrink"),
            List.of("judge", "account"),
            List.of("verify", "course", "counterexample"),
            List.of("problem", "convert"),
            List.of("contest"),
            List.of("grading"),
            List.of("standings", "insight"),
            List.of("campus"),
            List.of("web", "cli"));

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.umpire");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "dev.umpire." + name + "..").toArray(String[]::new);
    }

    @Test
    void aPackageImportsOnlyFromLinesAboveItsOwn() {
        for (int line = 0; line < LINES.size(); line++) {
            for (String name : LINES.get(line)) {
                Stream<String> forbidden =
                        LINES.stream().skip(line).flatMap(List::stream).filter(other -> !other.equals(name));
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(name)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(forbidden))
                        .check(SOURCE);
            }
        }
    }

    @Test
    void everyClassIsOnALine() {
        classes()
                .should()
                .resideInAnyPackage(packages(LINES.stream().flatMap(List::stream)))
                .andShould()
                .resideOutsideOfPackages("..util..", "..dto..", "..model..", "..impl..")
                .check(SOURCE);
    }

    @Test
    void theRulesArePlainJava() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of(
                        "text",
                        "description",
                        "shrink",
                        "counterexample",
                        "compare",
                        "problemformat",
                        "run",
                        "scoring",
                        "judge",
                        "verify",
                        "convert")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..", "io.vertx..", "jakarta..", "org.hibernate..", "dev.umpire.platform..")
                .check(SOURCE);
    }

    @Test
    void everyPackageSaysHowItWorks() {
        assertThat(SOURCE.stream().map(type -> type.getPackageName()).distinct())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                        .exists());
    }
}
