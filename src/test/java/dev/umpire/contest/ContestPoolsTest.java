package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.Problems;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.arc.All;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class ContestPoolsTest extends ServiceTest {
    @Inject
    Jobs jobs;

    @Inject
    @All
    List<Job> kinds;

    @Inject
    Problems problems;

    @Inject
    UpcomingContests demand;

    private static Reply pools(Match match) {
        return match.instructor().get(match.path() + "/pools").expect(200);
    }

    /** Each as "cases/needed". */
    private static List<String> progress(Match match) {
        List<String> lines = new ArrayList<>();
        pools(match)
                .json()
                .required("pools")
                .forEach(pool -> lines.add(pool.required("cases") + "/" + pool.required("needed")));
        return lines;
    }

    private void refillUntil(Callable<Boolean> done) {
        Job refill = kinds.stream()
                .filter(job -> job.queued().name().equals("refill-pools"))
                .findFirst()
                .orElseThrow();
        await().until(() -> {
            jobs.hurry(refill);
            return done.call();
        });
    }

    private Long expected(String slug) {
        return Transactions.call(demand::expected).get(problems.published(slug).problemId());
    }

    private static Match startingAt(Match match, long minute) {
        return match.atMinute("starts_at", minute)
                .atMinute("ends_at", minute + 60)
                .save();
    }

    @Test
    void inTheDayBeforeTheStartEachPartGetsACaseForEachStudent(@TempDir Path folder) throws IOException {
        Path runs = folder.resolve("runs");
        String slug = publish(smallPackage()
                .generator("echo \"$1\" | tee -a '" + runs + "'")
                .parts(
                        "{name: a, points: 40, generator: 'generators/make {seed}'}",
                        "{name: b, points: 60, generator: 'generators/make {seed}'}"));
        Client[] students = {student(), student(), student()};
        Classroom room = classroom().enrol(students);
        Client assistant = room.assistant(student());
        Match match = startingAt(room.contest(slug), 24 * 60 + 1);
        assertThat(expected(slug)).isNull();
        assertThat(progress(match)).containsExactly("0/3", "0/3");
        assertThat(pools(match).field("ready")).isEqualTo("false");
        assertThat(pools(match).field("fills_from")).isEqualTo(match.minute(1).toString());
        assistant.get(match.path() + "/pools").expect(200);
        students[0].get(match.path() + "/pools").refusal(403);
        student().get(match.path() + "/pools").refusal(404);

        clock.advanceTo(match.minute(1));
        refillUntil(() -> pools(match).field("ready").equals("true"));
        assertThat(progress(match)).containsExactly("3/3", "3/3");

        clock.advanceTo(match.minute(24 * 60 + 1));
        assertThat(expected(slug)).isNull();
        List<String> given = Stream.of(students)
                .flatMap(one -> Stream.of("a", "b")
                        .map(part -> match.open(one, slug, part).input().strip()))
                .toList();
        assertThat(Files.readAllLines(runs)).containsExactlyInAnyOrderElementsOf(given);
        assertThat(progress(match)).containsExactly("0/0", "0/0");
    }

    @Test
    void contestsThatShareAProblemAddUpUnlessTheyTakeOnlyPrograms() {
        String slug = publish(smallPackage());
        Classroom room = classroom().enrol(student(), student());
        Match first = startingAt(room.contest(slug), 10);
        startingAt(classroom().enrol(student()).contest(slug), 20);
        Match ofPrograms = startingAt(room.contest(slug).with("modes", List.of("source")), 30);
        refillUntil(() -> progress(first).equals(List.of("3/3")));
        assertThat(progress(ofPrograms)).isEmpty();
    }

    @Test
    void aLargePoolIsFilledByMoreThanOneWorker(@TempDir Path folder) throws IOException {
        Path started = Files.createDirectory(folder.resolve("started"));
        Path gate = folder.resolve("gate");
        String slug = publish(smallPackage()
                .generator("touch '" + started + "'/$1; until [ -e '" + gate + "' ]; do sleep 0.05; done; echo $1"));
        Classroom room = classroom();
        room.roster(IntStream.range(0, 70)
                        .mapToObj(n -> slug + "-" + n)
                        .collect(Collectors.joining("\n", "username\n", "\n")))
                .expect(200);
        Match match = startingAt(room.contest(slug), 10);
        refillUntil(() -> started.toFile().list().length >= 2);
        Files.createFile(gate);
        refillUntil(() -> pools(match).field("ready").equals("true"));
        assertThat(pools(match).json().at("/pools/0/cases").asInt()).isBetween(70, 90);
    }

    @Test
    void staffSeeThatAPoolCannotBeFilled() {
        Match match = startingAt(
                classroom().enrol(student()).contest(publish(smallPackage().generator("exit 1"))), 10);
        refillUntil(() -> pools(match).json().at("/pools/0/failing").asBoolean());
        assertThat(pools(match).field("ready")).isEqualTo("false");
        match.instructor().delete(match.path()).expect(204);
    }

    @Test
    void outsideCoursesEveryStudentIsExpectedUpToAHundredPools() {
        student();
        Match match = startingAt(Match.draft(signedIn(Role.INSTRUCTOR), clock, publish(smallPackage())), 10);
        assertThat(pools(match).field("participants"))
                .as("with pools of size 0")
                .isEqualTo("0");
        Environment roomy = new Environment(Map.of("UMPIRE_POOL_SIZE", "1000", "UMPIRE_PROBLEMS", ".")::get);
        long participants = Transactions.call(() -> new UpcomingContests(roomy, problems, clock)
                .participants(Contest.named(match.slug()).orElseThrow()));
        assertThat(sql("select count(*) from accounts where role = 'STUDENT'"))
                .containsExactly(Long.toString(participants));
    }
}
