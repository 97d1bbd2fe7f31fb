package dev.umpire.cli.admin;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.run.build.LanguageStatus;
import dev.umpire.run.build.Source;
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
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Says what this machine can run. */
@Command(
        name = "doctor",
        description = {
            "Tests what this machine can run, and names the command that adds what is missing.",
            "Exits with 1 when the sandbox, Java, Python 3, C++ or C is missing, or a language's description is faulty."
        })
public final class Doctor implements Callable<Integer> {
    @Option(
            names = "--packages",
            arity = "0..*",
            paramLabel = "CODE",
            description = "Tests nothing, and prints the Debian packages of these languages, one on each line.")
    private @Nullable List<String> packagesOf;

    private boolean healthy = true;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (packagesOf != null) {
            packages(packagesOf).forEach(System.out::println);
            return ExitCode.OK;
        }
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
        reportLanguages(toolchain, defect.isEmpty() ? "in the sandbox" : "without the sandbox");
        return healthy ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private static List<String> packages(List<String> codes) {
        return codes.stream()
                .map(code -> Languages.ofCode(code)
                        .orElseThrow(() -> Failure.usage("There is no language '" + code + "'. The codes are "
                                + Languages.all().stream().map(Language::code).collect(Collectors.joining(", "))
                                + ".")))
                .flatMap(language -> language.debianPackages().stream())
                .distinct()
                .toList();
    }

    /** Runs the self-tests side by side, and prints each line as soon as its test has ended. */
    private void reportLanguages(Toolchain toolchain, String where) throws InterruptedException {
        record Tested(Language language, LanguageStatus status) {}
        List<Language> offered = Languages.offered();
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors() + 1);
        try {
            CompletionService<Tested> tests = new ExecutorCompletionService<>(pool);
            for (Language language : offered) {
                Future<?> unused = tests.submit(() -> new Tested(language, toolchain.statusOf(language)));
            }
            for (int ended = 0; ended < offered.size(); ended++) {
                Tested tested = tests.take().get();
                reportLanguage(tested.language(), tested.status(), where);
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
        Languages.all().stream()
                .filter(language -> !language.isOffered())
                .forEach(language -> print("off", language.name(), "Its description does not offer it to students."));
    }

    private void reportLanguage(Language language, LanguageStatus status, String where) {
        String defect = status.defect();
        if (defect != null && !Source.isCommon(language)) {
            print("optional", language.name(), defect);
            return;
        }
        report(language.name(), Optional.ofNullable(defect), status.version() + ", passed its self-test " + where);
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
        print(defect.isEmpty() ? "ok" : "missing", subject, defect.orElse(otherwise));
    }

    private static void print(String state, String subject, String text) {
        String start = String.format("%-8s %-19s ", state, subject);
        System.out.println(start + text.replace("\n", "\n" + " ".repeat(start.length())));
    }
}
