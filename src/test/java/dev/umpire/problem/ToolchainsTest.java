package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.problem.revision.Revision;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a revision's programs run, told by whether they see the data folder. */
class ToolchainsTest {
    private static final Map<String, String> OFF = Map.of("UMPIRE_PROBLEMS_SANDBOX", "off");

    @TempDir
    Path folder;

    @BeforeEach
    void requireTheSandbox() {
        Sandboxes.require();
    }

    private static String sight(Path folder, Map<String, String> settings, boolean bundled) throws Exception {
        DataFolder data = new DataFolder(folder);
        Revision revision = new Revision();
        revision.bundled = bundled;
        Program probe = new Program(
                "probe",
                Files.createDirectories(data.scratch().resolve("probe")),
                List.of("sh", "-c", "[ -e '" + data.scratch() + "' ] && echo sees || echo blind"));
        Run run = new Run(probe, null, folder.resolve("out"), Limits.of(Duration.ofMinutes(1), 1 << 30, 100));
        new Toolchains(data, new Environment(settings::get))
                .of(revision)
                .runner()
                .run(run);
        return Files.readString(run.output()).strip();
    }

    @Test
    void theServersOwnProblemsRunInTheSandbox() throws Exception {
        assertThat(sight(folder, Map.of(), true)).isEqualTo("blind");
    }

    @Test
    void theSettingLetsThemOutButNoUpload() throws Exception {
        assertThat(sight(folder, OFF, true)).isEqualTo("sees");
        assertThat(sight(folder, OFF, false)).isEqualTo("blind");
    }

    /** In another JVM, from which a bubblewrap of the test's own hides the real one. */
    @Test
    void whereTheSandboxDoesNotWorkTheyStillRun() throws Exception {
        Shell shell = Shell.run(
                Map.of(),
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--ro-bind",
                "/dev/null",
                Requirements.program("bwrap").toRealPath().toString(),
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                ToolchainsTest.class.getName(),
                folder.toString());

        assertThat(shell.exited(0).lines()).endsWith("sees");
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println(sight(Path.of(arguments[0]), Map.of(), true));
    }
}
