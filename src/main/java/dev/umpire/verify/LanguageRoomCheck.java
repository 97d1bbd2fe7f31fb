package dev.umpire.verify;

import dev.umpire.judge.OfferedLanguages;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.language.Language;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * Warns of the offered languages in which the limits leave no room for a solution. It runs nothing. A language with an
 * accepted solution goes by that solution's time, and any other by an estimate from its description and the other solutions.
 */
final class LanguageRoomCheck {
    /** A short run's time goes to loading and compiling its runtime's code, and says nothing of the work in the problem. */
    private static final int WARM_UP_IN_STARTS = 10;

    /** Reading the input and the clock's own noise cost every language about the same. */
    private static final double OVERHEAD_SECONDS = 0.03;

    /** Slowness is that of plain loops, and libraries do better. So only this share of the estimated work is held certain. */
    private static final double CERTAIN_SHARE = 0.5;

    /** An accepted solution that passed every case, with the time of its slowest. */
    private record Measured(String path, Language language, double seconds) {
        /** About how long C would take for the same work. */
        double work() {
            Language.Cost cost = language.cost();
            return Math.max(0, seconds - WARM_UP_IN_STARTS * secondsOf(cost.startUp()) - OVERHEAD_SECONDS)
                    / cost.slowness();
        }
    }

    private LanguageRoomCheck() {}

    static void check(CheckContext context, List<SolutionRuns> trials, Duration limit) throws IOException {
        ProblemPackage problem = context.problem();
        if (!problem.modes().contains(Mode.SOURCE)) {
            return;
        }
        List<Measured> measured = measured(problem, trials);
        List<Language> offered = OfferedLanguages.among(OfferedLanguages.codesOf(problem));
        long memory = problem.limits().memoryBytes();
        List<Language> cramped = offered.stream()
                .filter(language -> fastestIn(language, measured).isEmpty()
                        && language.cost().leastMemoryBytes() > memory)
                .toList();
        List<Language> slow = offered.stream()
                .filter(language -> leastSeconds(language, measured)
                        > secondsOf(TimeFactor.of(language).times(limit)))
                .toList();
        List<String> facts = new ArrayList<>();
        if (!slow.isEmpty()) {
            facts.add("The time limit of " + Numbers.seconds(limit) + " probably leaves no room for " + namesOf(slow)
                    + basisOf(measured) + ".");
        }
        if (!cramped.isEmpty()) {
            long needed = cramped.stream()
                    .mapToLong(language -> language.cost().leastMemoryBytes())
                    .max()
                    .orElseThrow();
            facts.add("The memory limit of " + (memory >> 20) + " MiB is too small for " + namesOf(cramped)
                    + ": starting takes up to " + (needed >> 20) + " MiB.");
        }
        if (!facts.isEmpty()) {
            context.warning(
                    "problem.yaml",
                    String.join(" ", facts) + " Raise the limit, list the languages that fit under languages, or add an"
                            + " accepted solution that shows otherwise."
                            + (slow.isEmpty() ? "" : " A contest can also give a language a time factor."));
        }
    }

    private static double leastSeconds(Language language, List<Measured> measured) {
        Language.Cost cost = language.cost();
        double work = leanest(measured).map(Measured::work).orElse(0.0);
        return fastestIn(language, measured).orElse(secondsOf(cost.startUp()) + CERTAIN_SHARE * work * cost.slowness());
    }

    private static OptionalDouble fastestIn(Language language, List<Measured> measured) {
        return measured.stream()
                .filter(solution -> solution.language().code().equals(language.code()))
                .mapToDouble(Measured::seconds)
                .min();
    }

    private static Optional<Measured> leanest(List<Measured> measured) {
        return measured.stream().min(Comparator.comparingDouble(Measured::work));
    }

    private static String basisOf(List<Measured> measured) {
        return leanest(measured)
                .filter(solution -> solution.work() > 0)
                .map(solution ->
                        ", going by the " + Numbers.plain(solution.seconds()) + " s that " + solution.path() + " takes")
                .orElse("");
    }

    private static List<Measured> measured(ProblemPackage problem, List<SolutionRuns> trials) throws IOException {
        List<Measured> measured = new ArrayList<>();
        for (SolutionRuns trial : trials) {
            Optional<Duration> time = trial.slowestIfAllPass();
            if (trial.solution().isAccepted() && time.isPresent()) {
                Builds.languageOf(problem, trial.solution())
                        .ifPresent(
                                language -> measured.add(new Measured(trial.path(), language, secondsOf(time.get()))));
            }
        }
        return measured;
    }

    private static String namesOf(List<Language> languages) {
        return languages.stream().map(Language::name).collect(Collectors.joining(", "));
    }

    private static double secondsOf(Duration time) {
        return time.toMillis() / 1000.0;
    }
}
