package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A command that has run to its end, with all that it printed. */
public record Shell(int exitCode, String output) {
    /** Starts from an environment with none of the developer's own {@code UMPIRE_*} settings. */
    public static ProcessBuilder command(Map<String, String> environment, List<String> words) {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("UMPIRE_"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("UMPIRE_JAVA_OPTS", System.getProperty("umpire.java.opts", ""));
        builder.environment().putAll(environment);
        return builder;
    }

    public static Shell run(Map<String, String> environment, String... words) {
        return run(command(environment, List.of(words)));
    }

    public static Shell run(ProcessBuilder builder) {
        try {
            Path output = Files.createTempFile("umpire-test", ".txt");
            Process process = builder.redirectOutput(output.toFile()).start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(5, TimeUnit.MINUTES))
                        .as("%s ends", builder.command())
                        .isTrue();
                return new Shell(process.exitValue(), Files.readString(output));
            } finally {
                process.destroy();
                Files.delete(output);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** The processes on this machine that have {@code word} in their command line. */
    public static List<ProcessHandle> processesNaming(String word) {
        return ProcessHandle.allProcesses()
                .filter(process -> commandLine(process).contains(word))
                .toList();
    }

    /** The JDK's own account of it stops after 4096 bytes. */
    private static String commandLine(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"), ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }

    /** Checks the exit code, and gives the output. */
    public String exited(int code) {
        assertThat(exitCode).as(output).isEqualTo(code);
        return output;
    }
}
