package dev.umpire.run.sandbox;

import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import dev.umpire.run.process.Cgroup;
import dev.umpire.run.process.Cgroups;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program under bubblewrap: as an unprivileged user, with no network, and with a {@link SandboxView} for a file
 * system. Its first process is a shell, so that the kernel ends all the others when that ends.
 */
public final class Sandbox extends Runner {
    /**
     * The first process inside the sandbox.
     *
     * @param redirections of the shell, which open descriptors for it in the run's folder
     * @param files arguments with which bubblewrap adds to the file system
     * @param measuresItself whether it reports the usage, so that nothing outside has to
     */
    record Interior(String redirections, List<String> files, List<String> command, boolean measuresItself) {}

    private static final String NOBODY = "65534";

    /** The unit of the shell's limit on the size of a file. */
    private static final int BLOCK_BYTES = 512;

    static final Path GNU_TIME = Path.of("/usr/bin/time");

    /** Runs outside the sandbox. It joins the cgroup, if any. */
    private static final String OUTER_SCRIPT = "[ -z \"$1\" ] || echo $$ >\"$1\" || exit; shift; exec %s\n%s";

    /**
     * Records the usage where the program cannot reach it. GNU time also reports peak memory, which polling misses when
     * the peak comes just before the end.
     */
    private static final String MEASURING = """
            [ ! -x %2$s ] || exec %2$s -o %1$s -f '0m%%Us 0m%%Ss %%MkB' "$@"
            "$@"; status=$?; times >%1$s; exit $status""".formatted(Launch.USAGE, GNU_TIME);

    /**
     * Runs inside the sandbox. It opens the input from a read-only mount, because the program could reopen an inherited
     * descriptor for writing. Descriptor 4 is GNU time's own file.
     */
    private static final String INNER_SCRIPT = """
            exec 4>&-; ulimit -s unlimited 2>/dev/null; unset PWD; input=$1 given=$2 kept=$3 blocks=$4; shift 4
            [ -z "$input" ] || exec <"$input"
            [ -z "$given" ] || cp -RL --preserve=timestamps "$given/." . || exit
            (ulimit -f "$blocks" && exec "$@" 3>&-); status=$?; kill -9 -1 2>/dev/null
            [ -z "$kept" ] || LC_ALL=C tar -ch --hard-dereference -f - -C "$kept" . >&3 2>/dev/null
            exit $status""";

    private final List<Path> hidden;
    private final @Nullable Cgroups cgroups;

    /** The folders in {@code hidden} stay out of sight even if they lie within the system's own, such as /usr. */
    public Sandbox(List<Path> hidden) {
        this(hidden, Cgroups.delegated().orElse(null), false);
    }

    public Sandbox(List<Path> hidden, @Nullable Cgroups cgroups, boolean background) {
        super(background);
        this.hidden = hidden;
        this.cgroups = cgroups;
    }

    @Override
    public Runner inBackground() {
        return new Sandbox(hidden, cgroups, true);
    }

    public static boolean knowsPeakMemory() {
        return Files.isExecutable(GNU_TIME);
    }

    /** Whether a cgroup enforces the limits, in addition to the rlimits and the polling. */
    public boolean hasCgroup() {
        return cgroups != null;
    }

    @Override
    public Optional<Sandbox> sandbox() {
        return Optional.of(this);
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        SandboxView view = viewOf(run);
        List<String> command = new ArrayList<>(List.of(SHELL.toString(), "-c", INNER_SCRIPT, "sandbox"));
        command.addAll(List.of(view.input(), view.given(), view.kept(), fileBlocks(run.limits())));
        run.program().command().stream().map(view::translate).forEach(command::add);
        return prepare(run, folder, view, new Interior("3>" + Launch.RESULTS, List.of(), command, false));
    }

    SandboxView viewOf(Run run) throws IOException {
        return new SandboxView(run, hidden);
    }

    /** The limit on the size of a file, as the shell takes it. */
    static String fileBlocks(Limits limits) {
        return Long.toString(limits.outputBytes() / BLOCK_BYTES + 1);
    }

    Launch prepare(Run run, Path folder, SandboxView view, Interior interior) throws IOException {
        List<String> confined = new ArrayList<>(niceness());
        if (SandboxView.IS_ROOT) {
            confined.addAll(leavingRoot(view));
        }
        confined.addAll(List.of("bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--as-pid-1"));
        confined.addAll(List.of("--die-with-parent", "--new-session", "--hostname", "sandbox", "--clearenv"));
        run.program()
                .tools()
                .variables(SandboxView.SYSTEM_PATH)
                .forEach((name, value) -> confined.addAll(List.of("--setenv", name, view.translate(value))));
        confined.addAll(interior.files());
        confined.addAll(view.mounts());
        confined.addAll(rlimits(run.enforcedLimits()));
        confined.addAll(interior.command());

        Cgroup cgroup = cgroups == null ? null : cgroups.create(run.enforcedLimits());
        // The death signal passes down the chain, so a run does not survive even a server that is killed outright.
        // Bubblewrap asks for it itself, so it is only needed for a process that stands before that.
        List<String> command =
                new ArrayList<>(interior.measuresItself() ? List.of() : List.of("setpriv", "--pdeathsig", "KILL"));
        // A new session shields the run from the server's signals. Ignoring them would be inherited by the program.
        command.addAll(List.of(
                "setsid",
                SHELL.toString(),
                "-c",
                OUTER_SCRIPT.formatted(interior.redirections(), interior.measuresItself() ? "exec \"$@\"" : MEASURING),
                "umpire",
                cgroup == null ? "" : cgroup.members().toString()));
        command.addAll(confined);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().put("PATH", SandboxView.SYSTEM_PATH);
        return new Launch(builder, null, cgroup);
    }

    /**
     * Bubblewrap started by root keeps root's powers, and started by anybody else cannot reach root's files. So a first
     * one only gathers the files, and the real one starts inside it as nobody. The shell between them stays root, since
     * the death signal does not reach a process of another user.
     */
    private static List<String> leavingRoot(SandboxView view) throws IOException {
        List<String> command = new ArrayList<>(List.of("bwrap", "--unshare-pid", "--as-pid-1", "--die-with-parent"));
        command.addAll(view.gatheringMounts());
        command.addAll(List.of("--", SHELL.toString(), "-c", "\"$@\"; exit $?", "umpire"));
        command.addAll(List.of("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"));
        return command;
    }

    /**
     * Sets rlimits that also bind the first shell, which the program could take over. Those on CPU time and memory are
     * only backstops: they count per process, and a JVM reserves far more than it uses.
     */
    private static List<String> rlimits(Limits limits) {
        return List.of(
                "--",
                "prlimit",
                "--cpu=" + (limits.cpuTime().toSeconds() + 2),
                "--data=" + (2 * limits.memoryBytes() + (2L << 30)),
                "--fsize=" + Math.max(2 * Limits.DISK_BYTES, limits.outputBytes() + BLOCK_BYTES),
                "--nproc=" + Limits.PROCESSES,
                "--nofile=256",
                "--msgqueue=0",
                "--core=0",
                "--");
    }
}
