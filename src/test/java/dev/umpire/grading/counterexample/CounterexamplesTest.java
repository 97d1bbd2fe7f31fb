package dev.umpire.grading.counterexample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CounterexamplesTest extends ServiceTest {
    private String sums() {
        return publish(Sums.in(smallPackage()));
    }

    private static HeldProgram wrong(Client student, String slug) {
        return HeldProgram.send(student, slug, "c", Sums.WRONG_FOR_NEGATIVES);
    }

    private static String statusFor(Client viewer, HeldProgram sent) {
        return viewer.counterexample(sent.id()).field("status");
    }

    @Test
    void aRejectedProgramGetsOneAndOthersGetAReason() {
        String slug = sums();
        Client student = student();
        HeldProgram sent = wrong(student, slug);
        Reply found = sent.counterexample();
        Sums.assertRefutesNegatives(found);
        assertThat(found.json().required("reason").isNull()).isTrue();
        student().get(sent.path() + "/counterexample").refusal(404);

        Reply accepted = HeldProgram.send(student, slug, "c", Sums.RIGHT).counterexample();
        assertThat(accepted.text())
                .contains(
                        "\"status\":\"none\",\"input\":null,\"expected\":null,\"output\":null,\"verdict\":null,\"errors\":null")
                .contains("accepted");
        assertThat(HeldProgram.send(student, slug, "c", "no C").counterexample().field("reason"))
                .contains("does not compile");
    }

    @Test
    void aClassIsGroupedWithoutAskingAndAnOwnersHintReachesPastAndFutureStudents() {
        searchUnasked();
        String slug = sums();
        Client owner = signedIn(Role.ADMIN);
        HeldProgram first = wrong(student(), slug);
        first.judged();
        await().until(() -> first.judged().field("hint_pending").equals("false"));
        assertThat(HeldProgram.send(first.student(), slug, "c", Sums.RIGHT).result())
                .isEqualTo("AC 100");
        String insight = "problems/" + slug + "/insight";
        String route = "problems/" + slug + "/counterexamples/"
                + owner.get(insight).json().at("/counterexamples/0/key").asText() + "/hint";
        String hint = "Mind the sign of <a>.";
        signedIn(Role.INSTRUCTOR).send("PUT", route, Client.json("hint", hint)).refusal(404);
        assertThat(owner.send("PUT", route, Client.json("hint", " ")).refusal(422))
                .contains("hint");
        owner.send("PUT", "problems/" + slug + "/counterexamples/0/hint", Client.json("hint", hint))
                .refusal(404);
        owner.send("PUT", route, Client.json("hint", "A draft.")).expect(200);
        owner.send("PUT", route, Client.json("hint", hint)).expect(200);

        HeldProgram second = wrong(student(), slug);
        assertThat(second.counterexample().field("hint")).isEqualTo(hint);
        assertThat(first.judged().field("hint")).isEqualTo(hint);
        JsonNode view = owner.get(insight).json();
        assertThat(view.required("counterexamples")).singleElement().satisfies(group -> {
            assertThat(group.required("count").asInt()).isEqualTo(2);
            assertThat(group.required("input").asText())
                    .isEqualTo(first.counterexample().field("input"));
            assertThat(group.findValuesAsText("username"))
                    .containsExactly(
                            first.student().username(), second.student().username());
            assertThat(group.findValuesAsText("solved")).containsExactly("true", "false");
        });
        assertThat(view.at("/parts/0/mistakes/0/hint").asText()).isEqualTo(hint);

        owner.delete(route).expect(204);
        assertThat(first.judged().field("hint")).isNotEqualTo(hint);
    }

    @Test
    void anOutputsSourceIsSearchedWithoutAskingWhileItsAttemptIsOpen() {
        searchUnasked();
        HeldAttempt attempt = student().open(sums());
        String id = Sums.sendWithSource(attempt, "0\n", Sums.WRONG_FOR_NEGATIVES);
        await().until(() -> !sql(
                        "select 1 from searches join judgements j on j.id = judgement_id"
                                + " where submission_id = ?::bigint and ending is not null and not asked",
                        id)
                .isEmpty());
        Sums.assertRefutesNegatives(attempt.student().counterexample(id));
        assertThat(attempt.state()).isEqualTo("open");
    }

    @Test
    void anOutputAloneGetsItsWrongTestInExchangeForTheInput() {
        HeldAttempt attempt = student().open(sums());
        Sums.Pair wrong = Sums.rarestIn(attempt.input());
        String id = Sums.sendWrongOn(attempt, wrong);
        Reply offer = attempt.student().counterexample(id);
        assertThat(offer.text())
                .contains("\"withheld\"", "Give the input up", "\"can_give_up\":true")
                .doesNotContain(wrong.secrets());

        attempt.student().delete(attempt.path()).expect(204);
        Reply found = attempt.student().counterexample(id);
        assertThat(Sums.pairsIn(found.field("input"))).containsExactly(wrong);
        assertThat(found.field("expected").strip()).isEqualTo(Long.toString(wrong.a() + wrong.b()));
    }

    @Test
    void anInputThatEverybodyGetsIsNeverShown() {
        String slug = publish(smallPackage()
                .remove("umpire.yaml", "submissions")
                .problemYaml("type: submit-answer\n")
                .secret("1", "482913"));
        HeldAttempt attempt = student().open(slug);
        String id = Sums.sendWithSource(attempt, "1\n", "no C");
        String alone = attempt.judged("2\n").field("id");
        attempt.student().delete(attempt.path()).expect(204);
        assertThat(attempt.student().counterexample(alone).text())
                .contains("\"withheld\"", "same input", "\"can_give_up\":false");
        assertThat(attempt.student().counterexample(id).text())
                .contains("\"none\"")
                .doesNotContain("482913");
    }

    @Test
    void anAttemptWhoseTestWasShownIsRefundedInsteadOfOpeningAgain() {
        String slug = sums();
        Client shown = student();
        Client other = student();
        Match match = classroom()
                .enrol(shown, other)
                .contest(slug)
                .with("attempts", 1)
                .save();
        HeldAttempt seen = match.open(shown, slug, "main");
        HeldAttempt unseen = match.open(other, slug, "main");
        String seenId = Sums.sendWrongOn(seen, Sums.rarestIn(seen.input()));
        String unseenId = Sums.sendWrongOn(unseen, Sums.rarestIn(unseen.input()));
        clock.advanceTo(match.minute(62));
        assertThat(shown.counterexample(seenId).field("status")).isEqualTo("found");
        assertThat(match.instructor().counterexample(unseenId).field("status")).isEqualTo("found");

        match.atMinute("ends_at", 120).send().expect(200);
        assertThat(List.of(seen.state(), unseen.state())).containsExactly("expired", "open");
        assertThat(match.open(shown, slug, "main").id()).isNotEqualTo(seen.id());
        assertThat(other.counterexample(unseenId).text()).contains("\"withheld\"", "\"input\":null");
    }

    @Test
    void anExamWithholdsThemUntilItHasClosedForEverybody() {
        String slug = sums();
        Client student = student();
        Client late = student();
        HeldProgram practice = wrong(student, slug);
        assertThat(statusFor(student, practice)).isEqualTo("found");
        Match exam = classroom()
                .enrol(student, late)
                .contest(slug)
                .with("feedback", "line")
                .save();
        exam.grant(
                        exam.instructor(),
                        "extensions",
                        late,
                        Client.json("ends_at", exam.minute(90).toString()))
                .expect(200);
        HeldProgram sent = wrong(student, slug);
        assertThat(statusFor(exam.instructor(), sent)).isEqualTo("found");
        Client owner = signedIn(Role.ADMIN);
        String key = DigestUtils.sha256Hex(owner.counterexample(sent.id()).field("input"));
        owner.send("PUT", "problems/" + slug + "/counterexamples/" + key + "/hint", Client.json("hint", "Signs."))
                .expect(200);

        assertThat(List.of(sent, practice)).allSatisfy(one -> {
            assertThat(one.counterexample().text()).contains("\"withheld\"", "\"input\":null", "\"hint\":null");
            assertThat(one.judged().text()).contains("\"hint\":null,\"hint_pending\":false");
        });
        student.post("problems/" + slug + "/drills/1/shrink", "{\"runs\": []}").refusal(409);

        clock.advanceTo(exam.minute(62));
        assertThat(List.of(statusFor(student, sent), statusFor(student, practice)))
                .containsExactly("withheld", "found");
        clock.advanceTo(exam.minute(92));
        assertThat(statusFor(student, sent)).isEqualTo("found");
        assertThat(sent.judged().field("hint")).isEqualTo("Signs.");
    }

    @Test
    void aContestWithoutDrillsWithholdsThemWhileItRuns() {
        String slug = sums();
        Client student = student();
        HeldProgram practice = wrong(student, slug);
        Match match =
                classroom().enrol(student).contest(slug).with("drills", false).save();
        HeldProgram sent = wrong(student, slug);
        assertThat(List.of(statusFor(student, sent), statusFor(student, practice)))
                .containsOnly("withheld");
        clock.advanceTo(match.minute(62));
        assertThat(statusFor(student, sent)).isEqualTo("found");
    }

    @Test
    void aStudentWhoHasUsedTheirAllowanceIsToldWhenToAskAgain() {
        String slug = sums();
        HeldProgram first = wrong(student(), slug);
        first.counterexample();
        sql(
                "update searches set millis = 600000 from judgements j where j.id = judgement_id and submission_id = ?::bigint returning 1",
                first.id());
        HeldProgram second = wrong(first.student(), slug);
        assertThat(second.counterexample().text())
                .contains(
                        "\"none\"",
                        "Ask again at " + clock.instant().plusSeconds(3601).truncatedTo(ChronoUnit.SECONDS));
        assertThat(second.judged().field("hint_pending")).isEqualTo("false");
        clock.advance(Duration.ofSeconds(3601));
        Sums.assertRefutesNegatives(second.counterexample());
    }

    @Test
    void aFaultOfThePackageEndsTheSearchAndAskingLaterTriesAgain() throws IOException {
        Path broken = data.root().resolve("broken-" + newUsername());
        HeldAttempt attempt =
                student().open(publish(smallPackage().generator("[ ! -e " + broken + " ] && echo \"$1\"")));
        String id = attempt.judged("wrong\n").field("id");
        attempt.student().delete(attempt.path()).expect(204);
        Files.createFile(broken);
        assertThat(attempt.student().counterexample(id).text()).contains("\"none\"", "no fault of yours");

        Files.delete(broken);
        assertThat(attempt.student().counterexample(id).field("status")).isEqualTo("none");
        clock.advance(Duration.ofMinutes(1));
        assertThat(attempt.student().counterexample(id).field("input")).isEqualTo(attempt.input());
    }

    @Test
    void aRejudgeGetsANewSearchUnderItsOwnRevision() {
        SmallPackage problem = Sums.in(smallPackage());
        HeldProgram sent = wrong(student(), publish(problem));
        Sums.assertRefutesNegatives(sent.counterexample());

        signedIn(Role.ADMIN).rejudge(publish(problem.reference("awk 'NR > 1 { print $1 + $2 - ($1 < 0) }'")));
        Reply found = sent.counterexample();
        Sums.Pair pair = Sums.pairsIn(found.field("input")).get(0);
        assertThat(found.field("expected")).isEqualTo(pair.a() + pair.b() - 1 + "\n");
    }

    @Test
    void aDrillIsShrunkFromTheRunsThatAreSent() {
        String slug = sums();
        Client student = student();
        Reply drills = await().until(() -> student.get("problems/" + slug + "/drills"), reply -> reply.status() == 200);
        JsonNode drill = Collections.max(
                drills.json()
                        .required("items")
                        .valueStream()
                        .filter(one -> Sums.pairsIn(one.required("input").asText()).stream()
                                .anyMatch(pair -> pair.a() < 0))
                        .toList(),
                Comparator.comparing(one -> one.required("input").asText().length()));
        String route = "problems/" + slug + "/drills/" + drill.required("id").asText() + "/shrink";
        assertThat(student.post(route, "{\"runs\": [{\"input\": \"1\"}]}").refusal(422))
                .contains("runs");

        ObjectNode request = JsonNodeFactory.instance.objectNode();
        JsonNode step = JsonNodeFactory.instance.objectNode().set("next", drill.required("input"));
        while (!step.required("next").isNull()) {
            String input = step.required("next").asText();
            request.withArray("runs")
                    .addObject()
                    .put("input", input)
                    .put("output", Sums.output(input, pair -> pair.a() < 0));
            step = student.post(route, request.toString()).expect(200).json();
        }
        String smallest = step.at("/smallest/input").asText();
        assertThat(Sums.pairsIn(smallest)).singleElement().matches(pair -> pair.a() < 0);
        assertThat(smallest.length())
                .isLessThan(drill.required("input").asText().length());
        assertThat(step.at("/smallest/expected").asText()).isEqualTo(Sums.output(smallest, pair -> false));
    }
}
