package dev.umpire.run.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.Ending;
import dev.umpire.run.Folders;
import dev.umpire.run.Run;
import dev.umpire.run.Usage;
import dev.umpire.run.process.Cgroup;
import dev.umpire.run.process.DiskWatch;
import dev.umpire.run.process.Execution;
import dev.umpire.run.process.IdleClock;
import dev.umpire.run.process.Launch;
import dev.umpire.run.process.ProcessTree;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The sandbox of a {@link SharedSandbox}. Its first process is a shell that runs the program under GNU time for each line that
 * it reads, and answers with the figures.
 *
 * <p>The program is of the same user, so both are started from copies that cannot be read. The kernel lets nobody trace
 * such a process, or reach its memory or its descriptors.
 */
final class Supervisor implements AutoCloseable {
    private static final String PRINTED = "printed";
    private static final String ERRORS = "errors";
    private static final String INPUT = "input";

    /** Matches the last line that the shell prints for a run. */
    private static final Pattern END = Pattern.compile("end (\\d+) (clean|soiled)");

    /** Descriptors 5 and 6 are the program's output and errors. */
    private static final String SCRIPT = """
            exec 3>&- 4>&-; ulimit -s unlimited 2>/dev/null; input=$1; ulimit -f "$2" || exit; shift 2
            ! (: </proc/1/mem) 2>/dev/null || exit
            look() {
                seen=
                for folder in /box /box/work /box/tmp; do
                    [ -r $folder ] && [ -w $folder ] && [ -x $folder ] || seen="$seen?"
                    for entry in $folder/* $folder/.*; do
                        [ -L "$entry" ] || [ -d "$entry" ] || seen="$seen+"
                        seen="$seen $entry"
                    done
                done
                for table in /proc/sysvipc/*; do while read -r row; do seen="$seen."; done <"$table"; done
            }
            look; fresh=$seen
            while read -r go; do
                /supervisor/time -q -f '0m%Us 0m%Ss %MkB' /bin/sh -c \\
                    'exec <"$0" >/proc/self/fd/5 2>/proc/self/fd/6 5>&- 6>&-; unset PWD; exec "$@"' "$input" "$@" 2>&1
                status=$? state=soiled
                kill -9 -1 2>/dev/null || { look; [ "$seen" != "$fresh" ] || state=clean; }
                times; echo "end $status $state"
            done""";

    private final Run first;
    private final Path folder;
    private final Process process;
    private final @Nullable Cgroup cgroup;

    /** Holds the shell's lines for each run. An empty list means that the shell has exited. */
    private final BlockingQueue<List<String>> replies = new LinkedBlockingQueue<>();

    /** The CPU time that the earlier runs have used. */
    private Duration spent = Duration.ZERO;

    private Supervisor(Run first, Path folder, Process process, @Nullable Cgroup cgroup) {
        this.first = first;
        this.folder = folder;
        this.process = process;
        this.cgroup = cgroup;
    }

