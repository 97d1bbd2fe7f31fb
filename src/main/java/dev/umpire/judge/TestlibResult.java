package dev.umpire.judge;

import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads how a testlib checker or interactor ended. What it says on standard error usually quotes the answer, so that goes
 * to staff alone.
 *
 * @param outOf the points of a perfect output; null if the checker gives the case's own
 */
record TestlibResult(
        Program validator,
        ProblemType type,
        CaseScore worth,
        @Nullable Integer outOf) {
    private static final int OK = 0;
    private static final int WRONG_ANSWER = 1;
    private static final int POINTS = 7;

    /** The codes of a wrong answer, a presentation error, extra output and an early end. */
    static final Set<Integer> REJECTIONS = Set.of(WRONG_ANSWER, 2, 4, 8);

    /** The code of {@code _pc(n)} is n, or n plus one of these, so only the message tells it from the others. */
    private static final Set<Integer> PARTIAL_BASES = Set.of(0, 16, 50);

    private static final int PERCENT = 100;
    private static final int EXIT_CODES = 256;
    private static final Pattern VERDICT = Pattern.compile("(?m)^(?:ok|wrong answer|wrong output format|FAIL"
            + "|unexpected eof|points (?<points>\\S+)|partially correct \\((?<percent>\\d{1,5})\\))(?!\\S)");

    /** Java and Python exit with 1 after an exception, as testlib does after a wrong answer. */
    private static final Pattern CRASH = Pattern.compile("(?m)^(Exception in thread \"|Traceback \\(most recent call)");

    Outcome outcome(Ending ending) throws ProblemFault {
        if (ending.cause() != Ending.Cause.EXITED) {
            throw new ProblemFault(validator, ending);
        }
        String said = StringUtils.stripToNull(Outcome.readable(ending.errors()));
        Matcher verdict = VERDICT.matcher(ending.errors());
        boolean hasVerdict = verdict.find();
        String percent = hasVerdict ? verdict.group("percent") : null;
        String points = hasVerdict ? verdict.group("points") : null;
        if (percent != null
                && PARTIAL_BASES.contains(Math.floorMod(ending.code() - Integer.parseInt(percent), EXIT_CODES))) {
            return scored(percent, PERCENT, said);
        } else if (points != null && ending.code() == POINTS) {
            return scored(points, outOf, said);
        } else if (ending.code() == OK) {
            return new Outcome(Verdict.AC, null, said);
        } else if (!REJECTIONS.contains(ending.code())
                || (!hasVerdict && CRASH.matcher(ending.errors()).find())) {
            throw new ProblemFault(validator, ending);
        }
        String message = ending.code() == WRONG_ANSWER
                ? ValidatorCall.rejection(type)
                : "The output is not in the format that the statement asks for.";
        return new Outcome(Verdict.WA, message, said);
    }

    private Outcome scored(String text, @Nullable Integer scale, @Nullable String said) throws ProblemFault {
        boolean inPoints = scale == null && type.scoring() && worth.kind() != CaseScore.Kind.SHARE;
        Double full = inPoints ? worth.most() : Double.valueOf(scale == null ? 1 : scale);
        double given = Numbers.parse(text).map(BigDecimal::doubleValue).orElse(-1.0);
        if (given < 0 || (full != null && given - full > ValidatorScore.TOLERANCE * full)) {
            throw new ProblemFault(
                    validator.name(),
                    "It gave " + StringUtils.abbreviate(text, 40) + " points, which is no number from 0 to "
                            + (full == null ? "the case's worth" : Numbers.plain(full))
                            + ". Say in umpire.yaml what a perfect output gets, as in 'checker: check.cpp out of 100'.");
        }
        double share = full == null || full - given <= ValidatorScore.TOLERANCE * full ? 1 : given / full;
        boolean takesAShare = type.validatorScores() && worth.kind() != CaseScore.Kind.PASS_FAIL;
        if (share == 0 || (share < 1 && !takesAShare)) {
            return new Outcome(Verdict.WA, ValidatorCall.rejection(type), said);
        }
        boolean isScore = inPoints && takesAShare && worth.kind() == CaseScore.Kind.POINTS;
        return new Outcome(
                Verdict.AC, null, said, share, isScore ? Double.valueOf(full == null ? given : share * full) : null);
    }
}
