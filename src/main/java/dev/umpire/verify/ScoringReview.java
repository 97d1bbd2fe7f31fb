package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.Dialect;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with the scoring that a revision from the first release keeps. It runs no program. */
public final class ScoringReview {
    private static final int MOST_PARTS_NAMED = 8;

    private ScoringReview() {}

    /**
     * Describes the fault in sentences. Empty if the package at {@code root} scores the same today.
     *
     * @param checked the table of the check that the revision passed
     */
    public static Optional<String> faultOf(Path root, SolutionTable checked) throws IOException {
        Findings known = new Findings();
        ProblemPackage kept = PackageReader.readAsFirstRelease(root, known);
        if (!kept.type().scoring()) {
            return Optional.empty();
        }
        Findings found = new Findings();
        ProblemPackage today = PackageReader.read(root, found);
        List<Finding> errors = new ArrayList<>(found.errors());
        errors.removeAll(known.errors());
        if (!errors.isEmpty()) {
            return Optional.of("Its package needs mending, in " + errors.get(0));
        }
        if (!pointsOf(kept).equals(pointsOf(today))) {
            return Optional.of(
                    "Its parts are worth " + listed(kept) + ", where its package means " + listed(today) + ".");
        }
        if (today.type().dialect() == Dialect.DOMJUDGE) {
            return Optional.of("Its package is for DOMjudge, and is scored as on Kattis.");
        }
        return wrongFullScore(kept, today).or(() -> outOfReach(kept, checked));
    }

    private static List<String> pointsOf(ProblemPackage problem) {
        return problem.parts().stream()
                .map(part -> Numbers.plain(part.points().doubleValue()) + " (" + part.name() + ")")
                .toList();
    }

    private static String listed(ProblemPackage problem) {
        List<String> all = pointsOf(problem);
        return all.stream().limit(MOST_PARTS_NAMED).collect(Collectors.joining(" + "))
                + (all.size() > MOST_PARTS_NAMED ? " + ..." : "");
    }

    /** Compares each group's full score, because it decides which share of a generated part a program earns. */
    private static Optional<String> wrongFullScore(ProblemPackage kept, ProblemPackage today) {
        for (Part part : kept.generatedParts()) {
            String group = TestData.SECRET + "/" + part.name();
            Double before = fullScore(kept, group);
            Double now = fullScore(today, group);
            if (before != null && now != null && Math.abs(before - now) > ScoreCheck.TOLERANCE) {
                return Optional.of("It scores the part " + part.name() + " out of " + Numbers.plain(before)
                        + ", where its package means " + Numbers.plain(now) + ".");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> outOfReach(ProblemPackage kept, SolutionTable checked) {
        Double full = fullScore(kept, TestData.SECRET);
        return checked.rows().stream()
                .filter(row -> kept.solution(row.solution())
                        .filter(Solution::isAccepted)
                        .isPresent())
                .flatMap(row -> Stream.ofNullable(row.score()))
                .max(Comparator.naturalOrder())
                .filter(best -> full != null && best < full - ScoreCheck.TOLERANCE)
                .map(best -> "The best of its accepted solutions scores " + Numbers.plain(best) + " of "
                        + Numbers.plain(requireNonNull(full)) + ".");
    }

    private static @Nullable Double fullScore(ProblemPackage problem, String group) {
        return problem.data().root().group(group).map(TestGroup::fullScore).orElse(null);
    }
}
