package dev.umpire.grading.game;

import static java.util.Objects.requireNonNull;

import dev.umpire.grading.Outdated;
import dev.umpire.judge.Transcript;
import dev.umpire.platform.Queries;
import dev.umpire.problem.pool.Case;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

/** One move of an attempt's game, with the judge's reply. */
@Entity
@Immutable
@Table(name = "moves")
@IdClass(Move.Key.class)
public class Move extends PanacheEntityBase {
    public record Key(long attemptId, int number) implements Serializable {}

    @Id
    public long attemptId;

    /** Moves are numbered from 1. */
    @Id
    public int number;

    public String line;

    /** Empty when the judge ended the game without a reply. */
    public String reply;

    /** When the last byte of the request arrived. */
    public Instant madeAt;

    /** Stores this move, or throws {@link Outdated} if it is not the game's next. The attempt must be locked. */
    void append() {
        if (count("attemptId", attemptId) != number - 1) {
            throw new Outdated();
        }
        persistAndFlush();
    }

    /** Reads the game that is played on a case. */
    public static Transcript transcript(Case given) {
        return new Transcript(
                requireNonNull(given.opening),
                Queries.hql(
                                Transcript.Turn.class,
                                "select m.line, m.reply from Move m join Attempt a on a.id = m.attemptId where a.caseId = ?1 order by m.number",
                                given.id)
                        .list());
    }
}
