package dev.umpire.verify;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Parallel;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.Uncheck;

/** What all steps of one check share: the programs, the findings, the progress and a working folder. */
final class CheckContext {
    private static final Duration LONGEST_CHECK = Duration.ofHours(1);

    /** Ends a check that has gone on for too long. */
    static final class TimedOut extends RuntimeException {
        private static final long serialVersionUID = 1;

        TimedOut() {
            super("The check was stopped after an hour. Remove the slowest solutions, or some test cases.");
        }
    }

    /** Work that needs a scratch folder. */
    @FunctionalInterface
    interface InFolder<T> {
        T call(Path folder) throws ProblemFault, IOException, InterruptedException;
    }

    private final PackagePrograms programs;
    private final Findings findings;
    private final Progress progress;
    private final Path folder;
    private final long started = System.nanoTime();
    private final Map<Path, String> digests = new ConcurrentHashMap<>();

    CheckContext(PackagePrograms programs, Findings findings, Progress progress, Path folder) {
        this.programs = programs;
        this.findings = findings;
        this.progress = progress;
        this.folder = folder.toAbsolutePath();
    }

    PackagePrograms programs() {
        return programs;
    }

    ProblemPackage problem() {
        return programs.problem();
    }

    Findings findings() {
        return findings;
    }

    void error(String path, String message) {
        findings.error(path, message);
    }

    void warning(String path, String message) {
        findings.warning(path, message);
    }

    void info(String path, String message) {
        findings.info(path, message);
    }

    boolean hasOutputValidator() {
        return !problem().validators().output().isEmpty();
    }

    boolean hasErrorAt(String path) {
        return findings.errors().stream().anyMatch(error -> error.path().equals(path));
    }

    synchronized void announce(String step, int done, int total) {
        progress.update(step, done, total);
    }

    <T> void forEach(String step, List<T> items, Parallel.Work<T> work) throws IOException, InterruptedException {
        AtomicInteger done = new AtomicInteger();
        if (!items.isEmpty()) {
            announce(step, 0, items.size());
        }
        Parallel.forEach(items, item -> {
            work.doFor(item);
            synchronized (this) {
                announce(step, done.incrementAndGet(), items.size());
            }
        });
    }

    /** Creates a folder that lasts as long as the check. Every run needs one, so the timeout is enforced here. */
    Path newFolder() throws IOException {
        if (System.nanoTime() - started > LONGEST_CHECK.toNanos()) {
            throw new TimedOut();
        }
        return Files.createTempDirectory(folder, "work");
    }

    <T> T inScratch(InFolder<T> work) throws ProblemFault, IOException, InterruptedException {
        Path scratch = newFolder();
        try {
            return work.call(scratch);
        } finally {
            Folders.discard(scratch);
        }
    }

    Outcome outcome(TestCase testCase, Bytes output) throws ProblemFault, IOException, InterruptedException {
        return inScratch(scratch -> OutputJudge.judge(programs, testCase, output, scratch));
    }

    /** The cached digest of a file, which must not change afterwards. */
    String digest(Path file) {
        return digests.computeIfAbsent(file, unused -> Uncheck.get(Bytes.of(file)::digest));
    }

    /** Reports a fault as an error of its program; {@code occasion} is a phrase such as "On data/secret/1.in". */
    void report(ProblemFault fault, String occasion) {
        findings.error(
                fault.program(),
                occasion
                        + (fault.program().equals(UmpireYaml.PATH)
                                ? ", no input could be made. "
                                : ", this program failed. ")
                        + fault.reason()
                        + (fault.reason().contains("ModuleNotFoundError")
                                ? "\nA lone file sees no others. Make it a folder, with __main__.py as its start."
                                : ""));
    }
}
