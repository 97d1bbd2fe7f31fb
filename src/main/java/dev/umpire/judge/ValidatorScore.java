package dev.umpire.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.Dialect;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the score from an output validator's feedback folder, and checks it against the case's rules. */
record ValidatorScore(String validator, ProblemType type, CaseScore worth, Path feedback) {
    private static final String SCORE = "score.txt";
    private static final String MULTIPLIER = "score_multiplier.txt";

    /** A score may exceed its maximum by this share, since validators round when they print. */
    static final double TOLERANCE = 1e-6;

    /** Adds the validator's score to its acceptance or rejection. */
    Outcome addTo(Outcome bare) throws ProblemFault, IOException {
        if (!type.scoring() || worth.kind() == CaseScore.Kind.IGNORED) {
            return bare;
        }
        String score = text(SCORE);
        if (bare.verdict() != Verdict.AC) {
            // Only DOMjudge counts a rejected case's score, and the rejection stands whatever the file holds.
            Double given = Optional.ofNullable(score)
                    .flatMap(Numbers::parse)
                    .map(BigDecimal::doubleValue)
                    .filter(number -> number >= 0)
                    .orElse(null);
            return new Outcome(bare.verdict(), bare.message(), bare.staffMessage(), 0, given);
        }
        String multiplier = type.dialect() == Dialect.DOMJUDGE ? null : text(MULTIPLIER);
        if (score == null && multiplier == null) {
            return bare;
        }
        Optional<String> objection = objection(score != null, multiplier != null);
        if (objection.isEmpty()) {
            return scored(bare, score, multiplier);
        }
        if (type.dialect() == Dialect.FIRST_RELEASE && (score == null || multiplier == null)) {
            return bare;
        }
        throw new ProblemFault(validator, objection.get());
    }

    private Optional<String> objection(boolean score, boolean multiplier) {
        String wrote = "It wrote " + (score ? SCORE : MULTIPLIER);
        if (score && multiplier) {
            return Optional.of("It wrote both " + SCORE + " and " + MULTIPLIER + ".");
        } else if (!type.validatorScores()) {
            return Optional.of(wrote + ", which counts only with 'validation: custom score' in problem.yaml.");
        } else if (worth.kind() == CaseScore.Kind.PASS_FAIL) {
            return Optional.of(wrote + " for a case of a pass-fail group, which earns all or nothing. Give the group"
                    + " 'score_aggregation: sum' or 'min'.");
        } else if (worth.kind() == CaseScore.Kind.SHARE && score) {
            return Optional.of(
                    wrote + ", from which a generated part takes no points. Write " + MULTIPLIER + " instead.");
        }
        return Optional.empty();
    }

    private Outcome scored(Outcome bare, @Nullable String score, @Nullable String multiplier) throws ProblemFault {
        if (score == null) {
            double share = number(MULTIPLIER, requireNonNull(multiplier), 1);
            return new Outcome(Verdict.AC, bare.message(), bare.staffMessage(), share, null);
        }
        Double full = worth.most();
        double given = number(SCORE, score, requireNonNullElse(full, Double.MAX_VALUE));
        return new Outcome(
                Verdict.AC, bare.message(), bare.staffMessage(), full != null && full > 0 ? given / full : 1, given);
    }

    private double number(String name, String text, double most) throws ProblemFault {
        return Numbers.parse(text)
                .map(BigDecimal::doubleValue)
                .filter(number -> number >= 0 && number - most <= TOLERANCE * most)
                .map(number -> Math.min(number, most))
                .orElseThrow(() -> new ProblemFault(
                        validator,
                        "It wrote '" + StringUtils.abbreviate(text, 40) + "' to " + name
                                + ", which is no number from 0 to the most that the case can earn."));
    }

    /** Returns null if the file was not written. An empty file is read by the package's dialect. */
    private @Nullable String text(String name) throws IOException {
        String text = ValidatorCall.readFeedback(feedback.resolve(name));
        if (text == null || !text.isEmpty()) {
            return text;
        }
        return switch (type.dialect()) {
            case STANDARD -> "";
            case DOMJUDGE -> "0";
            case FIRST_RELEASE -> null;
        };
    }
}
