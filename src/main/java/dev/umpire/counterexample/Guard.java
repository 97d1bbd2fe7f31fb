package dev.umpire.counterexample;

import dev.umpire.judge.mistake.Words;
import dev.umpire.problemformat.DrillRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether an input may be shown with its answer. */
record Guard(SearchBase base, Disclosure disclosure) {
    private static final int MOST_TRIVIAL = 3;

    /** {@code origin} is null for an input that owes nothing to a secret case. */
    boolean allows(String input, @Nullable Origin origin) {
        if (input.length() > DrillRules.LARGEST || input.indexOf(0) >= 0) {
            return false;
        }
        return base.publicInputs.contains(input)
                || ((isTrivial(input) || (!isSecretCase(input) && (origin == null || origin.allows(input))))
                        && !hasOpenTest(input));
    }

    /** Everybody tries these first. They are shown whatever the secret cases are, and so tell nothing about them. */
    private static boolean isTrivial(String input) {
        List<String> tokens = Words.of(input);
        return tokens.size() <= MOST_TRIVIAL && List.of("-1", "0", "1").containsAll(tokens);
    }

    boolean isSecretCase(String input) {
        return base.secretCases.contains(TestDigests.ofWhole(input).exact());
    }

    /** A test of a sample or of a drill is no secret, since everybody gets its answer. */
    boolean hasOpenTest(String input) {
        return base.digests.of(input)
                .anyMatch(test -> !base.publicTests.contains(test.exact()) && disclosure.isOpen(test.inAnyOrder()));
    }
}
