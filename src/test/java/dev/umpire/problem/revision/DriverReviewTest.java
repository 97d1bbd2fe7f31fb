package dev.umpire.problem.revision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.ServiceTest;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DriverReviewTest extends ServiceTest {
    @Inject
    DriverReview review;

    @Test
    void aRevisionThatWasStoredForAllLanguagesGetsThoseOfItsDrivers() {
        String slug = publish(smallPackage().file("include/python3/main.py", "import solution\n"));
        String revision = " where problem_id = (select id from problems where slug = ?)";
        assertThat(sql("select languages from revisions" + revision, slug))
                .containsExactly("{pypy3,python3,python3numpy}");
        assertThat(sql(
                        "update revisions set languages = '{}', drivers_read = false" + revision + " returning id",
                        slug))
                .hasSize(1);

        review.reviewAll(new StartupEvent());

        assertThat(sql("select languages from revisions" + revision + " and drivers_read", slug))
                .containsExactly("{pypy3,python3,python3numpy}");
    }
}
