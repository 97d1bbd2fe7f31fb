package dev.umpire.run.sandbox;

import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.process.Cgroup;
import dev.umpire.run.process.Launch;
import dev.umpire.run.process.ProcessTree;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A sandbox of a {@link SharedSandbox}. Its first process is a shell that runs each command that it is sent under GNU
 * time, and answers with the figures.
 *
 * <p>The program is of the same user, so both are started from copies that cannot be read. The kernel lets nobody trace
 * such a process, or reach its memory or its descriptors.
 */
final class Supervisor implements AutoCloseable {
    /** All about a run that is fixed when its sandbox starts. */
    private record Setting(Program program, Limits limits, boolean writes, Run.@Nullable Extras extras) {
        Setting(Run run) {
            this(run.program().withCommand(List.of()), run.limits(), run.writable() != null, run.extras());
        }
    }

    static final String PRINTED = "printed";
    static final String ERRORS = "errors";

    /** Matches the last line that the shell prints for a run. */
    static final Pattern END = Pattern.compile("end (\\d+) (clean|soiled)");

    private static final String GIVEN = "given";
    private static final String INPUT = "input";

    /**
     * Defines {@code run INPUT OUTPUT COMMAND...}. Descriptor 3 takes the archive of the folder {@code $kept}, and 5 and
     * 6 are the files for output and errors.
     */
    private static final String SCRIPT = """
            ulimit -s unlimited 2>/dev/null
            ! (: </proc/1/mem) 2>/dev/null || exit
            look() {
                seen=
                for folder in /box /box/work /box/tmp /box/shm $kept; do
                    [ -r $folder ] && [ -w $folder ] && [ -x $folder ] || seen="$seen?"
                    for entry in $folder/* $folder/.*; do
                        [ -L "$entry" ] || [ -d "$entry" ] || seen="$seen+"
                        seen="$seen $entry"
                    done
                done
                for table in /proc/sysvipc/*; do while read -r row; do seen="$seen."; done <"$table"; done
            }
            collect() {
                for entry in $kept/* $kept/.[!.]* $kept/..?*; do
                    [ -e "$entry" ] || continue
                    LC_ALL=C tar -ch --hard-dereference -f - -C $kept . </dev/null >&3 3>&- 5>&- 6>&-
                    [ -L $kept ] || rm -rf $kept/* $kept/.[!.]* $kept/..?* </dev/null >/dev/null 3>&- 5>&- 6>&-
                    return
                done
            }
            run() {
                /supervisor/time -q -f '0m%Us 0m%Ss %MkB' /bin/sh -c \\
                    'exec <"$1" >"$2" 2>/proc/self/fd/6 3>&- 5>&- 6>&-; ulimit -f $0 || exit
                    shift 2; unset PWD; exec "$@"' $blocks "$@" 2>&1
                status=$? state=clean
                ! kill -9 -1 2>/dev/null || state=soiled
                [ -z "$kept" ] || collect
                look; [ "$seen" = "$fresh" ] || state=soiled
                times; echo "end $status $state"
            }
            look; fresh=$seen
            """;

    private final Setting setting;
    private final SandboxView view;
    private final Path folder;
    private final Process process;
    private final @Nullable Cgroup cgroup;
    private final ProcessTree tree;

    /** The files that the last run was given. */
    private final List<Path> handedOver = new ArrayList<>();

    /** The shell's lines for the latest run. An empty list means that the shell has exited. */
    private volatile CompletableFuture<List<String>> reply = new CompletableFuture<>();

    private volatile boolean hasExited;
    private boolean hasFailed;

    /** The CPU time that the earlier runs have used. */
    private Duration spent = Duration.ZERO;

    private Supervisor(Setting setting, SandboxView view, Path folder, Process process, @Nullable Cgroup cgroup) {
        this.setting = setting;
        this.view = view;
        this.folder = folder;
        this.process = process;
        this.cgroup = cgroup;
        this.tree = new ProcessTree(process);
    }

