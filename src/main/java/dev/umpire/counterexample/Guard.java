package dev.umpire.counterexample;

import dev.umpire.problemformat.DrillRules;
import org.jspecify.annotations.Nullable;
/** Decides whether an input may be shown with its answer. */
record Guard(SearchBase base, Disclosure disclosure) {
    /** {@code origin} is null for an input that owes nothing to a secret case. */
    boolean allows(String input, @Nullable Origin origin) {
        if (input.length() > DrillRules.LARGEST || input.indexOf(0) >= 0) {
            return false;
        }
        return base.publicInputs.contains(input)
                || (!isSecretCase(input) && (origin == null || origin.allows(input)) && !hasOpenTest(input));
    }

    /** The caller keeps to {@link WrongTest#LARGEST}, so that the first digest is the whole input's. */
    boolean isSecretCase(String input) {
        return base.secretCases.contains(base.digests.of(input).get(0).exact());
    }

    /** A test of a sample or of a drill is no secret, since everybody gets its answer. */
    boolean hasOpenTest(String input) {
        return base.digests.of(input).stream()
                .anyMatch(test -> !base.publicTests.contains(test.exact()) && disclosure.isOpen(test.inAnyOrder()));
    }
}
