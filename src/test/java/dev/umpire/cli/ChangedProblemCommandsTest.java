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
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void pushTakesADownloadBackButNotANamesakeWithAnotherTitle(@TempDir Path downloads) throws IOException {
        Setter setter = setter();
        String slug = setter.release();
        byte[] zip = setter.client().get(setter.path() + "/revisions/1/package").bytes();
        for (String name : List.of(slug + "-1 (1).zip", slug + "-1.zip")) {
            assertThat(run(
                            setter.client(),
                            "push",
                            Files.write(downloads.resolve(name), zip).toString()))
                    .contains("came from " + slug + ",", "umpire publish " + slug + " ");
        }
        SmallPackage other = new SmallPackage(downloads, slug + "-2").file("problem.yaml", "name: Another\n");
        assertThat(run(setter.client(), "push", other.folder().toString())).contains("Revision 1 of " + slug + "-2:");
    }

    @Test
    void problemsAreSearchedAndShowTheirTags() {
        String tag = newUsername();
        String slug = publish(smallPackage().setting("tags: [" + tag + ", two words]\ndifficulty: hard\n"));
        Client student = student();
        assertThat(run(student, "problems", "print", "--tag", tag, "--tag", "two words", "--difficulty", "hard")
                        .lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith(slug)
                .endsWith("hard, " + tag + ", two words");
        assertThat(run(student, "problems", "absent", "--tag", tag)).isEqualTo("No problem matches.\n");
    }
}
