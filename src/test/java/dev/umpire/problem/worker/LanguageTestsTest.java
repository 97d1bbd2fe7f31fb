package dev.umpire.problem.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.run.build.LanguageStatus;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguageTestsTest {
    @Test
    void aSlowOrBrokenTestHoldsUpNoOtherAndOnlyWhatWorksIsWarmed() throws InterruptedException {
        CountDownLatch gate = new CountDownLatch(1);
        List<String> warmed = new CopyOnWriteArrayList<>();
        List<LanguageReport> results = new CopyOnWriteArrayList<>();
        LanguageTests.Subject subject = new LanguageTests.Subject() {
            @Override
            public LanguageStatus test(Language language) throws InterruptedException {
                switch (language.code()) {
                    case "java" -> gate.await();
                    case "cpp" -> throw new IllegalStateException("no room");
                    default -> {}
                }
                return new LanguageStatus("1.2", null);
            }

            @Override
            public void warm(Language language) {
                warmed.add(language.code());
            }
        };
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            new LanguageTests(subject, results::add, threads)
                    .start(Stream.of("java", "cpp", "c")
                            .map(code -> Languages.ofCode(code).orElseThrow())
                            .toList());

            await().until(() -> results.size() == 2 && warmed.contains("c"));
            assertThat(results)
                    .containsExactlyInAnyOrder(
                            new LanguageReport(
                                    "cpp",
                                    null,
                                    "The self-test of C++ broke off: java.lang.IllegalStateException: no room"),
                            new LanguageReport("c", "1.2", null));

            gate.countDown();
            await().untilAsserted(() -> assertThat(warmed).containsExactly("c", "java"));
            assertThat(results).endsWith(new LanguageReport("java", "1.2", null));
        } finally {
            threads.shutdownNow();
        }
    }
}
