package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

/** What the commands say when a problem changes under its students. They run in this process, against its server. */
@QuarkusTest
class ChangedProblemCommandsTest extends ServiceTest {
    /** Gives standard output and standard error, in the order in which they were written. */
    private String run(Client user, String... words) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setProperty("UMPIRE_URL", server.toString());
        System.setProperty("UMPIRE_TOKEN", user.token());
        try (PrintStream both = new PrintStream(printed, true, UTF_8)) {
            System.setOut(both);
            System.setErr(both);
            Umpire.commandLine(words[0]).execute(words);
        } finally {
            System.setOut(out);
            System.setErr(err);
            System.clearProperty("UMPIRE_URL");
            System.clearProperty("UMPIRE_TOKEN");
        }
        return printed.toString(UTF_8);
    }

    private static SmallPackage inAnotherFormat(SmallPackage problem) {
        return problem.generator("echo 1; echo $1").reference("tail -n +2");
    }

    @Test
    void publishWarnsOfOldInputsFirst() {
        SmallPackage problem = smallPackage();
        publish(problem);
        student().open(publish(inAnotherFormat(problem)));
        assertThat(run(signedIn(Role.ADMIN), "publish", problem.slug(), "1"))
                .containsSubsequence("warning", "Students have inputs", "Published revision 1");
    }

    @Test
    void pushWarnsOfOldInputsFirstAlsoWithJson() {
        Setter setter = setter();
        setter.problem().remove("data");
        student().open(setter.release());
        String folder = inAnotherFormat(setter.problem()).folder().toString();
        assertThat(run(setter.client(), "push", folder, "--publish", "--json"))
                .containsSubsequence("warning", "Students have inputs", "\"published\":true");
    }

    @Test
    void solveSaysHowToLeaveAnInputThatNoLongerFits() {
        SmallPackage problem = smallPackage();
        Client student = student();
        student.open(publish(problem));
        publish(inAnotherFormat(problem).inputValidator("read count && read x && exit 42; exit 43"));
        assertThat(run(student, "solve", problem.slug(), "--", "echo", "0"))
                .contains("(JE)", "--give-up")
                .doesNotContain("by itself");
    }
}
