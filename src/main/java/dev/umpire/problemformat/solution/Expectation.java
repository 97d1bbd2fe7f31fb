package dev.umpire.problemformat.solution;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a package claims about a solution on some of the test cases.
 *
 * @param permitted every case gets one of these
 * @param required some case gets one of these
 * @param score the lowest and the highest score of each group that {@code cases} names, or none
 * @param message what the validator tells staff about some case, if that is claimed
 */
public record Expectation(
        Glob cases,
        Set<Result> permitted,
        Set<Result> required,
        List<Double> score,
        @Nullable String message,
        Timed timed) {
    static final Set<Result> ANY = Set.of(Result.AC, Result.WA, Result.TLE, Result.RTE);

    /** The verdicts that a package can expect. */
    public enum Result {
        AC,
        WA,
        TLE,
        RTE,
        CE
    }

    /** Whether the claim bears on the time limit, by {@code use_for_time_limit}. */
    public enum Timed {
        NEVER,
        BY_DEFAULT,
        ON_REQUEST
    }

    public boolean isTimed() {
        return timed != Timed.NEVER;
    }

    public boolean permitsAll() {
        return permitted.containsAll(ANY);
    }

    static Expectation of(Set<Result> permitted, Set<Result> required) {
        return new Expectation(Glob.EVERYTHING, permitted, required, List.of(), null, Timed.BY_DEFAULT);
    }
}
