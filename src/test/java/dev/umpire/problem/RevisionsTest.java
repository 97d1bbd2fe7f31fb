package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.pool.CaseSupply;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RevisionsTest extends ServiceTest {
    @Inject
    CaseSupply supply;

    @Inject
    Problems problems;

    private String revision(String slug) {
        return anybody().get("problems/" + slug).field("revision");
    }

    private PoolId pool(String slug) {
        return problems.published(slug).parts().get(0).pool();
    }

    @Test
    void aChangedPackageIsANewRevisionAndChangesNoScore() {
        SmallPackage problem = smallPackage();
        String slug = publish(problem);
        HeldAttempt attempt = student().open(slug);
        Reply solved = attempt.submit(attempt.input());
        assertThat(revision(publish(problem))).isEqualTo("1");

        publish(problem.answer("other").parts("{name: main, points: 5, generator: 'generators/make {seed}'}"));
        assertThat(revision(slug)).isEqualTo("2");
        assertThat(attempt.student().get("submissions/" + solved.field("id")).text())
                .isEqualTo(solved.text());
        assertThat(anybody()
                        .get("leaderboard?limit=1&around=" + attempt.student().username())
                        .each("score"))
                .containsExactly("100");
    }

    @Test
    void anOpenAttemptKeepsItsInputAndIsJudgedByTheNewRevision() {
        SmallPackage problem = smallPackage().answer("faulty");
        HeldAttempt attempt = student().open(publish(problem));
        String input = attempt.input();
        publish(problem.reference("cat").generator("echo new").inputValidator("exit 42"));
        assertThat(attempt.input()).isEqualTo(input);
        assertThat(attempt.verdict("faulty")).isEqualTo("WA");
        assertThat(attempt.verdict(input)).isEqualTo("AC");
    }

    @Test
    void anAttemptWhosePartIsGoneStaysWithItsOwnRevision() {
        SmallPackage problem = smallPackage();
        HeldAttempt orphaned = student().open(publish(problem));
        publish(problem.answer("other").parts("{name: renamed, points: 5, generator: 'generators/make {seed}'}"));
        assertThat(orphaned.judged(orphaned.input()).field("score")).isEqualTo("100");
    }

    @Test
    void anInputThatIsNoLongerValidIsJudgedAsUsualWhileTheAnswerIsTheSame() {
        SmallPackage problem = smallPackage();
        HeldAttempt attempt = student().open(publish(problem));
        publish(problem.inputValidator("exit 43"));
        assertThat(attempt.verdict("wrong")).isEqualTo("WA");
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @ParameterizedTest
    @ValueSource(ints = {43, 1})
    void anInputThatIsNoLongerValidDoesNotBringBackTheFaultyAnswer(int exitCode) {
        SmallPackage problem = smallPackage().answer("faulty");
        HeldAttempt attempt = student().open(publish(problem));
        publish(problem.answer("right").inputValidator("exit " + exitCode));
        Reply undecided = attempt.judged("faulty");
        assertThat(undecided.field("verdict")).isEqualTo("JE");
        assertThat(undecided.field("message")).contains("open a new one");
        assertThat(attempt.triesLeft()).isEqualTo(10);
        assertThat(attempt.verdict("right")).isEqualTo("AC");

        publish(problem.inputValidator("exit 42"));
        await().until(() -> attempt.student()
                .get("submissions/" + undecided.field("id"))
                .field("verdict")
                .equals("WA"));
    }

    @Test
    void anOutputSentAgainAfterAFixSaysThatItsVerdictIsOld() {
        SmallPackage problem = smallPackage().answer("faulty");
        HeldAttempt attempt = student().open(publish(problem));
        assertThat(attempt.submit(attempt.input()).field("verdict")).isEqualTo("WA");
        publish(problem.reference("cat"));
        assertThat(attempt.submit(attempt.input()).expect(200).field("message")).contains("earlier revision");
    }

    @Test
    void aPooledCaseIsGivenOutWithoutRunningAProgram(@TempDir Path folder) throws InterruptedException {
        Path runs = folder.resolve("runs");
        String slug = publish(smallPackage().generator("echo \"$1\" | tee -a '" + runs + "'"));
        supply.addOne(pool(slug), Job.Urgency.BACKGROUND);
        assertThat(runs).hasContent(student().open(slug).input());
    }

    @Test
    void publishingEmptiesThePool() throws InterruptedException {
        SmallPackage problem = smallPackage().generator("yes old | head -c 100000");
        PoolId old = pool(publish(problem));
        List<String> chunks = sql("select count(*) from chunks");
        supply.addOne(old, Job.Urgency.BACKGROUND);
        assertThat(student().open(publish(problem.generator("echo new"))).input())
                .isEqualTo("new\n");
        await().until(() -> sql("select id from cases where revision_id = ?", old.revisionId())
                .isEmpty());
        assertThat(sql("select count(*) from chunks")).isEqualTo(chunks);
    }

    @Test
    void aBrokenPackageLeavesThePublishedRevisionAlone() {
        SmallPackage problem = smallPackage();
        String slug = publish(problem);
        assertThatThrownBy(() -> publish(problem.flags("sloppy"))).hasMessageContaining("Unknown flag 'sloppy'");
        assertThat(revision(slug)).isEqualTo("1");
    }

    @Test
    void withNoCaseToBeHadTheAnswerIs503() {
        List<SmallPackage> broken = List.of(
                smallPackage().generator("exit 1"),
                smallPackage().inputValidator("exit 43"),
                smallPackage().reference("true"));
        Client student = student();
        for (SmallPackage problem : broken) {
            Reply reply = student.tryToOpen(publish(problem));
            assertThat(reply.refusal(503)).contains("cost you nothing");
            assertThat(reply.header("Retry-After")).matches("[1-9]\\d*");
        }
        student.open(publish(broken.get(0).generator("echo \"$1\"")));
    }

    @Test
    void aHangingGeneratorGives503AndHoldsUpNoOtherProblem(@TempDir Path folder) throws IOException {
        Path gate = folder.resolve("gate");
        Shell.run(Map.of(), Requirements.program("mkfifo").toString(), gate.toString())
                .exited(0);
        String slug = publish(smallPackage().generator("[ ! -e '" + gate + "' ] || cat '" + gate + "'; echo \"$1\""));
        List<Client> students = Stream.generate(this::student).limit(20).toList();
        try {
            assertThat(AtOnce.run(20, i -> students.get(i).tryToOpen(slug).refusal(503)))
                    .allSatisfy(detail -> assertThat(detail).contains("No input is ready yet"));
            String other = publish(smallPackage().outputValidator("exit 42"));
            Client student = student();
            assertThat(new HeldAttempt(
                                    student,
                                    student.tryToOpen(other).expect(201).field("id"))
                            .verdict("anything"))
                    .isEqualTo("AC");
        } finally {
            try (FileChannel opened = FileChannel.open(gate, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                Files.delete(gate);
            }
        }
        students.get(0).open(slug);
    }
}
