package dev.umpire.grading.hint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.judge.mistake.Slip;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class HintsTest extends ServiceTest {
    private static final String REVERSED = "You print it backwards.";

    /** The answer is three numbers: the input, with 1, 2 and 3 after it. */
    private SmallPackage threeLines() {
        return smallPackage()
                .reference("read x; printf '%s1\\n%s2\\n%s3\\n' $x $x $x")
                .file("data/sample/1.ans", "71\n72\n73\n");
    }

    private static String answer(HeldAttempt attempt) {
        return "#1\n#2\n#3\n".replace("#", attempt.input().strip());
    }

    private static String reversed(HeldAttempt attempt) {
        return "#3\n#2\n#1\n".replace("#", attempt.input().strip());
    }

    private static SmallPackage withReversed(SmallPackage problem) {
        return problem.wrongSolution("reversed", "read x; printf '%s3 %s2 %s1' $x $x $x", REVERSED);
    }

    @Test
    void theVerdictComesFirstAndAWrongSolutionRunsOnceForACase() throws IOException {
        Path gate = data.root().resolve("hint-gate");
        Path runs = data.root().resolve("hint-runs");
        Shell.run(Map.of(), Requirements.program("mkfifo").toString(), gate.toString())
                .exited(0);
        SmallPackage problem = withReversed(threeLines()
                .wrongSolution("crashes", "exit 1", "Never.")
                .wrongSolution("slow", "echo run >> " + runs + "; cat " + gate, "You waited."));
        HeldAttempt attempt = student().open(publish(problem));

        Reply first = attempt.submit(reversed(attempt)).expect(201);
        assertThat(first.text()).contains("\"verdict\":\"WA\"", "\"hint\":null,\"hint_pending\":true");
        Files.writeString(gate, "Late\n");
        assertThat(attempt.hintOf(first)).contains(REVERSED);
        assertThat(attempt.hintFor("\uFEFFLATE\r\n")).contains("You waited.");
        assertThat(attempt.hintFor("other")).isEmpty();
        assertThat(runs).hasContent("run\n");
        assertThat(attempt.submit(answer(attempt)).text()).contains("\"AC\"", "\"hint\":null,\"hint_pending\":false");
    }

    @Test
    void sixSlipsNeedNoHelpFromThePackage() {
        String slug = publish(threeLines());
        Client student = student();
        HeldAttempt earlier = student.open(slug);
        student.delete(earlier.path()).expect(204);
        HeldAttempt attempt = student.open(slug);
        String right = answer(attempt);
        String less = "#0\n#1\n#2\n".replace("#", attempt.input().strip());

        assertThat(attempt.hintFor(attempt.input())).contains(Slip.INPUT_SENT_BACK.hint());
        assertThat(attempt.hintFor("71 72 73")).contains(Slip.SAMPLE_ANSWER.hint());
        assertThat(attempt.hintFor(answer(earlier)).orElseThrow()).contains("earlier");
        assertThat(attempt.hintFor(right.lines().findFirst().orElseThrow())).contains(Slip.CUT_SHORT.hint());
        assertThat(attempt.hintFor("Enter x: " + right + "Done.")).contains(Slip.CHATTER.hint());
        assertThat(attempt.hintOf(attempt.judged(less.getBytes(StandardCharsets.UTF_16))))
                .contains(Slip.OFF_BY_ONE.hint());
        assertThat(attempt.hintFor(answer(student().open(slug))))
                .as("a classmate's answer")
                .isEmpty();
        assertThat(Slip.values()).noneMatch(slip -> slip.hint().matches(".*\\d.*"));
    }

    @Test
    void thePackagesOwnWordsGoBeforeTheGeneralOnes() {
        Client student = student();
        HeldAttempt attempt = student.open("josephus");
        String zeroBased = Josephus.solve(attempt.input())
                .lines()
                .map(line -> Long.parseLong(line) - 1 + "\n")
                .collect(Collectors.joining());
        assertThat(attempt.hintFor(zeroBased)).contains("Shirts are numbered from 1, not from 0.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"verdict", "line"})
    void aContestWithLessFeedbackShowsHintsToStaffAlone(String feedback) {
        String slug = publish(withReversed(threeLines()));
        Client student = student();
        Match exam = classroom()
                .enrol(student)
                .contest(slug)
                .with("feedback", feedback)
                .save();
        HeldAttempt attempt = exam.open(student, slug, "main");
        Reply sent = attempt.submit(reversed(attempt));
        assertThat(sent.field("hint_pending")).isEqualTo("false");
        assertThat(new HeldAttempt(exam.instructor(), attempt.id()).hintOf(sent))
                .contains(REVERSED);

        String path = "submissions/" + sent.field("id");
        Surfer surfer = Surfer.signIn(student);
        assertThat(List.of(
                        student.get(path),
                        student.get("submissions"),
                        student.get(path + "/judgements"),
                        attempt.submit(reversed(attempt)),
                        surfer.get("/" + path),
                        surfer.get("/" + path + "/hint")))
                .allSatisfy(reply -> assertThat(reply.expect(200).text()).doesNotContain(REVERSED, "Looking for"));
    }

    @Test
    void anInputThatIsStillOpenInAContestCannotBeTestedThroughAnother() {
        String slug = publish(threeLines()
                .parts(
                        "{name: a, points: 1, generator: 'generators/make {seed}'}",
                        "{name: b, points: 1, generator: 'generators/make {seed}'}"));
        Client student = student();
        Match match = classroom().enrol(student).contest(slug).save();
        HeldAttempt first = match.open(student, slug, "a");
        HeldAttempt second = match.open(student, slug, "b");
        assertThat(second.hintFor(answer(first))).isEmpty();
        assertThat(first.verdict(answer(first))).isEqualTo("AC");
        assertThat(second.hintFor(answer(first) + "\n")).contains(Slip.EARLIER_INPUT.hint());
    }

    @Test
    void anotherRightAnswerToAnEarlierInputIsKnownByTheValidator() {
        String slug = publish(smallPackage().outputValidator("grep -q \"$(cat \"$1\")\" && exit 42; exit 43"));
        HeldAttempt earlier = student().open(slug);
        assertThat(earlier.verdict("my own way: " + earlier.input())).isEqualTo("AC");
        assertThat(earlier.student().open(slug).hintFor("my own way: " + earlier.input()))
                .contains(Slip.EARLIER_INPUT.hint());
    }

    @Test
    void aNewRevisionExplainsWhatItJudgesOrRejudges() {
        SmallPackage problem = threeLines().reference("read x; printf '%s3\\n%s2\\n%s1\\n' $x $x $x");
        String slug = publish(problem);
        HeldAttempt lowered = student().open(slug);
        Reply accepted = lowered.submit(reversed(lowered));
        HeldAttempt open = student().open(slug);
        publish(withReversed(problem.reference("read x; printf '%s1\\n%s2\\n%s3\\n' $x $x $x")));
        assertThat(open.hintFor("Result: " + answer(open))).contains(Slip.CHATTER.hint());

        signedIn(Role.ADMIN).rejudge(slug);
        assertThat(lowered.hintOf(accepted)).contains(REVERSED);
    }
}
