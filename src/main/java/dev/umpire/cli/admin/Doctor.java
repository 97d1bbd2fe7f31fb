package dev.umpire.cli.admin;

import dev.umpire.cli.TemporaryFolder;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SandboxRemedy;
import dev.umpire.run.sandbox.TrustedRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** Says what this machine can run. */
@Command(
        name = "doctor",
        description = {
            "Tests what this machine can run, and names the command that adds what is missing.",
            "Exits with 1 when anything is."
        })
public final class Doctor implements Callable<Integer> {
    private boolean healthy = true;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = TemporaryFolder.create();
        Sandbox sandbox = new Sandbox(List.of());
        Toolchain sandboxed = new Toolchain(sandbox, folder);
        Optional<String> defect = sandboxed.defect();
        report(
                "Sandbox",
                defect.map(
                        text -> text + "\nUntil then a server refuses uploads, and umpire check needs --no-sandbox."),
                "bubblewrap, with limits held by "
                        + (sandbox.hasCgroup() ? "a cgroup" : "rlimits and polling (no cgroup is delegated)"));
        SandboxRemedy.appArmorSetting().ifPresent(value -> reportAppArmor(value, defect.isEmpty()));
        if (defect.isEmpty()) {
            report(
                    "Memory",
                    Sandbox.knowsPeakMemory()
                            ? Optional.empty()
                            : Optional.of(
                                    "Without GNU time a brief peak can go unseen. Install it: sudo apt-get install time"),
                    "GNU time measures its peak");
        }
        Toolchain toolchain = defect.isEmpty() ? sandboxed : new Toolchain(new TrustedRunner(), folder);
        for (Language language : Languages.all()) {
            report(
                    language.name(),
                    toolchain.defectOf(language),
                    "passed its self-test " + (defect.isEmpty() ? "in" : "without") + " the sandbox");
        }
        return healthy ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void reportAppArmor(String value, boolean sandboxWorks) {
        String fact = SandboxRemedy.APPARMOR_SETTING + " is " + value;
        boolean restricts = !value.equals("0");
        report(
                "AppArmor",
                restricts && !sandboxWorks
                        ? Optional.of(fact + ". Set it: sudo sysctl " + SandboxRemedy.APPARMOR_SETTING + "=0")
                        : Optional.empty(),
                restricts ? fact + ", but bubblewrap is let through" : fact);
    }

    private void report(String subject, Optional<String> defect, String otherwise) {
        healthy &= defect.isEmpty();
        String start = String.format("%-8s %-9s ", defect.isEmpty() ? "ok" : "missing", subject);
        System.out.println(start + defect.orElse(otherwise).replace("\n", "\n" + " ".repeat(start.length())));
    }
}
