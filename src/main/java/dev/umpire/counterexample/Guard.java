package dev.umpire.counterexample;

import dev.umpire.problemformat.DrillRules;
import org.jspecify.annotations.Nullable;

/** Decides whether an input may be shown with its answer. */
record Guard(SearchBase base, Disclosure disclosure) {
    /**
     * A trivial input is shown whatever the secret cases are, and so tells nothing about them.
     *
     * @param origin null for an input that counts against no quota
     */
    boolean allows(String input, @Nullable Origin origin) {
        if (input.length() > DrillRules.LARGEST || input.indexOf(0) >= 0) {
            return false;
        }
        return base.publicInputs.contains(input)
                || ((Symbols.isTrivial(base, input)
                                || (!isSecretCase(input) && (origin == null || origin.allows(input))))
                        && !hasOpenTest(input));
    }

    boolean isSecretCase(String input) {
        return base.secretCases.contains(TestDigests.ofWhole(input).exact());
    }

    /** A test of a sample or of a drill is no secret, since everybody gets its answer. */
    boolean hasOpenTest(String input) {
        return base.digests
                .of(input)
                .anyMatch(test -> !base.publicTests.contains(test.exact()) && disclosure.isOpen(test.inAnyOrder()));
    }
}
