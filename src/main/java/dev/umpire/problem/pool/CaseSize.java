package dev.umpire.problem.pool;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Optional;

/** The bytes of a case's input and answer. Read it in a transaction. */
public record CaseSize(long input, long answer) {
    private static final String SELECT = "select c.input.size, c.answer.size from Case c where ";

    /** Of the case that the pool gives out next, or while none is ready, of an earlier one. Empty if it has had none. */
    public static Optional<CaseSize> ofNext(PoolId pool) {
        return first(pool, "and c.pooled order by c.id").or(() -> first(pool, "order by c.seed"));
    }

    private static Optional<CaseSize> first(PoolId pool, String choice) {
        return Panache.getSession()
                .createSelectionQuery(SELECT + "c.revisionId = ?1 and c.part = ?2 " + choice, CaseSize.class)
                .setParameter(1, pool.revisionId())
                .setParameter(2, pool.part())
                .setMaxResults(1)
                .uniqueResultOptional();
    }
}
