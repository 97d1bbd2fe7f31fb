package dev.umpire.problemformat.solution;

import static dev.umpire.problemformat.solution.Expectation.ANY;
import static dev.umpire.problemformat.solution.Expectation.Result.AC;
import static dev.umpire.problemformat.solution.Expectation.Result.CE;
import static dev.umpire.problemformat.solution.Expectation.Result.RTE;
import static dev.umpire.problemformat.solution.Expectation.Result.TLE;
import static dev.umpire.problemformat.solution.Expectation.Result.WA;

import dev.umpire.problemformat.Format;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The folders under {@code submissions/} whose names are claims. The last three are DOMjudge's. */
enum VerdictFolder {
    ACCEPTED(Set.of(AC), Set.of(AC), Set.of(AC)),
    PARTIALLY_ACCEPTED(ANY, ANY, ANY),
    WRONG_ANSWER(Set.of(WA), Set.of(AC, WA), Set.of(AC, WA)),
    TIME_LIMIT_EXCEEDED(Set.of(TLE), Set.of(AC, TLE), Set.of(AC, WA, TLE)),
    RUN_TIME_ERROR(Set.of(RTE), Set.of(AC, RTE), ANY),
    REJECTED(Set.of(WA, TLE, RTE), ANY, ANY),
    BRUTE_FORCE(Set.of(TLE, RTE), Set.of(AC, TLE, RTE), Set.of(AC, TLE, RTE)),
    NO_OUTPUT(Set.of(WA), ANY, ANY),
    OUTPUT_LIMIT(Set.of(WA), ANY, ANY),
    COMPILER_ERROR(Set.of(CE), Set.of(CE), Set.of(CE));
    @SuppressWarnings("ImmutableEnumChecker") // The sets come from Set.of.
    private final Set<Expectation.Result> required, permitted, permittedInLegacy;

    VerdictFolder(
            Set<Expectation.Result> required,
            Set<Expectation.Result> permitted,
            Set<Expectation.Result> permittedInLegacy) {
        this.required = required;
        this.permitted = permitted;
        this.permittedInLegacy = permittedInLegacy;
    }

    static List<String> names() {
        return Stream.of(values())
                .map(folder -> folder.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    static Optional<VerdictFolder> named(String name) {
        return names().contains(name) ? Optional.of(valueOf(name.toUpperCase(Locale.ROOT))) : Optional.empty();
    }

    Expectation expectation(Format format) {
        return Expectation.of(format == Format.CURRENT ? permitted : permittedInLegacy, required);
    }

    /** See {@link Solution#overall()}. */
    Set<Expectation.Result> overall(Format format) {
        boolean byCases = format == Format.CURRENT || this == ACCEPTED || this == PARTIALLY_ACCEPTED;
        return byCases && this != COMPILER_ERROR ? Set.of() : required;
    }
}
