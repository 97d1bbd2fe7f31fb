package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.StandardStream;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.Verdict;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The messages of {@code solve}. */
final class SolveText {
    private static final String NEW_INPUT = " The next run gets a new input.";
    private static final String NEW_GAME = "The next run starts a new game.";

    private SolveText() {}

    static String heading(ProblemSummary problem, AttemptView attempt, Optional<Duration> timeLeft) {
        String where = attempt.contest() == null ? "practice" : "contest " + attempt.contest();
        String left = Stream.concat(
                        problem.isGame() ? Stream.empty() : Stream.of(tries(attempt.submissionsLeft())),
                        timeLeft.map(Amounts::time).stream())
                .collect(Collectors.joining(" and "));
        String terms = attempt.state() != AttemptState.OPEN
                ? " is " + attempt.state().label() + "."
                : left.isEmpty() ? "." : ": " + left + " left.";
        return Terminal.oneLine(
                problem.title() + ", part " + attempt.part() + " (" + where + "). Attempt " + attempt.id() + terms);
    }

    /** Warns when an attempt stays open past the deadline, so that its time left would mislead. */
    static Optional<String> deadlineWarning(
            StudentProgress progress, AttemptView attempt, Optional<Duration> timeLeft) {
        Instant deadline = progress.softDeadline();
        Instant expiry = attempt.expiresAt();
        if (deadline == null || expiry == null || timeLeft.isEmpty() || !deadline.isBefore(expiry)) {
            return Optional.empty();
        }
        Duration inTime = timeLeft.get().minus(Duration.between(deadline, expiry));
        String loss = requireNonNull(requireNonNull(progress.contest()).late()).loss() + ".";
        return Optional.of(
                (inTime.isNegative() ? "The deadline has passed." : "The deadline is in " + Amounts.time(inTime) + ".")
                        + " Late work loses " + loss);
    }

    static void printVerdict(ProblemSummary problem, SubmissionView judged, StudentProgress progress, Duration time) {
        String points = ": " + Amounts.number(requireNonNull(judged.score()))
                + problem.part(requireNonNull(judged.part()))
                        .map(part -> " of " + Amounts.number(part.points()))
                        .orElse("")
                + " points";
        System.out.println(verdict(requireNonNull(judged.verdict())) + (progress.countsPoints() ? points : "")
                + ". Your program took " + Amounts.seconds(time) + ".");
        if (judged.message() != null) {
            Terminal.say(judged.message());
        }
    }

    /** {@code rest} is what follows the options that name the part in a command like this one. */
    static void printRest(SolveResult result, ProblemSummary problem, List<String> rest, SaveOptions copies) {
        printLateness(result.lateness(), result.score());
        RemoteCounterexample.print(result.counterexample());
        if (result.hintPending()) {
            Terminal.say("A hint may still come. Look for it on the submission's page.");
        }
        if (result.hint() != null) {
            Terminal.say("Hint: " + result.hint());
        }
        if (result.repeated()) {
            Terminal.say("You have sent this output before, so it cost no try.");
        }
        Terminal.say(
                switch (result.verdict()) {
                    case AC -> afterAcceptance(result, rest);
                    case JE ->
                        problem.isGame()
                                ? NEW_GAME
                                : "That is no fault of yours, and cost no try. To get another input, run again with --give-up.";
                    default ->
                        problem.isGame()
                                ? NEW_GAME + " This one's moves and replies are on its page."
                                : afterRejection(result) + whereTheInputIs(result.attempt(), copies);
                });
        Terminal.say(result.url());
    }

    /** Reports a submission whose verdict will not come now. */
    static void printWithheld(SubmissionView sent, String url) {
        System.out.println(
                "Submission " + sent.id() + " is stored. Its result is withheld until the staff release it.");
        Terminal.say(url);
    }

    static void printLateness(@Nullable Lateness lateness, BigDecimal score) {
        if (lateness != null && lateness.daysLate() > 0 && lateness.worth() != null && score.signum() > 0) {
            Terminal.say("It is " + lateness.inWords() + ", so it counts as " + Amounts.number(lateness.worth())
                    + " points.");
        } else if (lateness != null && lateness.worth() != null && lateness.differsFrom(score)) {
            Terminal.say("In its contest it counts as " + Amounts.number(lateness.worth()) + " points.");
        }
    }

    static String verdict(Verdict verdict) {
        StandardStream.Style style = verdict == Verdict.AC
                ? StandardStream.Style.GOOD
                : verdict == Verdict.JE ? StandardStream.Style.UNSURE : StandardStream.Style.BAD;
        return StandardStream.OUT.paint(style, verdict.meaning() + " (" + verdict + ")");
    }

    private static String afterAcceptance(SolveResult result, List<String> rest) {
        String contest = option("--contest", result.contest());
        return result.nextPart() == null
                ? "See where you stand: umpire leaderboard" + contest
                : "Next: umpire solve " + result.problem() + option("--part", result.nextPart()) + contest + " "
                        + rest.stream().map(SolveText::quoted).collect(Collectors.joining(" "));
    }

    private static String afterRejection(SolveResult result) {
        AttemptState state = result.state();
        Integer left = result.submissionsLeft();
        if (state == null || left == null) {
            return "";
        }
        return switch (state) {
            case OPEN -> tries(left) + " left on this input. ";
            case SPENT -> "No tries are left on this input." + NEW_INPUT + " ";
            default -> "This attempt is " + state.label() + "." + NEW_INPUT + " ";
        };
    }

    static String notSubmitted(String fault, AttemptView attempt, SaveOptions copies) {
        String next =
                " The next run gets the same input" + (attempt.expiresAt() == null ? "." : ", while its time lasts.");
        return fault + "\nNothing was submitted, and no try was spent."
                + (attempt.state() == AttemptState.OPEN ? next : "")
                + "\n" + whereTheInputIs(attempt.id(), copies);
    }

    private static String whereTheInputIs(long attempt, SaveOptions copies) {
        return copies.input()
                .map(file -> "The input is in " + file + ".")
                .orElse("To see the input, run again with: --attempt " + attempt + " --save-input input.txt");
    }

    static String tooLate(AttemptView attempt, LocalRun run) {
        return "The time for attempt " + attempt.id() + " ran out. Your program "
                + (run.late() ? "was stopped after " : "took ") + Amounts.seconds(run.time())
                + ".\nNothing was submitted." + NEW_INPUT;
    }

    /** Names the attempt's id: if the output did arrive and closed the attempt, a plain run would get a new input. */
    static String howToSendAgain(AttemptView attempt, Path kept, @Nullable Path attached) {
        return "Your output is kept in " + kept + ". To send it, which costs no second try if it did arrive:\n"
                + "  umpire solve " + attempt.problem() + " --attempt " + attempt.id()
                + option("--attach", attached == null ? null : attached.toString()) + " -- "
                + (File.separatorChar == '/' ? "cat " : "cmd /c type ") + quoted(kept.toString());
    }

    private static String tries(int count) {
        return Amounts.count(count, "try", "tries");
    }

    private static String option(String name, @Nullable String value) {
        return value == null ? "" : " " + name + " " + quoted(value);
    }

    /** Quotes a word so that a suggested command can be pasted into a shell. */
    private static String quoted(String word) {
        if (File.separatorChar != '/') {
            return word.contains(" ") ? '"' + word + '"' : word;
        }
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
