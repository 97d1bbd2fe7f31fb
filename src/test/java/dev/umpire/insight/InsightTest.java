package dev.umpire.insight;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class InsightTest extends ServiceTest {
    private static JsonNode part(Match match, String slug) {
        return match.instructor()
                .get("problems/" + slug + "/insight?contest=" + match.slug())
                .expect(200)
                .json()
                .at("/parts/0");
    }

    @Test
    void everyStudentIsCountedOnceAndMistakesGoByTheirHints() {
        String slug = publish(smallPackage().wrongSolution("zero", "echo 0", "You print nothing but zero."));
        List<Client> students = Stream.generate(this::student).limit(7).toList();
        Classroom room = classroom().enrol(students.toArray(Client[]::new));
        Match match = room.contest(slug).atMinute("ends_at", 5000).save();
        match.open(students.get(0), slug, "main");
        clock.advanceTo(match.minute(24 * 60));
        match.solve(students.get(1), slug, "main");
        HeldAttempt slow = match.open(students.get(2), slug, "main");
        slow.hintFor("0");
        HeldAttempt stuck = match.open(students.get(3), slug, "main");
        Stream.of("0", " 0", "what").forEach(stuck::hintFor);
        match.open(students.get(4), slug, "main").hintFor("hm");
        match.solve(students.get(6), slug, "main");
        match.solve(room.instructor(), slug, "main");
        room.enrol(students.subList(0, 6).toArray(Client[]::new));
        clock.advanceTo(match.minute(24 * 60 + 30));
        match.solve(students.get(2), slug, "main");

        JsonNode part = part(match, slug);
        assertThat(part.get("not_started").findValuesAsText("username"))
                .containsExactly(students.get(5).username());
        assertThat(part.get("stuck").findValuesAsText("username"))
                .containsExactly(students.get(3).username(), students.get(0).username());
        assertThat(part.at("/stuck/0").toString()).contains("\"wrong\":3", "nothing but zero");
        assertThat(List.of(part.get("working").asInt(), part.get("solved").asInt()))
                .containsExactly(1, 2);
        assertThat(part.get("tries").findValuesAsText("students")).containsExactly("1", "1", "0", "0", "0", "0");
        assertThat(part.get("times").findValuesAsText("students")).containsExactly("1", "0", "1", "0", "0", "0");
        assertThat(part.get("mistakes").toString())
                .isEqualTo(
                        "[{\"hint\":\"You print nothing but zero.\",\"students\":2,\"submissions\":3},{\"hint\":null,\"students\":2,\"submissions\":2}]");
    }

    @Test
    void aStudentWhoseProgramCouldNotBeJudgedHasStarted() {
        String slug = publish(smallPackage().outputValidator("exit 1"));
        Client student = student();
        Match match = classroom().enrol(student).contest(slug).save();
        assertThat(HeldProgram.python(student, slug, HeldProgram.ECHO).result()).isEqualTo("JE 0");
        assertThat(part(match, slug).get("not_started")).isEmpty();
        assertThat(part(match, slug).get("working").asInt()).isEqualTo(1);
    }

    @Test
    void aContestThatIsOverKeepsItsParts() {
        SmallPackage problem = smallPackage();
        String slug = publish(problem);
        Client student = student();
        Match match = classroom().enrol(student).contest(slug).save();
        match.solve(student, slug, "main");
        clock.advanceTo(match.minute(62));
        publish(problem.parts("{name: renamed, points: 100, generator: 'generators/make {seed}'}"));
        assertThat(part(match, slug).get("not_started")).isEmpty();
        assertThat(part(match, slug).get("solved").asInt()).isEqualTo(1);
    }

    @Test
    void onlyStaffSeeIt() {
        String slug = publish(smallPackage());
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).save();
        match.fail(student, slug, "main");
        String path = "problems/" + slug + "/insight";
        String inContest = path + "?contest=" + match.slug();
        student.get(inContest).refusal(403);
        student.get(path).refusal(404);
        Surfer.signIn(student).get("/" + match.path() + "/insight").expect(403);
        signedIn(Role.INSTRUCTOR).get(inContest).refusal(404);
        room.instructor().get(path).refusal(404);
        room.instructor().get("problems/nim/insight?contest=" + match.slug()).refusal(404);
        assertThat(room.assistant(student()).get(inContest).field("students")).isEqualTo("1");
        assertThat(signedIn(Role.ADMIN).get(path).field("students")).isEqualTo("1");
    }

    @Test
    void anOutputThatAnswersAClassmatesInputIsFlaggedForStaffAlone() {
        String slug = publish(smallPackage().reference("cat; seq 30000"));
        Client author = student();
        Client copier = student();
        Match match = classroom().enrol(author, copier).contest(slug).save();
        HeldAttempt own = match.open(copier, slug, "main");
        copier.delete(own.path()).expect(204);
        HeldAttempt theirs = match.open(author, slug, "main");
        HeldAttempt attempt = match.open(copier, slug, "main");
        String tail = IntStream.rangeClosed(1, 30_000).mapToObj(i -> i + "\r\n").collect(Collectors.joining());
        attempt.judged(own.input() + tail);
        attempt.judged(theirs.input() + tail + "and more");
        assertThat(part(match, slug).get("flags")).isEmpty();

        Reply copied = attempt.judged((theirs.input() + tail).getBytes(StandardCharsets.UTF_16));
        assertThat(attempt.hintOf(copied)).isEmpty();
        assertThat(copied.field("message")).isEqualTo("The output first differs at line 1, token 1.");
        assertThat(part(match, slug).get("flags"))
                .singleElement()
                .satisfies(flag -> assertThat(
                                Stream.of("submission", "username", "attempt", "other_username", "other_attempt")
                                        .map(name -> flag.get(name).asText()))
                        .containsExactly(
                                copied.field("id"), copier.username(), attempt.id(), author.username(), theirs.id()));
    }

    @Test
    void whereSeveralAnswersAreRightAClassmatesAcceptedOutputIsKnownToo() {
        String slug = publish(smallPackage().outputValidator("grep -q \"$(cat \"$1\")\" && exit 42; exit 43"));
        Client author = student();
        Client copier = student();
        Match match = classroom().enrol(author, copier).contest(slug).save();
        HeldAttempt theirs = match.open(author, slug, "main");
        Reply accepted = theirs.judged("my own way: " + theirs.input());
        match.open(copier, slug, "main").judged("my own way: " + theirs.input());
        assertThat(part(match, slug).get("flags").findValuesAsText("other_submission"))
                .containsExactly(accepted.field("id"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo $((x % 1000))", "[ $((x % 2)) = 0 ] && seq 100 200 || seq 300 400"})
    void nothingIsFlaggedWhereEqualAnswersCanBeChance(String reference) {
        String slug = publish(smallPackage().reference("read x; " + reference));
        Client[] students = Stream.generate(this::student).limit(6).toArray(Client[]::new);
        Match match = classroom().enrol(students).contest(slug).save();
        List<HeldAttempt> attempts = Stream.of(students)
                .map(student -> match.open(student, slug, "main"))
                .toList();
        String answer = Shell.run(Map.of("x", attempts.get(0).input().strip()), "sh", "-c", reference)
                .exited(0);
        attempts.forEach(attempt -> attempt.judged(answer));
        assertThat(part(match, slug).toString()).contains("\"watched\":false,\"flags\":[]");
    }
}
