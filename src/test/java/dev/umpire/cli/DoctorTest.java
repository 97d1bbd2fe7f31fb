package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
    private static final String SETTING = "kernel.apparmor_restrict_unprivileged_userns";
    private static final String TEST_LANGUAGES = "src/test/languages";

    @TempDir
    Path folder;

    /** Runs it in a bubblewrap of the test's own, with a file for AppArmor's setting and a bubblewrap that is refused. */
    private String doctor(String value) throws IOException {
        Sandboxes.require();
        Path kernel = Files.createDirectory(folder.resolve("kernel"));
        Files.writeString(kernel.resolve("apparmor_restrict_unprivileged_userns"), value + "\n");
        Path refused = Files.writeString(
                folder.resolve("bwrap"),
                "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n");
        assertThat(refused.toFile().setExecutable(true)).isTrue();
        List<String> confined = List.of(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--ro-bind",
                kernel.toString(),
                "/proc/sys/kernel",
                "--ro-bind",
                refused.toString(),
                Requirements.program("bwrap").toRealPath().toString());
        return run(confined, Map.of("UMPIRE_LANGUAGES", TEST_LANGUAGES)).exited(1);
    }

    private static Shell run(List<String> wrapper, Map<String, String> environment, String... arguments) {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Umpire.class.getName(),
                "doctor"));
        command.addAll(List.of(arguments));
        return Shell.run(Shell.command(environment, command));
    }

    @Test
    void aMissingOptionalLanguageGetsItsInstallCommandAndIsNoFailure() throws IOException {
        Sandboxes.require("java", "python3", "c", "cpp");
        FileUtils.copyDirectory(new File(TEST_LANGUAGES), folder.toFile());
        Files.writeString(folder.resolve("absent.yaml"), """
                name: Absent
                like: python3
                install: [absent-compiler, absent-library]
                run: no-such-interpreter {main}
                """);
        assertThat(run(List.of(), Map.of("UMPIRE_LANGUAGES", folder.toString())).exited(0))
                .containsPattern("(?m)^optional +Absent .*sudo apt-get install absent-compiler absent-library$")
                .containsPattern("(?m)^ok +Python 3 +3\\.\\d+");
    }

    @Test
    void itListsThePackagesOfLanguagesForAnImage() {
        assertThat(run(List.of(), Map.of(), "--packages", "cpp", "python3", "cpp")
                        .exited(0)
                        .lines())
                .containsExactly("g++", "python3");
        assertThat(run(List.of(), Map.of(), "--packages", "cobol").exited(2))
                .contains("no language 'cobol'", "python3");
    }

    @Test
    void aSettingThatForbidsTheSandboxIsNamedWithItsRemedy() throws IOException {
        assertThat(doctor("1"))
                .containsPattern("missing +AppArmor +" + SETTING + " is 1")
                .contains(SETTING + "=0");
    }

    @Test
    void aSettingThatAllowsItIsNotBlamed() throws IOException {
        assertThat(doctor("0"))
                .containsPattern("ok +AppArmor +" + SETTING + " is 0")
                .contains("user.max_user_namespaces")
                .doesNotContain(SETTING + "=0");
    }
}
