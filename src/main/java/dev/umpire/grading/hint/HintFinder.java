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
import dev.umpire.judge.mistake.NumberSlip;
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
import org.jspecify.annotations.Nullable;

/** Finds a hint for one wrong submission. */
record HintFinder(Subject subject, Outline problem, PackagePrograms programs, ContentStore contents, Path folder) {
    /**
     * A judgement whose hint is pending, with its output, attempt and case.
     *
     * @param revisionId the revision that gave the judgement
     * @param sourceName null unless a source came with the output
     */
    record Subject(
            long judgementId,
            long revisionId,
            Content sent,
            @Nullable String sourceName,
            Attempt attempt,
            Case given) {}

    private static final int MOST_EARLIER = 5;
    private static final int MOST_EARLIER_TO_READ = 50;
    /** This limit is low because each earlier input costs one run of the package's validator. */
    private static final int MOST_EARLIER_TO_VALIDATE = 1;

    Optional<String> hint(Instant now) throws IOException, InterruptedException {
        if (subject.given().isGame()) {
            return ofGame(Transactions.call(() -> Move.transcript(subject.given())));
        }
        SolutionOutputs outputs = outputs(bytes(subject.given().input));
        Optional<Bytes> answer = answer(outputs);
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        ComparisonRules rules = problem.chosenPart(subject.given().part).rules();
        WrongOutput output = new WrongOutput(
                bytes(subject.sent()).decoded(), answer.get(), requireNonNullElse(rules, WrongOutput.PLAIN));

        // A wrong file is checked first, since that runs no program. The package's hints are more specific than the
        // built-in ones, so they come next.
        Optional<Slip> wrongFile = wrongFile(output, now);
        if (wrongFile.isPresent()) {
            return wrongFile.map(Slip::hint);
        }
        for (Map.Entry<String, String> hint :
                programs.problem().umpire().hints().entrySet()) {
            Optional<Bytes> printed = outputs.of(hint.getKey());
            if (printed.isPresent() && output.isSameAs(printed.get())) {
                return Optional.of(hint.getValue());
            }
        }
        Optional<NumberSlip> ofNumbers = output.numberSlip();
        if (ofNumbers.isPresent()) {
            return ofNumbers.map(NumberSlip::hint);
        }
        Optional<Slip> slip = output.slip(bytes(subject.given().input));
        return (slip.isEmpty() && rules == null && isValidForEarlierInput(output, now)
                        ? Optional.of(Slip.EARLIER_INPUT)
                        : slip)
                .map(Slip::hint);
    }

    /** Feeds the game's replies to each wrong solution. One with the student's mistake makes the same moves. */
    private Optional<String> ofGame(Transcript game) throws IOException, InterruptedException {
        SolutionOutputs outputs = outputs(Bytes.of(game.replies()));
        List<String> moves = Words.of(Words.head(Bytes.of(game.moves()), Integer.MAX_VALUE));
        for (Map.Entry<String, String> hint :
                programs.problem().umpire().hints().entrySet()) {
            Optional<Bytes> printed = outputs.of(hint.getKey());
            // Only a prefix must match, because the solution may not know that the last reply ended the game.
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

    private SolutionOutputs outputs(Bytes input) {
        return new SolutionOutputs(programs, subject.revisionId(), subject.given(), input, contents, folder);
    }

    /** Returns the judging revision's answer to the case. */
    private Optional<Bytes> answer(SolutionOutputs outputs) throws IOException, InterruptedException {
        if (subject.given().revisionId == subject.revisionId()) {
            return Optional.of(bytes(subject.given().answer));
        }
        String reference = programs.problem().umpire().reference();
        return reference == null ? Optional.empty() : outputs.of(reference);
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

    /** Asks the validator whether the output solves an earlier input, for problems with several right answers. */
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
     * Lists the cases that this revision gave the student before, newest first. It skips attempts that are still open
     * in a contest, since a hint would let the student test an answer to one without spending a try.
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
