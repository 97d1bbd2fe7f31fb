package dev.umpire.grading.submission;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.PartResult;
import dev.umpire.judge.source.ProgramResult;
import dev.umpire.platform.StoredJson;
import dev.umpire.problem.PartOutline;
import dev.umpire.scoring.Result;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A verdict and its points, under one revision. Judging again adds another; one per submission is current. */
@Entity
@Table(name = "judgements")
public class Judgement extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long submissionId;
    public long revisionId;
    public boolean isCurrent;

    /** Null for a first judgement, or the one after a JE. */
    public @Nullable Long rejudgeId;

    @Enumerated(EnumType.STRING)
    public Verdict verdict;

    /** Whether it ended a JE that no program could: staff gave it, or the game cannot go on. */
    public boolean settled;

    public BigDecimal score;

    /** Null when there is nothing to say, as for most accepted outputs. */
    public @Nullable String message;

    /** May hold expected values. Null when the validator added nothing. */
    public @Nullable String staffMessage;

    public Instant judgedAt;

    /** Null when no mistake was recognised, and while that is pending. */
    public @Nullable String hint;

    public boolean hintPending;

    /** What it earns on each part, as JSON. Null, like the next, unless the submission is a program. */
    public @Nullable String parts;

    /** A {@link ProgramReport} as JSON. */
    public @Nullable String cases;

    public static List<PartResult> partsIn(@Nullable String stored) {
        return stored == null ? List.of() : List.of(StoredJson.read(stored, PartResult[].class));
    }

    /** As standings take a stored judgement. */
    public static Result.Mark mark(String verdict, BigDecimal score, @Nullable String parts, long revisionId) {
        return new Result.Mark(
                verdict,
                score,
                partsIn(parts).stream()
                        .collect(Collectors.toUnmodifiableMap(
                                PartResult::part,
                                part -> new Result.Mark(part.verdict().name(), part.score()))),
                revisionId);
    }

    /** Not yet tied to a submission. */
    public static Judgement of(ProgramResult result, long revisionId, Instant now) {
        Judgement judgement = of(result.outcome(), result.score(), revisionId, now);
        judgement.parts = StoredJson.write(result.parts());
        judgement.cases = StoredJson.write(result.report());
        return judgement;
    }

    /** Not yet tied to a submission. */
    public static Judgement of(Outcome outcome, PartOutline part, Instant now) {
        Judgement judgement = of(
                outcome,
                part.points().multiply(BigDecimal.valueOf(outcome.share())),
                part.pool().revisionId(),
                now);
        judgement.hintPending = judgement.verdict == Verdict.WA;
        return judgement;
    }

    private static Judgement of(Outcome outcome, BigDecimal score, long revisionId, Instant now) {
        Judgement judgement = new Judgement();
        judgement.revisionId = revisionId;
        judgement.isCurrent = true;
        judgement.verdict = outcome.verdict();
        judgement.score = score.setScale(2, RoundingMode.HALF_EVEN);
        judgement.message = outcome.message();
        judgement.staffMessage = outcome.staffMessage();
        judgement.judgedAt = now;
        return judgement;
    }

    /** False for a JE that is not settled, which the judge keeps trying to replace. */
    public boolean isFinal() {
        return verdict != Verdict.JE || settled;
    }

    public static Optional<Judgement> currentOf(long submissionId) {
        return find("submissionId = ?1 and isCurrent", submissionId).firstResultOptional();
    }
}
