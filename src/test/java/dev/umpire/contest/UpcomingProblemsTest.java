package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UpcomingProblemsTest extends ServiceTest {
    @Test
    void aProblemThatIsFirstPublishedForAComingContestIsHiddenUnlessItsOwnerSaysOtherwise() {
        Setter setter = setter();
        String revision = setter.pass();
        Match.draft(setter.client(), clock, setter.slug())
                .atMinute("starts_at", 10)
                .save();

        assertThat(setter.publish(revision, "").expect(200).field("visibility")).isEqualTo("contest");
        student().get(setter.path()).refusal(404);

        setter.publish(revision, "{\"visibility\": \"public\"}").expect(200);
        assertThat(setter.publish(revision, "").expect(200).field("visibility")).isEqualTo("public");
    }
}
