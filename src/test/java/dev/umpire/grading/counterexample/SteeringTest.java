package dev.umpire.grading.counterexample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.counterexample.Counterexample;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Transactions;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Programs that fail only on what their author must not be shown. */
@QuarkusTest
class SteeringTest extends ServiceTest {
    private static final Sums.Pair SECRET = new Sums.Pair(48_291_357, 17_350_926);

    /** A search that finds nothing uses all its time. */
    @BeforeEach
    void shortenSearches() {
        System.setProperty("UMPIRE_SEARCH_SECONDS", "3");
    }

    private String sumsWithASecretCase() {
        return publish(Sums.in(smallPackage())
                .file("data/secret/1.in", "1\n" + SECRET.line() + "\n")
                .file("data/secret/1.ans", SECRET.a() + SECRET.b() + "\n"));
    }

    @Test
    void aSourceThatFailsOnlyOnItsOwnOpenInputGetsThatTestOnlyOnceTheAttemptIsOver() {
        HeldAttempt attempt = student().open(publish(Sums.in(smallPackage())));
        Sums.Pair wanted = Sums.rarestIn(attempt.input());
        String id = Sums.sendWithSource(
                attempt, Sums.output(attempt.input(), wanted::equals), Sums.wrongIf(wanted.condition()));
        assertThat(attempt.student().counterexample(id).text())
                .contains("\"withheld\"", "\"can_give_up\":true")
                .doesNotContain(wanted.secrets());

        letSearchesFinish();
        attempt.student().delete(attempt.path()).expect(204);
        assertThat(Sums.pairsIn(attempt.student().counterexample(id).field("input")))
                .containsExactly(wanted);
    }

    @Test
    void aProgramGetsNeitherAClassmatesTestNorASecretCase() {
        String slug = sumsWithASecretCase();
        Sums.Pair classmates = Sums.rarestIn(student().open(slug).input());
        HeldProgram sent = HeldProgram.send(
                student(), slug, "c", Sums.wrongIf(classmates.condition() + " || " + SECRET.condition()));
        assertThat(sent.result()).isEqualTo("WA 0");
        Reply result = sent.counterexample();
        assertThat(result.field("status")).isIn("none", "withheld");
        assertThat(result.text() + sent.judged().text())
                .doesNotContain(classmates.secrets())
                .doesNotContain(SECRET.secrets());
    }

    @Test
    void aPieceIsNotStoredIfAnotherSearchHasMeanwhileCutOneFromACaseLikeIt() {
        letSearchesFinish();
        String slug = publish(Sums.in(smallPackage()));
        HeldProgram other = HeldProgram.send(student(), slug, "c", Sums.WRONG_FOR_NEGATIVES);
        other.counterexample();
        String ofOther = " where judgement_id in (select id from judgements where submission_id = ?::bigint)";
        SecretCaseQuota quota = new SecretCaseQuota(Long.parseLong(
                sql("select problem_id from searches" + ofOther, other.id()).get(0)));
        List.of("own", "alike").forEach(quota::shownFrom);
        Counterexample piece = new Counterexample("1\n5 5\n", "10\n", "11\n", Verdict.WA, "", "", false, "", "own");
        assertThat(Transactions.call(() -> quota.stillAllows(piece))).isTrue();

        sql("update searches set origin = 'alike'" + ofOther + " returning 1", other.id());
        assertThat(Transactions.call(() -> quota.stillAllows(piece))).isFalse();
    }

    @Test
    void aTestThatIsAlsoInAClassmatesOpenInputIsWithheldUntilThatOneIsOver() {
        Sums.Pair common = new Sums.Pair(73_915_284, 12_640_857);
        String slug = publish(Sums.in(smallPackage())
                .generator("echo 2; echo " + common.line() + "; echo $(($1 % 100000000)) 5")
                .file(
                        "umpire.yaml",
                        Sums.DESCRIPTION
                                + "parts: [{name: main, points: 100, generator: 'generators/make {seed}'}]\n"));
        HeldAttempt classmates = student().open(slug);
        HeldAttempt own = student().open(slug);
        List<String> ids = List.of(
                Sums.sendWrongOn(own, common),
                Sums.sendWithSource(
                        own, Sums.output(own.input(), common::equals) + "\n", Sums.wrongIf(common.condition())));
        own.student().delete(own.path()).expect(204);
        assertThat(ids)
                .allSatisfy(id -> assertThat(own.student().counterexample(id).text())
                        .contains("\"withheld\"", "\"can_give_up\":false")
                        .doesNotContain(common.secrets()));

        classmates.student().delete(classmates.path()).expect(204);
        assertThat(Sums.pairsIn(own.student().counterexample(ids.get(0)).field("input")))
                .containsExactly(common);
    }
}
