package dev.umpire.problem.worker;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.NodeRole;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.jobs.Machine;
import dev.umpire.problem.Toolchains;
import dev.umpire.run.build.LanguageStatus;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.idle.IdleListener;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.run.process.Proc;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.function.FailableRunnable;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Finds out what this node can run, and reports it. On a web node it does nothing. */
@Singleton
public final class LocalWorker implements Machine {
    private static final Logger LOG = Logger.getLogger(LocalWorker.class);

    private final Workers workers;
    private final Toolchain toolchain;
    private final Jobs jobs;
    private final Workers.Identity identity;
    /** In the order of their tests. */
    private final List<Language> offered = Languages.offered().stream()
            .sorted(Comparator.comparing(language -> !Source.isCommon(language)))
            .toList();

    private final ExecutorService threads = Executors.newCachedThreadPool(BasicThreadFactory.builder()
            .namingPattern("self-test-%d")
            .daemon(true)
            .build());

    /** The results of this process's tests, by code. */
    private final Map<String, LanguageReport> results = new ConcurrentHashMap<>();

    /** What worked before a restart, by code. It is reported until it has been tested again. */
    private final Map<String, LanguageReport> earlier = new ConcurrentHashMap<>();

    private final Semaphore news = new Semaphore(0);
    private volatile @Nullable String sandboxDefect;

    LocalWorker(Workers workers, Toolchains toolchains, Jobs jobs, DataFolder data) {
        this.workers = workers;
        this.toolchain = toolchains.sandboxed();
        this.jobs = jobs;
        this.identity =
                new Workers.Identity(UUID.randomUUID(), hostName(), data.root().toString());
    }

    /** Asks no name server, which could hold up the start. */
    private static String hostName() {
        return StringUtils.firstNonBlank(
                        Proc.read(Proc.ROOT.resolve("sys/kernel/hostname")), SystemUtils.getHostName(), "localhost")
                .strip();
    }

    /** The first report is written before any request is served, since it withdraws the failures of an earlier start. */
    void start(@Observes StartupEvent event, Environment environment) {
        if (NodeRole.from(environment) == NodeRole.WEB) {
            return;
        }
        workers.earlierPasses(identity).forEach(report -> earlier.put(report.code(), report));
        report();
        workers.forgetEarlierProcesses(identity);
        inBackground(this::keepReporting);
        inBackground(() -> new LanguageTests(new Sandboxed(), this::record, threads).start(offered));
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        threads.shutdownNow();
        if (!threads.awaitTermination(2, TimeUnit.SECONDS)) {
            LOG.debug("A self-test has not ended");
        }
    }

    private void inBackground(FailableRunnable<InterruptedException> work) {
        threads.execute(() -> {
            try {
                work.run();
            } catch (InterruptedException | RejectedExecutionException shuttingDown) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void record(LanguageReport result) {
        // A test that the shutdown has cut off says nothing about its language.
        if (!threads.isShutdown() && !result.equals(results.put(result.code(), result))) {
            news.release();
        }
    }

    private void keepReporting() throws InterruptedException {
        boolean failing = false;
        while (!threads.isShutdown()) {
            boolean changed = news.tryAcquire(Workers.BETWEEN_REPORTS.toMillis(), TimeUnit.MILLISECONDS);
            news.drainPermits();
            try {
                report();
                failing = false;
            } catch (RuntimeException e) {
                if (!failing && !threads.isShutdown()) {
                    LOG.warnf("Could not report this worker's languages, and will keep trying: %s", e);
                }
                failing = true;
            }
            if (changed) {
                jobs.lookAgain();
            }
        }
    }

    private void report() {
        workers.report(
                identity,
                sandboxDefect,
                offered.stream()
                        .map(Language::code)
                        .map(code ->
                                results.getOrDefault(code, earlier.getOrDefault(code, LanguageReport.untested(code))))
                        .toList());
    }

    /**
     * The languages that have not passed their test here, but may on some worker. One that no worker can run is not among
     * them, so that its jobs end with the reason and do not wait for good.
     */
    @Override
    public Set<String> languagesLeftToOthers() {
        Stream<String> elsewhere = workers.all().stream()
                .flatMap(worker -> worker.languages().stream())
                .filter(report -> !report.failed())
                .map(LanguageReport::code);
        Stream<String> untested = offered.stream().map(Language::code).filter(code -> !results.containsKey(code));
        return Stream.concat(elsewhere, untested)
                .filter(code -> !results.getOrDefault(code, LanguageReport.untested(code))
                        .works())
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public <T> T watch(Consumer<Boolean> isIdle, Supplier<T> work) {
        IdleListener.Registration listening = IdleListener.register(isIdle);
        try (listening) {
            return work.get();
        }
    }

    /** Tests the languages in the sandbox, where students' programs run. */
    private final class Sandboxed implements LanguageTests.Subject {
        @Override
        public LanguageStatus test(Language language) throws InterruptedException {
            String defect = toolchain.defect().orElse(null);
            sandboxDefect = defect;
            return defect == null ? toolchain.statusOf(language) : new LanguageStatus(null, defect);
        }

        @Override
        public void warm(Language language) throws InterruptedException {
            toolchain
                    .inBackground()
                    .warm(language)
                    .filter(cause -> !threads.isShutdown())
                    .ifPresent(cause -> LOG.warnf(
                            "The cache of %s could not be made, so its programs take longer: %s",
                            language.name(), cause));
        }
    }
}
