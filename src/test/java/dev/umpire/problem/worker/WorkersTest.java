package dev.umpire.problem.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.problem.AvailableLanguages;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WorkersTest extends ServiceTest {
    @Inject
    AvailableLanguages available;

    @Test
    void theLanguagesAreListedWithTheirVersions() {
        await().untilAsserted(() -> assertThat(available.tested())
                .extracting(AvailableLanguages.LanguageView::code)
                .contains("java", "python3", "cpp", "c"));
    }
}
