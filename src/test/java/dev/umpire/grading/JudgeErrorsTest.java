package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.grading.submission.JudgeErrors;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Transactions;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldRow;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
class JudgeErrorsTest extends ServiceTest {
    @Inject
    JudgeErrors errors;

    @Test
    void errorsAtTheSameMomentAreToldOnce() throws Exception {
        Client admin = signedIn(Role.ADMIN);
        String slug = publish(smallPackage());
        long id = Long.parseLong(student().open(slug).judged("wrong").field("id"));
        Submission submission = Transactions.call(() -> Submission.findById(id));
        Judgement judgement = Transactions.call(() -> Judgement.currentOf(id)).orElseThrow();
        judgement.verdict = Verdict.JE;
        Runnable report = () -> errors.pauseAfter(submission, slug, judgement);

        // No notice to the admin can be stored until both reports are under way.
        try (HeldRow held =
                new HeldRow(database, "select from accounts where username = ? for update", admin.username())) {
            held.start(report);
            held.start(report);
        }

        assertThat(admin.get("me/notices").each("problem")).containsOnlyOnce(slug);
    }
}
