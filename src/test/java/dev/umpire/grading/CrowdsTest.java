package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Client;
import dev.umpire.testing.HalfSent;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CrowdsTest extends ServiceTest {
    /** More than there are threads and database connections. */
    private static final int STALLED = 60;

    @Test
    void outputsThatShareAStatementEachGetTheirOwnVerdict() {
        String slug = publish(smallPackage());
        List<HeldAttempt> attempts =
                Stream.generate(() -> student().open(slug)).limit(12).toList();
        List<String> inputs = attempts.stream().map(HeldAttempt::input).toList();

        List<Reply> wrong = AtOnce.run(36, i -> attempts.get(i % 12).submit(i < 24 ? "twice" : "once"));
        List<Reply> mixed = AtOnce.run(12, i -> attempts.get(i).submit(inputs.get(i - i % 2)));

        for (int i = 0; i < 12; i++) {
            assertThat(List.of(wrong.get(i).status(), wrong.get(i + 12).status()))
                    .containsExactlyInAnyOrder(200, 201);
            assertThat(wrong.get(i).field("id")).isEqualTo(wrong.get(i + 12).field("id"));
            String due = i % 2 == 0 ? "AC" : "WA";
            assertThat(mixed.get(i).expect(201).field("verdict")).isEqualTo(due);
            Client student = attempts.get(i).student();
            assertThat(student.get("submissions/" + mixed.get(i).field("id")).field("verdict"))
                    .isEqualTo(due);
            assertThat(student.get("submissions").each("id")).hasSize(3);
            assertThat(sql(
                            "select tries_used from attempts where id = ?::bigint",
                            attempts.get(i).id()))
                    .containsExactly("3");
        }
    }

    @Test
    void stalledClientsHoldUpNobody() throws IOException {
        String slug = publish(smallPackage().generator("seq 900000").answer("7"));
        HeldAttempt slow = student().open(slug);
        List<HalfSent> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < STALLED; i++) {
                stalled.add(new HalfSent(slow.student(), "POST", slow.path() + "/submissions", "never whole"));
                HalfSent download = new HalfSent(slow.student(), "GET", slow.path() + "/input", "");
                stalled.add(download);
                assertThat(download.finish().status()).isEqualTo(200);
            }
            HeldAttempt quick = student().open(slug);
            assertThat(quick.input().lines()).hasSize(900_000).endsWith("900000");
            assertThat(quick.verdict("7")).isEqualTo("AC");
        } finally {
            stalled.forEach(IOUtils::closeQuietly);
        }
        assertThat(slow.triesLeft()).isEqualTo(10);
    }
}
