package dev.umpire.grading.submission;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.ProgramResult;
import dev.umpire.platform.StoredJson;
import dev.umpire.problem.PartOutline;
import dev.umpire.scoring.Result;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A verdict and its points, under one revision. Judging again adds another; one per submission is current. */
@Entity
@Table(name = "judgements")
public class Judgement extends PanacheEntityBase {
    /** What a program is given on one part. */
    @Embeddable
    public record Part(
            String part, @Enumerated(EnumType.STRING) Verdict verdict, BigDecimal score) {}

    /**
     * SQL for a table of what the judgement {@code j} gives the submission {@code s}, with the columns {@code part}, {@code
     * verdict} and {@code score}. An output or a game has one row, and a program one for each part that it was run on.
     */
    public static final String BY_PART = """
            lateral (select s.part, j.verdict, j.score where s.kind <> 'PROGRAM'
                     union all select part, verdict, score from part_results
                     where s.kind = 'PROGRAM' and judgement_id = j.id)""";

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

    /** Empty unless the submission is a program. */
    @ElementCollection
    @CollectionTable(name = "part_results", joinColumns = @JoinColumn(name = "judgement_id"))
    @OrderColumn(name = "position")
    public List<Part> parts = new ArrayList<>();

    /** A {@link ProgramReport} as JSON. Null unless the submission is a program. */
    public @Nullable String cases;

    /** The {@link TimeFactor} that a program was given. It is 1 for any other submission. */
    public BigDecimal timeFactor = BigDecimal.ONE;

    /** SQL that gathers a program's parts into one value for {@link #mark}. {@code rows} follows the word "from". */
    public static String partsSql(String rows) {
        return "(select json_agg(json_build_object('part', part, 'verdict', verdict, 'score', score)) from " + rows
                + ")";
    }

    /** Gives a judgement that was read by plain SQL as scoring takes it. {@code parts} is null when there are none. */
    public static Result.Mark mark(String verdict, BigDecimal score, @Nullable String parts, long revisionId) {
        return mark(
                verdict, score, parts == null ? List.of() : List.of(StoredJson.read(parts, Part[].class)), revisionId);
    }

    private static Result.Mark mark(String verdict, BigDecimal score, List<Part> parts, long revisionId) {
        return new Result.Mark(
                verdict,
                score,
                parts.stream()
                        .collect(Collectors.toUnmodifiableMap(
                                Part::part,
                                part -> new Result.Mark(part.verdict().name(), part.score()))),
                revisionId);
    }

    Result resultOf(long submission, Result.Place place, Instant at) {
        Result.Mark mark = isFinal() ? mark(verdict.name(), score, parts, revisionId) : null;
        return new Result(submission, id, place, at, mark, judgedAt.toEpochMilli());
    }

    /** Makes a program's judgement, which is not yet tied to a submission. */
    public static Judgement of(ProgramResult result, long revisionId, Instant now) {
        Judgement judgement = of(result.outcome(), result.score(), revisionId, now);
        result.parts().forEach(part -> judgement.parts.add(new Part(part.part(), part.verdict(), part.score())));
        judgement.cases = StoredJson.write(result.report());
        return judgement;
    }

    /** Makes the judgement of an output or a game, which is not yet tied to a submission. */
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
        return isFinal(verdict.name(), settled);
    }

    static boolean isFinal(String verdict, boolean settled) {
        return !verdict.equals("JE") || settled;
    }

    public static Optional<Judgement> currentOf(long submissionId) {
        return find("submissionId = ?1 and isCurrent", submissionId).firstResultOptional();
    }
}
