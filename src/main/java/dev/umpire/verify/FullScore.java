package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Proves that the full score can be earned: some accepted solution must earn it, as a student's program would. */
final class FullScore {
    private static final String FOLDER = "submissions/accepted";

    private FullScore() {}

    static void check(Bench bench, List<Trial> trials, Points points) throws IOException, InterruptedException {
        List<Trial> accepted =
                trials.stream().filter(trial -> trial.solution().isAccepted()).toList();
        Map<Trial, Points.Earned> earned = new ConcurrentHashMap<>();
        bench.forEach("Grading the accepted solutions", accepted, trial -> earned.put(trial, points.atWorst(trial)));
        Optional<Trial> best = accepted.stream()
                .max(Comparator.comparingDouble(
                        trial -> requireNonNull(earned.get(trial)).points()));
        if (best.isEmpty()) {
            return;
        }
        Points.Earned most = requireNonNull(earned.get(best.get()));
        String full = Numbers.plain(points.full());
        if (isFull(most, points)) {
            if (!ScoreClaims.hasUnsoundGroups(bench)) {
                bench.findings()
                        .info(best.get().path(), "A student gets " + full + " of " + full + " points for this.");
            }
            for (Trial trial : accepted) {
                Points.Earned own = requireNonNull(earned.get(trial));
                if (!isFull(own, points)
                        && own.failure() == null
                        && !trial.solution().claimsAScore()) {
                    bench.findings()
                            .warning(
                                    trial.path(),
                                    "It earns " + Numbers.plain(own.points()) + " of " + full
                                            + " points. Declare that score, or move it to partially_accepted.");
                }
            }
        } else if (!isExplained(bench, accepted)) {
            bench.findings()
                    .error(
                            FOLDER,
                            "No accepted solution earns the full score of " + full + ". The best, "
                                    + best.get().path() + ", earns " + Numbers.plain(most.points())
                                    + advice(most, points));
        }
    }

    private static boolean isFull(Points.Earned earned, Points points) {
        return earned.points() > points.full() - 0.005;
    }

    private static String advice(Points.Earned earned, Points points) {
        String failure = earned.failure();
        if (failure == null) {
            return " although it passes every case. Add a solution that earns it all, or mend the scores and their bounds.";
        }
        return ", with " + failure + ". "
                + (failure.startsWith(Verdict.TLE.name())
                        ? "Speed it up, or raise the time limit of " + Numbers.seconds(points.limit()) + "."
                        : "Mend it, or the case.");
    }

    /** Whether an error about the groups or about every accepted solution has already named the cause. */
    private static boolean isExplained(Bench bench, List<Trial> accepted) {
        return ScoreClaims.hasUnsoundGroups(bench)
                || accepted.stream().allMatch(trial -> trial.hasFaulted() || bench.hasErrorAt(trial.path()));
    }
}
