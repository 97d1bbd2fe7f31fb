package dev.umpire.run.process;

import dev.umpire.run.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;

/** The cgroup (version 2) that the system has delegated to this process, as systemd does for {@code Delegate=yes}. */
public final class Cgroups {
    /** A cgroup whose children have limits may hold no process itself, so the server's move to this child. */
    private static final String OWN_CHILD = "umpire";

    private static final int MOST_TRIES = 5;

    private final Path root;

    private Cgroups(Path root) {
        this.root = root;
    }

    /** Empty unless a cgroup is delegated to this process, and can limit memory and processes. */
    public static synchronized Optional<Cgroups> delegated() {
        try {
            return locate(Path.of("/sys/fs/cgroup"), Files.readString(Path.of("/proc/self/cgroup")))
                    .flatMap(Cgroups::ifDelegated);
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    /** The cgroup in which a process started, from its /proc/self/cgroup. Empty if the system also uses version 1. */
    static Optional<Path> locate(Path hierarchy, String membership) {
        return Optional.of(membership.strip())
                .filter(line -> line.startsWith("0::/"))
                .map(line -> hierarchy.resolve(line.substring("0::/".length())))
                .map(current -> current.endsWith(OWN_CHILD) ? current.getParent() : current);
    }

    /** Takes the cgroup over only if systemd has marked it as delegated, since root can write to any cgroup. */
    static Optional<Cgroups> ifDelegated(Path root) {
        try {
            return Arrays.equals((byte[]) Files.getAttribute(root, "user:delegate"), new byte[] {'1'})
                    ? Optional.of(takeOver(root))
                    : Optional.empty();
        } catch (IOException | UnsupportedOperationException notDelegated) {
            return Optional.empty();
        }
    }

    /** It retries, because PostgreSQL's processes are in the cgroup too, and start and end while they are moved. */
    static Cgroups takeOver(Path root) throws IOException {
        Path own = Files.createDirectories(root.resolve(OWN_CHILD));
        for (int tries = 1; ; tries++) {
            try {
                for (String process : Files.readAllLines(root.resolve("cgroup.procs"))) {
                    Files.writeString(own.resolve("cgroup.procs"), process);
                }
                Files.writeString(root.resolve("cgroup.subtree_control"), "+memory +pids");
                return new Cgroups(root);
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
