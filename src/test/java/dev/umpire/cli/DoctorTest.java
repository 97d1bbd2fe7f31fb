package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It runs in a bubblewrap of the test's own, with a file for AppArmor's setting and a bubblewrap that is refused. */
class DoctorTest {
    private static final String SETTING = "kernel.apparmor_restrict_unprivileged_userns";

    @TempDir
    Path folder;

    private String doctor(String value) throws IOException {
        Sandboxes.require();
        Path kernel = Files.createDirectory(folder.resolve("kernel"));
        Files.writeString(kernel.resolve("apparmor_restrict_unprivileged_userns"), value + "\n");
        Path refused = Files.writeString(
                folder.resolve("bwrap"),
                "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n");
        assertThat(refused.toFile().setExecutable(true)).isTrue();
        return Shell.run(
                        Map.of(),
                        "bwrap",
                        "--dev-bind",
                        "/",
                        "/",
                        "--ro-bind",
                        kernel.toString(),
                        "/proc/sys/kernel",
                        "--ro-bind",
                        refused.toString(),
                        Requirements.program("bwrap").toRealPath().toString(),
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Umpire.class.getName(),
                        "doctor")
                .exited(1);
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
