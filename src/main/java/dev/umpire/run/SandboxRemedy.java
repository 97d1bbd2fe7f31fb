package dev.umpire.run;

import java.nio.file.Files;
import java.nio.file.Path;

/** Turns the complaint of a sandbox that does not start into what an operator should do. */
final class SandboxRemedy {
    private static final Path APPARMOR_RESTRICTION = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    private SandboxRemedy() {}

    static String forFailure(String cause) {
        return "The cause: " + cause.strip() + "\n" + remedy(cause);
    }

    private static String remedy(String cause) {
        if (cause.contains("Unknown option")) {
            return "It needs bubblewrap 0.8 or later, as in Debian 12 and Ubuntu 24.04.";
        }
        if (!cause.startsWith("bwrap: ") || cause.contains("No such file")) {
            return "Install it: sudo apt-get install bubblewrap time util-linux tar";
        }
        if (Files.exists(APPARMOR_RESTRICTION)) {
            return "AppArmor may forbid user namespaces. Allow them: sudo sysctl"
                    + " kernel.apparmor_restrict_unprivileged_userns=0";
        }
        return "It needs unprivileged user namespaces: sudo sysctl user.max_user_namespaces=15000. In a container, see"
                + " docs/sandbox.md.";
    }
}
