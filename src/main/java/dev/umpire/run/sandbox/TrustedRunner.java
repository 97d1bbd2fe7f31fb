package dev.umpire.run.sandbox;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.run.Run;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/** Runs a program as a plain child process. It guards against mistakes, such as an endless loop, not against malice. */
public final class TrustedRunner extends Runner {
    /** The rest of the environment, with the server's passwords, is withheld. Windows needs the last two. */
    private static final Set<String> INHERITED = Set.of("HOME", "SYSTEMROOT", "TEMP");

    /**
     * A terminal's signals reach the server's children too, and would pass for their failures. SIGTERM is not ignored,
     * since programs stop their own children with it. The CPU limit is for a program that outlives a killed server.
     */
    private static final String SCRIPT = """
            trap '' INT HUP
            times=$PWD/%s; cd "$1" || exit; ulimit -t "$2"; ulimit -s unlimited 2>/dev/null; shift 2
            "$@"; status=$?; times >"$times"; exit $status""".formatted(Launch.USAGE);

    public TrustedRunner() {
        this(false);
    }

    private TrustedRunner(boolean background) {
        super(background);
    }

    @Override
    public Runner inBackground() {
        return new TrustedRunner(true);
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        Path working = run.isBuild() ? run.program().folder() : workingFolder(run, folder);
        boolean hasShell = Files.isExecutable(SHELL);
        List<String> command = new ArrayList<>();
        if (hasShell) {
            String seconds = Long.toString(run.limits().cpuTime().toSeconds() + 2);
            command.addAll(List.of(SHELL.toString(), "-c", SCRIPT, "umpire", working.toString(), seconds));
        }
        command.addAll(niceness());
        command.addAll(run.program().command());
        ProcessBuilder builder = new ProcessBuilder(command).directory((hasShell ? folder : working).toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !INHERITED.contains(name.toUpperCase(Locale.ROOT)));
        environment.putAll(run.program().tools().variables(requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin")));
        return new Launch(builder, run.input(), null);
    }

    private static Path workingFolder(Run run, Path folder) throws IOException {
        Path working = Files.createDirectory(folder.resolve("work"));
        for (Map.Entry<String, Path> file : run.workingFiles().entrySet()) {
            // On Windows a link takes a privilege.
            if (SystemUtils.IS_OS_WINDOWS || run.program().editsFiles()) {
                FileUtils.copyToDirectory(file.getValue().toFile(), working.toFile());
            } else {
                Files.createSymbolicLink(working.resolve(file.getKey()), file.getValue());
            }
        }
        return working;
    }
}
