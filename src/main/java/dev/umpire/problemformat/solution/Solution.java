package dev.umpire.problemformat.solution;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One of a package's example solutions, with what is claimed about it.
 *
 * @param language its code, if the package gives it
 * @param entry the class or file at which it starts, if the package gives it
 * @param overall a verdict among these on the test data as a whole meets the claim, whatever the single cases get:
 *     that is how the older judges, which stop at the first failure, checked it
 * @param partial whether it is to earn some of the score but not all
 * @param taggedScore what {@code @EXPECTED_SCORE@} in its source claims, if anything
 */
public record Solution(
        String path,
        @Nullable String language,
        @Nullable String entry,
        List<Expectation> expectations,
        Set<Expectation.Result> overall,
        boolean partial,
        @Nullable Double taggedScore) {
    /** Whether it must be right on every input. */
    public boolean isAccepted() {
        return claimsAll(claim -> claim.permitted().equals(Set.of(Expectation.Result.AC)));
    }

    /** Whether it must give a wrong answer on some input. */
    public boolean isWrong() {
        return claimsAll(claim -> claim.required().equals(Set.of(Expectation.Result.WA)));
    }

    /** Whether it may be slow or crash, but never give a wrong answer. */
    public boolean isNeverWrong() {
        return claimsAll(claim -> !claim.permitted().contains(Expectation.Result.WA));
    }

    /** Whether the package says what it scores in all. */
    public boolean claimsAScore() {
        return taggedScore != null || claimsAll(claim -> !claim.score().isEmpty());
    }

    private boolean claimsAll(Predicate<Expectation> test) {
        return expectations.stream()
                .filter(claim -> claim.cases().equals(Glob.EVERYTHING))
                .anyMatch(test);
    }
}
