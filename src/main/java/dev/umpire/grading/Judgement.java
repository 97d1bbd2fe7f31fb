package dev.umpire.grading;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.problem.PartOutline;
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
import java.util.Optional;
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

    public BigDecimal score;

    /** Null when there is nothing to say, as for most accepted outputs. */
    public @Nullable String message;

    /** May hold expected values. Null when the validator added nothing. */
    public @Nullable String staffMessage;

    public Instant judgedAt;

    /** Null when no mistake was recognised, and while that is pending. */
    public @Nullable String hint;

    public boolean hintPending;

    /** Not yet tied to a submission. */
    public static Judgement of(Outcome outcome, PartOutline part, Instant now) {
        Judgement judgement = new Judgement();
        judgement.revisionId = part.pool().revisionId();
        judgement.isCurrent = true;
        judgement.verdict = outcome.verdict();
        judgement.score =
                part.points().multiply(BigDecimal.valueOf(outcome.share())).setScale(2, RoundingMode.HALF_EVEN);
        judgement.message = outcome.message();
        judgement.staffMessage = outcome.staffMessage();
        judgement.judgedAt = now;
        judgement.hintPending = judgement.verdict == Verdict.WA;
        return judgement;
    }

    public static Optional<Judgement> currentOf(long submissionId) {
        return find("submissionId = ?1 and isCurrent", submissionId).firstResultOptional();
    }
}