    static Supervisor start(Sandbox sandbox, Run first, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "series");
        Path given = Files.createDirectory(folder.resolve(GIVEN));
        Folders.openToAll(folder.resolve(PRINTED));
        Folders.openToAll(folder.resolve(ERRORS));
        Run standing = new Run(
                first.program(),
                null,
                folder.resolve(PRINTED),
                first.limits(),
                List.of(given),
                first.writable() == null ? null : folder.resolve("kept"),
                first.extras());
        SandboxView view = sandbox.viewOf(standing);
        Sandbox.Interior interior = new Sandbox.Interior(
                "3>>%s 5>>%s 6>>%s 7<%s 8<%s"
                        .formatted(Launch.RESULTS, PRINTED, ERRORS, Runner.SHELL, Sandbox.GNU_TIME),
                List.of(
                        StringUtils.split(
                                "--dir /supervisor --perms 0111 --file 7 /supervisor/sh --perms 0111 --file 8 /supervisor/time")),
                List.of("/supervisor/sh", "-s"),
                true);
        Launch launch = sandbox.prepare(standing, folder, view, interior);
        Process process =
                launch.command().redirectError(ProcessBuilder.Redirect.DISCARD).start();
        Supervisor supervisor = new Supervisor(new Setting(first), view, folder, process, launch.cgroup());
        Thread listener = new Thread(supervisor::listen, "supervisor");
        listener.setDaemon(true);
        listener.start();
        supervisor.send("kept=" + view.kept() + " blocks=" + Sandbox.fileBlocks(first.limits()) + "\n" + SCRIPT);
        return supervisor;
    }

    private void listen() {
        try (BufferedReader printed = process.inputReader(StandardCharsets.ISO_8859_1)) {
            List<String> lines = new ArrayList<>();
            for (String line = printed.readLine(); line != null; line = printed.readLine()) {
                lines.add(line);
                if (END.matcher(line).matches()) {
                    reply.complete(List.copyOf(lines));
                    lines.clear();
                }
            }
        } catch (IOException hasGone) {
            // A broken pipe is treated as the end of the output.
        }
        hasExited = true;
        reply.complete(List.of());
    }

    private void send(String commands) {
        try {
            process.getOutputStream().write(commands.getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException hasGone) {
            // The listener notices that too.
        }
    }

    boolean isReady() {
        return process.isAlive();
    }

    /** Whether it once could not tell how a run ended. */
    boolean hasFailed() {
        return hasFailed;
    }

    boolean takes(Run run) {
        return setting.equals(new Setting(run));
    }

    Optional<NamedPipes> openPipes() throws IOException {
        Path given = folder.resolve(GIVEN);
        return NamedPipes.makeIn(given) ? Optional.of(new NamedPipes(given)) : Optional.empty();
    }

    /** The last run must have ended. With {@code piped}, the run talks through the {@link #openPipes}. */
    SupervisedRun start(Run run, boolean piped) throws IOException {
        String command = commandFor(run, piped);
        CompletableFuture<List<String>> expected = new CompletableFuture<>();
        reply = expected;
        if (hasExited) {
            expected.complete(List.of());
        }
        SupervisedRun running = new SupervisedRun(this, run, folder, tree.forNextRun(spent), cgroup, expected);
        send(command);
        return running;
    }

    /** Shows the sandbox this run's files and no others, and returns the line that starts the run. */
    private String commandFor(Run run, boolean piped) throws IOException {
        for (Path file : handedOver) {
            Files.deleteIfExists(file);
        }
        handedOver.clear();
        Map<String, Path> places = new LinkedHashMap<>();
        Optional.ofNullable(run.writable()).ifPresent(writable -> places.put(view.kept(), writable));
        List<String> words = new ArrayList<>();
        if (piped) {
            words.addAll(List.of(inside(NamedPipes.INPUT), inside(NamedPipes.OUTPUT)));
        } else {
            words.addAll(List.of(handOver(run.input(), INPUT), "/proc/self/fd/5"));
            Optional.ofNullable(run.input()).ifPresent(input -> places.put(inside(INPUT), input));
        }
        for (int i = 0; i < run.readable().size(); i++) {
            places.put(
                    handOver(run.readable().get(i), "file" + i), run.readable().get(i));
        }
        run.program().command().forEach(word -> words.add(view.translate(SandboxView.translate(word, places))));
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "run ", "\n"));
    }

    private static String inside(String name) {
        return SandboxView.readable(0) + "/" + name;
    }

    /** Returns the file's path inside the sandbox. A hard link saves copying a large one. Null stands for an empty file. */
    private String handOver(@Nullable Path file, String name) throws IOException {
        Path given = folder.resolve(GIVEN).resolve(name);
        handedOver.add(given);
        if (file == null) {
            Files.createFile(given);
        } else {
            try {
                Files.createLink(given, Files.isSymbolicLink(file) ? file.toRealPath() : file);
            } catch (FileSystemException onAnotherFileSystem) {
                Files.copy(file, given);
            }
        }
        Folders.makeReadableByAll(given);
        return inside(name);
    }

    /** Notes the CPU time of all runs so far. */
    void hasSpent(Duration time) {
        spent = time;
    }

    void fail() {
        hasFailed = true;
    }

    /** Ends the sandbox with all that runs in it, and waits for that. */
    void kill() {
        // If bubblewrap is killed while starting, it may leave its child behind. Closing the input ends that child.
        IOUtils.closeQuietly(process.getOutputStream());
        tree.kill();
    }

    /** Between runs there is only the shell, which exits at the end of its input. Nobody need wait for that. */
    @Override
    public void close() throws IOException {
        IOUtils.closeQuietly(process.getOutputStream());
        Folders.discard(folder);
        if (cgroup != null) {
            kill();
            cgroup.remove();
        }
    }
}
