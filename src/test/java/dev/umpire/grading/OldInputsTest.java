package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A student holds an input of one revision when the next is published. The right answer is the input's number. */
@QuarkusTest
class OldInputsTest extends ServiceTest {
    private static final String MISREAD = "misread";

    /** The input gains a first line, which the reference skips. */
    private static SmallPackage inAnotherFormat(SmallPackage problem) {
        return problem.generator("echo 1; echo $1").reference("read count; read x; echo ${x:-" + MISREAD + "}");
    }

    private static List<String> warningsOnOldInputs(Reply revision) {
        return revision.json().required("report").findValuesAsText("message").stream()
                .filter(message -> message.contains("Students have"))
                .toList();
    }

    @Test
    void withoutAValidatorAnInputInTheOldFormatKeepsItsAnswer() {
        SmallPackage problem = smallPackage();
        HeldAttempt attempt = student().open(publish(problem));
        publish(inAnotherFormat(problem));

        Reply wrong = attempt.judged(MISREAD);
        assertThat(wrong.field("verdict")).isEqualTo("WA");
        assertThat(signedIn(Role.ADMIN)
                        .get("submissions/" + wrong.field("id") + "/answer")
                        .expect(200)
                        .text())
                .isEqualTo(attempt.input());
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void aHintForAnInputInTheOldFormatComesFromItsOwnRevision() {
        SmallPackage problem = smallPackage().wrongSolution("negated", "read x; echo -$x", "Mind the sign.");
        HeldAttempt attempt = student().open(publish(problem));
        publish(inAnotherFormat(problem).script("submissions/wrong_answer/negated", "read count; read x; echo -$x"));
        assertThat(attempt.hintFor("-" + attempt.input())).contains("Mind the sign.");
    }

    @Test
    void aRejudgeKeepsWhatWasEarnedOnAnInputInTheOldFormat() {
        SmallPackage problem = smallPackage();
        HeldAttempt attempt = student().open(publish(problem));
        String id = attempt.judged(attempt.input()).field("id");

        Reply rejudge = signedIn(Role.ADMIN).rejudge(publish(inAnotherFormat(problem)));
        assertThat(rejudge.json().get("changes")).isEmpty();
        assertThat(rejudge.json().at("/kept/0/reason").asText()).contains("would not make this input");
        assertThat(attempt.student().get("submissions/" + id).field("score")).isEqualTo("100");
    }

    @Test
    void aMendedReferenceJudgesAnInputThatTheNewGeneratorMakesOrAValidatorAccepts() {
        SmallPackage problem = smallPackage().answer("faulty");
        String slug = publish(problem);
        HeldAttempt madeAgain = student().open(slug);
        HeldAttempt validated = student().open(slug);

        publish(problem.reference("cat").generator("echo $1 # tidied"));
        assertThat(madeAgain.verdict(madeAgain.input())).isEqualTo("AC");
        publish(problem.generator("echo 1$1").inputValidator("exit 42"));
        assertThat(validated.verdict(validated.input())).isEqualTo("AC");
    }

    @Test
    void aValidatorThatCannotRunAcceptsNothing() {
        SmallPackage problem = smallPackage();
        HeldAttempt attempt = student().open(publish(problem));
        publish(inAnotherFormat(problem).file("input_validators/format.ctd", "INT(1, 1) NEWLINE\n"));
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void theNewReferenceNeverJudgesAnInputThatItsValidatorRejects() {
        SmallPackage problem = smallPackage();
        HeldAttempt attempt = student().open(publish(problem));
        publish(inAnotherFormat(problem).inputValidator("read count && read x && exit 42; exit 43"));

        Reply undecided = attempt.judged(MISREAD);
        assertThat(undecided.field("verdict")).isEqualTo("JE");
        Client admin = signedIn(Role.ADMIN);
        assertThat(await().until(
                                () -> admin.get("submissions/" + undecided.field("id") + "/answer"),
                                reply -> reply.status() != 503)
                        .text())
                .isEqualTo(attempt.input());
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void aGameInTheOldFormatIsPlayedOutByItsOwnValidator() {
        String guess =
                "%s <\"$1\"; echo guess; read move; [ \"$move\" = \"$x\" ] && echo win && exit 42; echo lose; exit 43";
        SmallPackage problem = smallPackage().game().generator("echo 5").outputValidator(guess.formatted("read x"));
        HeldAttempt attempt = student().open(publish(problem));
        publish(problem.generator("echo 1 5").outputValidator(guess.formatted("read count x")));
        assertThat(attempt.move("", "5").expect(200).field("verdict")).isEqualTo("AC");
    }

    @Test
    void theAuthorIsWarnedBeforePublishing() {
        Setter setter = setter();
        setter.problem().remove("data");
        student().open(setter.release());

        inAnotherFormat(setter.problem());
        Reply checked = setter.upload();
        assertThat(warningsOnOldInputs(checked))
                .singleElement()
                .asString()
                .contains("part main", "revision 1", "input validator");
        assertThat(Surfer.signIn(setter.client())
                        .get("/" + setter.path() + "/revisions/2")
                        .expect(200)
                        .text())
                .contains("Students have");

        setter.problem().inputValidator("read count && read x && exit 42; exit 43");
        assertThat(warningsOnOldInputs(setter.upload())).isEmpty();

        setter.publish("2", "").expect(200);
        assertThat(warningsOnOldInputs(setter.client().get(setter.path() + "/revisions/2")))
                .isEmpty();
        assertThat(warningsOnOldInputs(setter.client().get(setter.path() + "/revisions/1")))
                .hasSize(1);
    }
}
