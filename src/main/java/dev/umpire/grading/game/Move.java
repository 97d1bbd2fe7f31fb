package dev.umpire.grading.game;

import static java.util.Objects.requireNonNull;

import dev.umpire.grading.Outdated;
import dev.umpire.judge.Transcript;
import dev.umpire.problem.pool.Case;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

/** One move of an attempt's game, with the judge's reply. Call its methods in a transaction. */
@Entity
@Immutable
@Table(name = "moves")
@IdClass(Move.Key.class)
public class Move extends PanacheEntityBase {
    public record Key(long attemptId, int number) implements Serializable {}

    @Id
    public long attemptId;

    /** From 1. */
    @Id
    public int number;

    public String line;

    /** Empty when the judge ended the game without one. */
    public String reply;

    /** When its request had arrived whole. */
    public Instant madeAt;

    /** Stores it as the next move of its game, whose attempt must be locked. */
    void append() {
        if (count("attemptId", attemptId) != number - 1) {
            throw new Outdated();
        }
        persistAndFlush();
    }

    /** Of the game that is played on this case. */
    public static Transcript transcript(Case given) {
        return new Transcript(
                requireNonNull(given.opening),
                getSession()
                        .createSelectionQuery(
                                "select m.line, m.reply from Move m join Attempt a on a.id = m.attemptId where a.caseId = ?1 order by m.number",
                                Transcript.Turn.class)
                        .setParameter(1, given.id)
                        .list());
    }
}
