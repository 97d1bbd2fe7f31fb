package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.program.ProgramView;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.Excerpt;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The messages of {@code submit}. */
final class SubmitText {
    private SubmitText() {}

    static String progress(ProgramView view) {
        return switch (view.stage()) {
            case QUEUED ->
                view.queuePosition() == null
                        ? "Waiting for its turn"
                        : "Waiting for its turn: number " + view.queuePosition() + " in the queue";
            case COMPILING -> "Compiling";
            case WITHHELD -> "Stored";
            case RUNNING, JUDGED -> "Running: " + view.cases().size() + " of " + view.total() + " cases";
        };
    }

    static void printVerdict(SubmissionView judged, Lateness lateness, ProgramView run) {
        BigDecimal score = requireNonNull(judged.score());
        System.out.println(
                SolveText.verdict(requireNonNull(judged.verdict())) + ": " + Amounts.number(score) + " points."
                        + (run.largestSeconds() == null
                                ? ""
                                : " The slowest secret case took up to " + run.largestSeconds() + " s."));
        SolveText.printLateness(lateness, score);
        if (run.compiler() != null) {
            Terminal.say(run.compiler());
        } else {
            Optional.ofNullable(judged.message()).ifPresent(Terminal::say);
            printCases(run);
        }
    }

    static void printRest(Submit.Outcome outcome) {
        RemoteCounterexample.print(outcome.counterexample());
        Optional.ofNullable(outcome.submission().hint()).ifPresent(hint -> Terminal.say("Hint: " + hint));
        Terminal.say(outcome.url());
    }

    private static void printCases(ProgramView run) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        run.cases()
                .forEach(one -> groups.computeIfAbsent(one.group(), group -> new ArrayList<>())
                        .add(one.verdict().name()));
        groups.forEach((group, verdicts) -> Terminal.say("  " + group + ": " + String.join(" ", verdicts)));
        if (run.parts().size() > 1) {
            run.parts()
                    .forEach(part -> Terminal.say("Part " + part.part() + ": " + part.verdict() + ", "
                            + Amounts.number(part.score()) + " points."));
        }
        run.cases().stream()
                .map(ProgramView.CaseView::failure)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(failure -> {
                    printExcerpt("Input", failure.input());
                    printExcerpt("Your output", failure.output());
                    printExcerpt("Expected", failure.expected());
                    if (!failure.errors().isEmpty()) {
                        Terminal.say("\nStandard error:\n" + failure.errors());
                    }
                });
    }

    private static void printExcerpt(String title, @Nullable Excerpt excerpt) {
        if (excerpt != null) {
            Terminal.say("\n" + title + ":" + (excerpt.lines().isEmpty() ? " nothing" : ""));
            for (Excerpt.Line line : excerpt.lines()) {
                Terminal.say((line.marked().isEmpty() ? " " : ">")
                        + "%3d  ".formatted(line.number())
                        + line.before()
                        + line.marked()
                        + line.after());
            }
            if (excerpt.more()) {
                Terminal.say("      ...");
            }
        }
    }
}
