package dev.umpire.platform;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import org.hibernate.query.CommonQueryContract;
import org.hibernate.query.NativeQuery;
import org.hibernate.query.SelectionQuery;
import org.jspecify.annotations.Nullable;

/**
 * Runs SQL or HQL through Hibernate, which first flushes changed entities and maps rows to entities or records. The values fill
 * {@code ?1}, {@code ?2} and so on. Every method fails outside a transaction.
 */
public final class Queries {
    private Queries() {}

    @Transactional(TxType.MANDATORY)
    public static <T> NativeQuery<T> select(Class<T> row, String sql, @Nullable Object... values) {
        return bind(Panache.getSession().createNativeQuery(sql, row), values);
    }

    @Transactional(TxType.MANDATORY)
    public static <T> SelectionQuery<T> hql(Class<T> row, String hql, @Nullable Object... values) {
        return bind(Panache.getSession().createSelectionQuery(hql, row), values);
    }

    public static boolean exists(String sql, @Nullable Object... values) {
        return select(Boolean.class, "select exists (" + sql + ")", values).getSingleResult();
    }

    /** Returns the number of rows that the statement changed. */
    @Transactional(TxType.MANDATORY)
    public static int update(String sql, @Nullable Object... values) {
        return bind(Panache.getSession().createNativeMutationQuery(sql), values).executeUpdate();
    }

    private static <Q extends CommonQueryContract> Q bind(Q query, @Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            query.setParameter(i + 1, values[i]);
        }
        return query;
    }
}
