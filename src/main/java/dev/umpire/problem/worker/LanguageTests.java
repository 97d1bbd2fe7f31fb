package dev.umpire.problem.worker;

import dev.umpire.run.build.LanguageStatus;
import dev.umpire.run.language.Language;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jboss.logging.Logger;

/** Runs the languages' self-tests in the background, and keeps the caches of those that work. */
final class LanguageTests {
    /** What the tests are run on. */
    interface Subject {
        LanguageStatus test(Language language) throws InterruptedException;

        void warm(Language language) throws InterruptedException;
    }

    private static final Logger LOG = Logger.getLogger(LanguageTests.class);

    /** A test has the machine to itself for so long. Then the next one starts beside it. */
    private static final Duration HEAD_START = Duration.ofSeconds(1);

    private static final Duration AFTER_A_PASS = Duration.ofMinutes(10);
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(1);

    private final Subject subject;
    private final Consumer<LanguageReport> results;
    private final Executor threads;

    /** Caches are made one at a time, since each may take a core and much memory. */
    private final Semaphore warming = new Semaphore(1, true);

    /** Each language keeps one of the threads until that is interrupted. */
    LanguageTests(Subject subject, Consumer<LanguageReport> results, Executor threads) {
        this.subject = subject;
        this.results = results;
        this.threads = threads;
    }

    /** Returns once all tests have been started, in the given order. */
    void start(List<Language> languages) throws InterruptedException {
        for (Language language : languages) {
            Semaphore tested = new Semaphore(0);
            threads.execute(() -> keepTesting(language, tested));
            if (!tested.tryAcquire(HEAD_START.toMillis(), TimeUnit.MILLISECONDS)) {
                LOG.debugf("The self-test of %s goes on beside the next", language);
            }
        }
    }

    private void keepTesting(Language language, Semaphore tested) {
        try {
            while (true) {
                LanguageStatus status = test(language);
                results.accept(new LanguageReport(language.code(), status.version(), status.defect()));
                tested.release();
                boolean works = status.defect() == null;
                if (works) {
                    warm(language);
                }
                Thread.sleep((works ? AFTER_A_PASS : AFTER_A_FAILURE).toMillis());
            }
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
        }
    }

    private LanguageStatus test(Language language) throws InterruptedException {
        try {
            return subject.test(language);
        } catch (RuntimeException e) {
            return new LanguageStatus(null, "The self-test of " + language.name() + " broke off: " + e);
        }
    }

    private void warm(Language language) throws InterruptedException {
        warming.acquire();
        try {
            subject.warm(language);
        } catch (RuntimeException e) {
            LOG.warnf(e, "The cache of %s could not be made", language.name());
        } finally {
            warming.release();
        }
    }
}
