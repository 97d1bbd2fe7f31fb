package dev.umpire.platform;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import org.hibernate.query.CommonQueryContract;
import org.hibernate.query.NativeQuery;

/**
 * Runs SQL through Hibernate, which first flushes changed entities and maps rows to entities or records. The values fill
 * {@code ?1}, {@code ?2} and so on. Every method fails outside a transaction.
 */
public final class Queries {
    private Queries() {}

    @Transactional(TxType.MANDATORY)
    public static <T> NativeQuery<T> select(Class<T> row, String sql, Object... values) {
        return bind(Panache.getSession().createNativeQuery(sql, row), values);
    }

    public static boolean exists(String sql, Object... values) {
        return select(Boolean.class, "select exists (" + sql + ")", values).getSingleResult();
    }

    /** Returns the number of rows that the statement changed. */
    @Transactional(TxType.MANDATORY)
    public static int update(String sql, Object... values) {
        return bind(Panache.getSession().createNativeMutationQuery(sql), values).executeUpdate();
    }

    private static <Q extends CommonQueryContract> Q bind(Q query, Object[] values) {
        for (int i = 0; i < values.length; i++) {
            query.setParameter(i + 1, values[i]);
        }
        return query;
    }
}
