package dev.umpire.problem.pool;

import dev.umpire.platform.Queries;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.Optional;

/** The bytes of a case's input and answer. */
public record CaseSize(long input, long answer) {
    private static final String SELECT = "select c.input.size, c.answer.size from Case c where ";

    /** Returns the size of the pool's next case, or of an earlier one if none is ready. Empty if it never had any. */
    @Transactional(TxType.MANDATORY)
    public static Optional<CaseSize> ofNext(PoolId pool) {
        return first(pool, "and c.pooled order by c.id").or(() -> first(pool, "order by c.seed"));
    }

    private static Optional<CaseSize> first(PoolId pool, String choice) {
        return Queries.hql(
                        CaseSize.class,
                        SELECT + "c.revisionId = ?1 and c.part = ?2 " + choice,
                        pool.revisionId(),
                        pool.part())
                .setMaxResults(1)
                .uniqueResultOptional();
    }
}
