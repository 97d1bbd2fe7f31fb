package dev.umpire.problem.pool;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.PartOutline;
import dev.umpire.problemformat.testdata.TestCase;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The cases that have been made and not yet given out. */
@Singleton
public record CasePool(ContentStore contents) {
    /** A case that has left its pool. */
    public record Taken(long id, CaseSize size) {}

    private record Count(long revisionId, String part, long cases) {}

    private static final int DISCARDED_AT_ONCE = 100;

    /** The seed of a case that was not generated. */
    private static final long ORIGINAL = 0;

    private static final String TAKE_OLDEST = """
            update cases set pooled = false
            where id = (select id from cases where pooled and (revision_id, part) = (?, ?)
                        order by id limit 1 for update skip locked)""";

    /** Copies share the original's chunks, which are never deleted. The seed only has to differ. */
    private static final String COPY_ORIGINAL = """
            insert into cases (revision_id, part, seed, pooled, input_size, input_bytes, input_chunks,
                               answer_size, answer_bytes, answer_chunks)
            select revision_id, part, nextval(pg_get_serial_sequence('cases', 'id')), false, input_size,
                   input_bytes, input_chunks, answer_size, answer_bytes, answer_chunks
            from cases where revision_id = ? and part = ? and seed =\s""" + ORIGINAL;

    /** Takes a case, in the transaction that stores its attempt. A rollback puts it back. */
    public Optional<Taken> take(PartOutline part) {
        return take(part.inputs() == PartOutline.Inputs.FIXED ? COPY_ORIGINAL : TAKE_OLDEST, part.pool());
    }

    private static Optional<Taken> take(String statement, PoolId pool) {
        return Sql.list(
                        statement + " returning id, input_size, answer_size",
                        row -> new Taken(row.getLong(1), new CaseSize(row.getLong(2), row.getLong(3))),
                        pool.revisionId(),
                        pool.part())
                .stream()
                .findFirst();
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
        String query = "select c.revisionId, c.part, count(*) from Case c where c.pooled group by c.revisionId, c.part";
        return Transactions.call(() -> Queries.hql(Count.class, query).list()).stream()
                .collect(Collectors.toMap(count -> new PoolId(count.revisionId(), count.part()), Count::cases));
    }

    /** Deletes some of a pool's cases, and never one that is being taken. */
    void discardSome(PoolId pool) {
        Transactions.run(() -> {
            for (int i = 0; i < DISCARDED_AT_ONCE; i++) {
                Optional<Case> taken = take(TAKE_OLDEST, pool).map(one -> Case.<Case>findById(one.id()));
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
