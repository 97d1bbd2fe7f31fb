package dev.umpire.problem.pool;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.PartOutline;
import dev.umpire.problemformat.testdata.TestCase;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The cases that have been made and not yet given out. */
@Singleton
public final class CasePool {
    private record Count(long revisionId, String part, long cases) {}

    private static final int DISCARDED_AT_ONCE = 100;

    /** The seed of a case that was not generated. */
    private static final long ORIGINAL = 0;

    private final ContentStore contents;

    CasePool(ContentStore contents) {
        this.contents = contents;
    }

    /** Takes a case and gives its id. Call it in the transaction that stores its attempt: a rollback puts it back. */
    public Optional<Long> take(PartOutline part) {
        return part.inputs() == PartOutline.Inputs.FIXED ? copyOriginal(part.pool()) : take(part.pool());
    }

    /** Copies share the original's chunks, which are never deleted. The seed only has to differ. */
    private static Optional<Long> copyOriginal(PoolId pool) {
        return Panache.getSession()
                .createNativeQuery("""
                        insert into cases (revision_id, part, seed, pooled, input_size, input_bytes, input_chunks,
                                           answer_size, answer_bytes, answer_chunks)
                        select revision_id, part, nextval(pg_get_serial_sequence('cases', 'id')), false, input_size,
                               input_bytes, input_chunks, answer_size, answer_bytes, answer_chunks
                        from cases where revision_id = ?1 and part = ?2 and seed = ?3
                        returning id""", Long.class)
                .setParameter(1, pool.revisionId())
                .setParameter(2, pool.part())
                .setParameter(3, ORIGINAL)
                .uniqueResultOptional();
    }

    /** By JDBC, since Hibernate plans a native query anew each time, and a whole contest comes here at once. */
    private static Optional<Long> take(PoolId pool) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement take = connection.prepareStatement("""
                    update cases set pooled = false
                    where id = (select id from cases where pooled and (revision_id, part) = (?, ?)
                                order by id limit 1 for update skip locked)
                    returning id""")) {
                take.setLong(1, pool.revisionId());
                take.setString(2, pool.part());
                try (ResultSet taken = take.executeQuery()) {
                    return taken.next() ? Optional.of(taken.getLong(1)) : Optional.empty();
                }
            }
        });
    }

    /** Stores the one case of a part with a fixed input, of which every attempt gets a copy. */
    public void addOriginal(PoolId pool, TestCase files) {
        add(pool, ORIGINAL, files, null);
    }

    void add(PoolId pool, long seed, TestCase files, @Nullable String opening) {
        Transactions.call(() -> {
            Case made = new Case();
            made.revisionId = pool.revisionId();
            made.part = pool.part();
            made.seed = seed;
            made.opening = opening;
            made.pooled = seed != ORIGINAL;
            made.input = contents.store(Files.newInputStream(files.input()));
            made.answer = contents.store(Files.newInputStream(files.answer()));
            made.persistAndFlush();
            Panache.getSession().detach(made);
            return made;
        });
    }

    public long size(PoolId pool) {
        return Transactions.call(
                () -> Case.count("pooled and revisionId = ?1 and part = ?2", pool.revisionId(), pool.part()));
    }

    /** Leaves out the pools that are empty. */
    Map<PoolId, Long> sizes() {
        return Transactions.call(() -> Panache.getSession()
                        .createSelectionQuery(
                                "select c.revisionId, c.part, count(*) from Case c where c.pooled"
                                        + " group by c.revisionId, c.part",
                                Count.class)
                        .list())
                .stream()
                .collect(Collectors.toMap(count -> new PoolId(count.revisionId(), count.part()), Count::cases));
    }

    /** Deletes some of a pool's cases, and never one that is being taken. */
    void discardSome(PoolId pool) {
        Transactions.run(() -> {
            for (int i = 0; i < DISCARDED_AT_ONCE; i++) {
                Optional<Case> taken = take(pool).map(id -> Case.<Case>findById(id));
                if (taken.isEmpty()) {
                    return;
                }
                contents.delete(taken.get().input);
                contents.delete(taken.get().answer);
                taken.get().delete();
                Panache.flush();
                Panache.getSession().clear();
            }
        });
    }
}
