package dev.umpire.problem.drill;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.io.ByteArrayInputStream;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** The result of running a revision's drill generator with one seed. */
@Entity
@Immutable
@Table(name = "drills")
public class Drill extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    long revisionId;

    /** Null, like the answer, when the seed gave nothing that can be handed out. */
    byte @Nullable [] input;

    byte @Nullable [] answer;

    /** Whether a drill of any revision of the problem has this input. */
    @Transactional(TxType.MANDATORY)
    public static boolean hasInput(long problemId, byte[] input) {
        return count(
                        "input = ?2 and revisionId in (select r.id from Revision r where r.problemId = ?1)",
                        problemId,
                        input)
                > 0;
    }

    public Bytes input() {
        return () -> new ByteArrayInputStream(requireNonNull(input));
    }

    public Bytes answer() {
        return () -> new ByteArrayInputStream(requireNonNull(answer));
    }
}