    static Supervisor start(Sandbox sandbox, Run first, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "series");
        Path given = Files.createDirectory(folder.resolve("given"));
        Folders.openToAll(folder.resolve(PRINTED));
        Folders.openToAll(folder.resolve(ERRORS));
        Run standing = new Run(first.program(), null, folder.resolve(PRINTED), first.limits()).reading(given);
        Sandbox.Interior interior = new Sandbox.Interior(
                "5>>%s 6>>%s 7<%s 8<%s".formatted(PRINTED, ERRORS, Runner.SHELL, Sandbox.GNU_TIME),
                List.of(
                        StringUtils.split(
                                "--dir /supervisor --perms 0111 --file 7 /supervisor/sh --perms 0111 --file 8 /supervisor/time")),
                List.of(
                        "/supervisor/sh",
                        "-c",
                        SCRIPT,
                        "supervisor",
                        given.resolve(INPUT).toString()));
        Launch launch = sandbox.prepare(standing, folder, view -> interior);
        Process process =
                launch.command().redirectError(ProcessBuilder.Redirect.DISCARD).start();
        Supervisor supervisor = new Supervisor(first, folder, process, launch.cgroup());
        Thread listener = new Thread(supervisor::listen, "supervisor");
        listener.setDaemon(true);
        listener.start();
        return supervisor;
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(ISO_8859_1)) {
            List<String> reply = new ArrayList<>();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                reply.add(line);
                if (END.matcher(line).matches()) {
                    replies.add(List.copyOf(reply));
                    reply.clear();
                }
            }
        } catch (IOException hasGone) {
            // A broken pipe is treated as the end of the output.
        }
        replies.add(List.of());
    }

    boolean takes(Run run) {
        return process.isAlive()
                && run.program().equals(first.program())
                && run.limits().equals(first.limits());
    }

    /** Returns empty if the shell did not report how the run ended. */
    Optional<Ending> run(Run run) throws IOException, InterruptedException {
        DiskWatch disk = new DiskWatch(folder);
        handOver(run.input());
        ProcessTree tree = new ProcessTree(process, spent);
        Duration counted = cgroup == null ? Duration.ZERO : cgroup.cpuTime();
        long started = System.nanoTime();
        IdleClock clock = new IdleClock(tree::threads, run.limits().cpuTime());
        try {
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
        } catch (IOException hasGone) {
            return Optional.empty();
        }
        while (true) {
            List<String> reply = replies.poll(Execution.POLL_MILLIS, TimeUnit.MILLISECONDS);
            disk.requireRoom();
            Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
            if (reply == null && elapsed.compareTo(Execution.UNMEASURED) > 0) {
                tree.measure();
            }
            Usage usage = cgroup == null
                    ? tree.usage()
                    : tree.usage().max(new Usage(cgroup.cpuTime().minus(counted), 0));
            if (reply != null) {
                return ended(run, reply, usage, tree);
            }
            Ending.Cause cause = run.enforcedLimits().passedBy(usage, written(), clock.read());
            if (cause != Ending.Cause.EXITED) {
                tree.kill();
                return Optional.of(ending(run, cause, Ending.KILLED, usage));
            }
        }
    }

    /** Shows the sandbox this input and no other. A hard link saves copying a large one. */
    private void handOver(@Nullable Path input) throws IOException {
        Path inside = folder.resolve("given").resolve(INPUT);
        Files.deleteIfExists(inside);
        if (input == null) {
            Files.createFile(inside);
        } else {
            try {
                Files.createLink(inside, input);
            } catch (FileSystemException onAnotherFileSystem) {
                Files.copy(input, inside);
            }
        }
        Folders.makeReadableByAll(inside);
    }

    /** The reply has four lines: one from GNU time, two from {@code times}, and the end marker. */
    private Optional<Ending> ended(Run run, List<String> reply, Usage polled, ProcessTree tree) throws IOException {
        Matcher end = END.matcher(reply.size() == 4 ? reply.get(3) : "");
        if (!end.matches() || !reply.get(0).endsWith("kB")) {
            return Optional.empty();
        }
        if (end.group(2).equals("soiled")) {
            tree.kill();
        }
        spent = Usage.parse(reply.get(2)).cpuTime();
        Usage usage = polled.max(Usage.parse(reply.get(0)));
        Ending.Cause cause = run.enforcedLimits().passedBy(usage, written(), Duration.ZERO);
        return Optional.of(ending(run, cause, Integer.parseInt(end.group(1)), usage));
    }

    private long written() throws IOException {
        return Files.size(folder.resolve(PRINTED)) + Files.size(folder.resolve(ERRORS));
    }

    private Ending ending(Run run, Ending.Cause cause, int code, Usage usage) throws IOException {

        String errors = Execution.errors(folder.resolve(ERRORS), folder.resolve(PRINTED));
        Files.copy(folder.resolve(PRINTED), run.output(), StandardCopyOption.REPLACE_EXISTING);
        return run.ending(cause, code, errors, usage);
    }

    @Override
    public void close() throws IOException {
        // If bubblewrap is killed while starting, it may leave its child behind. Closing the input ends that child.
        IOUtils.closeQuietly(process.getOutputStream());
        new ProcessTree(process, spent).kill();
        FileUtils.deleteQuietly(folder.toFile());
        if (cgroup != null) {
            cgroup.remove();
        }
    }
}
