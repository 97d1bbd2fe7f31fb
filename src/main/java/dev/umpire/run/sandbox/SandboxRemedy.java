package dev.umpire.run.sandbox;

import dev.umpire.run.process.Proc;
import java.util.Optional;

/** Turns the error of a sandbox that does not start into advice for the operator. */
public final class SandboxRemedy {
    /** At 1, as on Ubuntu 24.04, only a program with an AppArmor profile gets a usable user namespace. */
    public static final String APPARMOR_SETTING = "kernel.apparmor_restrict_unprivileged_userns";

    private SandboxRemedy() {}

    /** The value of {@link #APPARMOR_SETTING}; empty where the kernel has no such setting. */
    public static Optional<String> appArmorSetting() {
        return Optional.of(Proc.read(Proc.ROOT.resolve("sys").resolve(APPARMOR_SETTING.replace('.', '/')))
                        .strip())
                .filter(value -> !value.isEmpty());
    }

    public static String forFailure(String cause) {
        return "The cause: " + cause.strip() + "\n" + remedy(cause);
    }

    private static String remedy(String cause) {
        if (cause.contains("Unknown option")) {
            return "It needs bubblewrap 0.8 or later, as in Debian 12 and Ubuntu 24.04.";
        }
        if (!cause.startsWith("bwrap: ") || cause.contains("No such file")) {
            return "Install it: sudo apt-get install bubblewrap time util-linux tar";
        }
        if (appArmorSetting().filter(value -> !value.equals("0")).isPresent()) {
            return "AppArmor forbids user namespaces. Allow them, on the host if this is a container: sudo sysctl "
                    + APPARMOR_SETTING + "=0. To keep that after a restart, see docs/operating/sandbox.md.";
        }
        return "It needs unprivileged user namespaces: sudo sysctl user.max_user_namespaces=15000. In a container, see"
                + " docs/operating/sandbox.md.";
    }
}
