package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.platform.Transactions;
import dev.umpire.testing.Client;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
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
        Runnable report = () -> errors.report(submission, slug, judgement);

        ExecutorService threads = Executors.newFixedThreadPool(2);
        try (Connection holder = database.getConnection();
                PreparedStatement hold =
                        holder.prepareStatement("select from accounts where username = ? for update")) {
            // No notice to the admin can be stored until both reports are under way.
            holder.setAutoCommit(false);
            hold.setString(1, admin.username());
            hold.execute();
            List<Future<?>> reports = List.of(threads.submit(report), threads.submit(report));
            await().until(() ->
                    sql("select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'")
                                    .size()
                            >= 2);
            holder.rollback();
            for (Future<?> done : reports) {
                done.get();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(admin.get("me/notices").each("problem")).containsOnlyOnce(slug);
    }
}
