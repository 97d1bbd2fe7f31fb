package dev.umpire.grading.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Caller;
import dev.umpire.account.Role;
import dev.umpire.grading.Outdated;
import dev.umpire.grading.Placement;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.attempt.Targets;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Refusal;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

/** Hands the writer whole batches, which requests over HTTP form only by chance. */
@QuarkusTest
class SubmissionWriterTest extends ServiceTest {
    @Inject
    SubmissionWriter writer;

    @Inject
    Targets targets;

    private NewSubmission.Sent sent(Client student, String text) throws IOException {
        long id = Long.parseLong(sql("select id from accounts where username = ?", student.username())
                .get(0));
        Caller caller = new Caller(id, 0, student.username(), "", Role.STUDENT, null);
        return new NewSubmission.Sent(caller, clock.instant(), Upload.of(Bytes.of(text)), null, null);
    }

    private NewSubmission wrong(HeldAttempt attempt, String text, LongConsumer alsoWrite) throws IOException {
        NewSubmission.Sent sent = sent(attempt.student(), text);
        Target target = targets.find(sent.sender().participantId(), Long.parseLong(attempt.id()))
                .join();
        Judgement judgement = Judgement.of(new Outcome(Verdict.WA, null, null), target.part(), clock.instant());
        return NewSubmission.forAttempt(sent, target, judgement, alsoWrite);
    }

    private NewSubmission wrong(HeldAttempt attempt, String text) throws IOException {
        return wrong(attempt, text, id -> {});
    }

    /** For each entry: its kind if it was stored, or else what became of it. */
    private List<String> write(NewSubmission... batch) {
        return writer.writeShared(List.of(batch)).stream()
                .map(answer -> {
                    try {
                        SubmissionInsert.Stored stored = answer.join();
                        return stored.isNew()
                                ? sql("select kind from submissions where id = ?", stored.id())
                                        .get(0)
                                : "same as " + stored.id();
                    } catch (CompletionException e) {
                        return e.getCause() instanceof Refusal refusal
                                ? "refused " + refusal.status()
                                : e.getCause().getClass().getSimpleName();
                    }
                })
                .toList();
    }

    @Test
    void everyKindSharesOneTransactionAndEachEntryGetsItsIdOrItsRefusal() throws IOException {
        String slug = publish(smallPackage());
        HeldAttempt open = student().open(slug);
        HeldAttempt game = student().open(publish(smallPackage().game()));
        HeldAttempt repeated = student().open(slug);
        String earlier = repeated.submit("again").expect(201).field("id");
        HeldAttempt abandoned = student().open(slug);
        abandoned.student().delete(abandoned.path()).expect(204);
        HeldAttempt changed = student().open(slug);
        NewSubmission readTooEarly = wrong(changed, "late");
        String latest = changed.submit("in between").expect(201).field("id");
        NewSubmission.Sent source = sent(student(), "print(1)");
        Placement practice = new Placement(
                source.sender().participantId(), readTooEarly.placement().problemId(), null, null, false);

        assertThat(write(
                        wrong(open, "one"),
                        wrong(repeated, "again"),
                        wrong(game, "1\n"),
                        wrong(abandoned, "two"),
                        new NewSubmission(
                                source,
                                new Kind.Program("python3"),
                                practice,
                                StorageQuota.Purpose.OTHER,
                                null,
                                null,
                                id -> {}),
                        readTooEarly))
                .containsExactly("OUTPUT", "same as " + earlier, "GAME", "refused 409", "PROGRAM", "Outdated");

        assertThat(sql("select count(*) from submissions where id > ?::bigint group by tx::text", latest))
                .containsExactly("3");
        assertThat(List.of(open.triesLeft(), repeated.triesLeft(), abandoned.triesLeft(), changed.triesLeft()))
                .containsExactly(9, 9, 10, 9);
    }

    @Test
    void anEntryThatMustBeRolledBackCostsTheOthersNothing() throws IOException {
        String slug = publish(smallPackage());
        HeldAttempt sound = student().open(slug);
        HeldAttempt full = student().open(slug);
        HeldAttempt failing = student().open(slug);
        sql(
                "update stored_bytes set bytes = 1e12 from accounts where id = account_id and username = ? returning id",
                full.student().username());

        assertThat(write(wrong(full, "one"), wrong(sound, "two"), wrong(failing, "three", id -> {
                    throw new Outdated();
                })))
                .containsExactly("refused 413", "OUTPUT", "Outdated");

        assertThat(List.of(full.triesLeft(), sound.triesLeft(), failing.triesLeft()))
                .containsExactly(10, 9, 10);
    }

    @Test
    void twoEntriesThatBothSawTheLastTryCannotBothSpendIt() throws IOException {
        HeldAttempt attempt = student().open(publish(smallPackage().partWith("submissions: 1")));
        assertThat(write(wrong(attempt, "one"), wrong(attempt, "two"))).containsExactly("OUTPUT", "Outdated");
        assertThat(write(wrong(attempt, "two"))).containsExactly("refused 409");
    }

    @Test
    void aVerdictOfARevisionThatHasSinceBeenReplacedIsNotStored() throws IOException {
        SmallPackage problem = smallPackage();
        HeldAttempt attempt = student().open(publish(problem));
        NewSubmission judged = wrong(attempt, "one");
        publish(problem.answer("one"));
        assertThat(write(judged)).containsExactly("Outdated");
        assertThat(attempt.triesLeft()).isEqualTo(10);
    }
}
