package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problem.pool.CasePool;
import dev.umpire.problem.pool.OrderedCaseJob;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Each test plays another node, which can reach this one only through the database. */
@QuarkusTest
class SharedPoolsTest extends ServiceTest {
    @Inject
    Problems problems;

    @Inject
    CasePool pools;

    @Inject
    OrderedCaseJob job;

    private PoolId poolOf(String slug) {
        return problems.published(slug).chosenPart(null).pool();
    }

    @Test
    void aWorkerMakesACaseForEachWhoWaitsAtAnotherNode() throws InterruptedException {
        PoolId pool = poolOf(publish(smallPackage()));
        sql(
                "insert into pools values (?, ?, 3, now() + interval '1 h') returning part",
                pool.revisionId(),
                pool.part());
        assertThat(job.run(pool.key())).isPresent();
        assertThat(job.run(pool.key())).isPresent();
        assertThat(job.run(pool.key())).isEmpty();
        assertThat(pools.size(pool)).isEqualTo(3);
    }

    @Test
    void aRestThatAWorkerBeganRefusesRequestsForAsLongAsItLasts() {
        String slug = publish(smallPackage());
        PoolId pool = poolOf(slug);
        sql(
                "insert into pools (revision_id, part, resting_until) values (?, ?, ?::timestamptz) returning part",
                pool.revisionId(),
                pool.part(),
                clock.instant().plusSeconds(7).toString());
        Client student = student();
        Reply reply = student.tryToOpen(slug);
        assertThat(reply.refusal(503)).contains("are failing");
        assertThat(reply.header("Retry-After")).isEqualTo("7");
        clock.advance(Duration.ofSeconds(7));
        student.tryToOpen(slug).expect(201);
    }
}
