package dev.umpire.run.process;

import static java.util.Objects.requireNonNull;

import dev.umpire.run.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;

/** The cgroup (version 2) that the system has delegated to this process, as systemd does for {@code Delegate=yes}. */
public final class Cgroups {
    private static final Path HIERARCHY = Path.of("/sys/fs/cgroup");

    /** A cgroup with limited children may hold no process itself, so ours move to this child. */
    private static final String OWN_CHILD = "umpire";

    private static final int MOST_TRIES = 5;

    private final Path root;

    private Cgroups(Path root) {
        this.root = root;
    }

    /** Empty unless one is delegated and can be made to limit memory and processes. */
    public static synchronized Optional<Cgroups> delegated() {
        try {
            String line = Files.readString(Path.of("/proc/self/cgroup")).strip();
            if (!line.startsWith("0::/")) {
                return Optional.empty();
            }
            Path current = HIERARCHY.resolve(line.substring("0::/".length()));
            Path root = current.endsWith(OWN_CHILD) ? requireNonNull(current.getParent()) : current;
            // The mark that systemd sets. That root can write to a cgroup does not make it ours.
            if (!Arrays.equals((byte[]) Files.getAttribute(root, "user:delegate"), new byte[] {'1'})) {
                return Optional.empty();
            }
            takeOver(root);
            return Optional.of(new Cgroups(root));
        } catch (IOException | UnsupportedOperationException notDelegated) {
            return Optional.empty();
        }
    }

    /** PostgreSQL's processes are among ours, and come and go while they are being moved. */
    private static void takeOver(Path root) throws IOException {
        Path own = Files.createDirectories(root.resolve(OWN_CHILD));
        for (int tries = 1; ; tries++) {
            try {
                for (String process : Files.readAllLines(root.resolve("cgroup.procs"))) {
                    Files.writeString(own.resolve("cgroup.procs"), process);
                }
                Files.writeString(root.resolve("cgroup.subtree_control"), "+memory +pids");
                return;
            } catch (IOException e) {
                if (tries == MOST_TRIES) {
                    throw e;
                }
            }
        }
    }

    public Cgroup create(Limits limits) throws IOException {
        Cgroup cgroup = new Cgroup(Files.createDirectory(root.resolve("run-" + UUID.randomUUID())));
        cgroup.limit(limits);
        return cgroup;
    }
}
