package dev.umpire.problemformat;

import dev.umpire.problemformat.testdata.Dialect;

/**
 * How a problem is judged.
 *
 * @param scoring whether a program earns a score rather than passing or failing
 * @param validatorScores whether the output validator may give a case part of its score
 */
public record ProblemType(
        boolean scoring, boolean validatorScores, boolean interactive, boolean submitAnswer, Dialect dialect) {
    public ProblemType in(Dialect other) {
        return new ProblemType(scoring, validatorScores || other == Dialect.DOMJUDGE, interactive, submitAnswer, other);
    }
}
