package dev.umpire.grading.hint;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.game.Move;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Transcript;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Slip;
import dev.umpire.judge.mistake.Words;
import dev.umpire.judge.mistake.WrongOutput;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.pool.Case;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks for the mistake in one wrong submission. */
final class Examination {
    /**
     * A judgement whose hint is pending, with what it is about.
     *
     * @param revisionId the one that judged
     */
    record Subject(long judgementId, long revisionId, Content sent, Attempt attempt, Case given) {}

    private static final int MOST_EARLIER = 5;
    private static final int MOST_EARLIER_TO_READ = 50;
    /** A package's own validator takes a run for each. */
    private static final int MOST_EARLIER_TO_VALIDATE = 1;

    private final Subject subject;
    private final Outline problem;
    private final PackagePrograms programs;
    private final ContentStore contents;
    private final Path folder;

    /** Works in the scratch folder {@code folder}. */
    Examination(Subject subject, Outline problem, PackagePrograms programs, ContentStore contents, Path folder) {
        this.subject = subject;
        this.problem = problem;
        this.programs = programs;
        this.contents = contents;
        this.folder = folder;
    }

    Optional<String> hint(Instant now) throws IOException, InterruptedException {
        if (subject.given().isGame()) {
            return ofGame(Transactions.call(() -> Move.transcript(subject.given())));
        }
        Printouts printouts = printouts(bytes(subject.given().input));
        Optional<Bytes> answer = answer(printouts);
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        ComparisonRules rules = problem.chosenPart(subject.given().part).rules();
        WrongOutput output = new WrongOutput(
                bytes(subject.sent()).decoded(), answer.get(), requireNonNullElse(rules, WrongOutput.PLAIN));

        // The wrong file comes first, as it takes no program. The package's words go before ours, as they say more.
        Optional<Slip> wrongFile = wrongFile(output, now);
        if (wrongFile.isPresent()) {
            return wrongFile.map(Slip::hint);
        }
        for (Map.Entry<String, String> hint :
                programs.problem().umpire().hints().entrySet()) {
            Optional<Bytes> printed = printouts.of(hint.getKey());
            if (printed.isPresent() && output.isSameAs(printed.get())) {
                return Optional.of(hint.getValue());
            }
        }
        Optional<Slip> slip = output.slip(bytes(subject.given().input));
        return (slip.isEmpty() && rules == null && isValidForEarlierInput(output, now)
                        ? Optional.of(Slip.EARLIER_INPUT)
                        : slip)
                .map(Slip::hint);
    }

    /** Given the replies that the student had, a player with the same mistake makes the same moves. */
    private Optional<String> ofGame(Transcript game) throws IOException, InterruptedException {
        Printouts printouts = printouts(Bytes.of(game.replies()));
        List<String> moves = Words.of(Words.head(Bytes.of(game.moves()), Integer.MAX_VALUE));
        for (Map.Entry<String, String> hint :
                programs.problem().umpire().hints().entrySet()) {
            Optional<Bytes> printed = printouts.of(hint.getKey());
            // It may not know that the last reply ended the game.
            if (printed.isPresent()
                    && Collections.indexOfSubList(
                                    Words.of(Words.head(
                                            printed.get(), 2 * game.moves().length() + 100)),
                                    moves)
                            == 0) {
                return Optional.of(hint.getValue());
            }
        }
        return Optional.empty();
    }

    private Printouts printouts(Bytes input) {
        return new Printouts(programs, subject.revisionId(), subject.given(), input, contents, folder);
    }

    /** That of the revision that judged. */
    private Optional<Bytes> answer(Printouts printouts) throws IOException, InterruptedException {
        if (subject.given().revisionId == subject.revisionId()) {
            return Optional.of(bytes(subject.given().answer));
        }
        String reference = programs.problem().umpire().reference();
        return reference == null ? Optional.empty() : printouts.of(reference);
    }

    private Optional<Slip> wrongFile(WrongOutput output, Instant now) throws IOException {
        if (!output.isTelling()) {
            return Optional.empty();
        }
        if (output.isSameAs(bytes(subject.given().input))) {
            return Optional.of(Slip.INPUT_SENT_BACK);
        }
        for (Sample sample : problem.samples()) {
            if (!sample.answer().isBlank() && output.isSameAs(Bytes.of(sample.answer()))) {
                return Optional.of(Slip.SAMPLE_ANSWER);
            }
        }
        for (Case earlier : earlier(MOST_EARLIER, now)) {
            if (output.isSameAs(bytes(earlier.answer))) {
                return Optional.of(Slip.EARLIER_INPUT);
            }
        }
        return Optional.empty();
    }

    /** Where several answers are right, the student's need not be the reference's. */
    private boolean isValidForEarlierInput(WrongOutput output, Instant now) throws IOException, InterruptedException {
        for (Case earlier : output.isTelling() ? earlier(MOST_EARLIER_TO_VALIDATE, now) : List.<Case>of()) {
            TestCase testCase = programs.problem()
                    .part(earlier.part)
                    .orElseThrow()
                    .caseOf(
                            bytes(earlier.input).saveAs(folder.resolve("case.in")),
                            bytes(earlier.answer).saveAs(folder.resolve("case.ans")));
            try {
                if (OutputJudge.judge(programs, testCase, output.output(), folder)
                                .verdict()
                        == Verdict.AC) {
                    return true;
                }
            } catch (ProblemFault onAnotherInputsAnswer) {
                return false;
            }
        }
        return false;
    }

    /**
     * The cases that this revision gave the student before, newest first. One that is still open in a contest is left
     * out, or an answer to it could be tested here without a try.
     */
    private List<Case> earlier(int most, Instant now) {
        Attempt attempt = subject.attempt();
        String query = """
                select a from Attempt a join Case c on c.id = a.caseId
                where a.placement.participantId = ?1 and a.placement.problemId = ?2 and a.id < ?3 and c.revisionId = ?4
                order by a.id desc""";
        return Transactions.call(() -> Attempt.<Attempt>find(
                        query,
                        attempt.placement.participantId(),
                        attempt.placement.problemId(),
                        attempt.id,
                        subject.revisionId())
                .range(0, MOST_EARLIER_TO_READ - 1)
                .list()
                .stream()
                .filter(earlier -> earlier.placement.contestId() == null || !earlier.status.isOpenAt(now))
                .limit(most)
                .map(earlier -> Case.<Case>findById(earlier.caseId))
                .toList());
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
