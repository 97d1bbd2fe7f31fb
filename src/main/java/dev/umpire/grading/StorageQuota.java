package dev.umpire.grading;

import dev.umpire.platform.Environment;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.PartOutline;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.sql.ResultSet;

/**
 * Counts what is stored for good on an account's behalf: its submissions, and the cases that it was given. Call it in
 * the transaction that stores them, which a refusal rolls back.
 */
@Singleton
final class StorageQuota {
    private record CaseSize(long input, long answer) {}

    private static final String ADD = """
            insert into stored_bytes as used (account_id, bytes) values (?, ?)
            on conflict (account_id) do update set bytes = used.bytes + excluded.bytes
            returning bytes""";

    private final long limit;

    StorageQuota(Environment environment) {
        this.limit = GradingSettings.from(environment).storageLimit();
    }

    /** Refuses with 413 a submission that does not fit. */
    void chargeSubmission(long accountId, long bytes) {
        if (add(accountId, bytes) > limit) {
            throw full("With this one your stored inputs and submissions", "No try was used.");
        }
    }

    /** Refuses with 413 unless the case fits and leaves room for a right output, which its attempt is wasted without. */
    void chargeCase(long accountId, PartOutline part, long caseId) {
        CaseSize size = Panache.getSession()
                .createSelectionQuery("select c.input.size, c.answer.size from Case c where c.id = ?1", CaseSize.class)
                .setParameter(1, caseId)
                .getSingleResult();
        if (add(accountId, cost(part, size.input()) + cost(part, size.answer())) + size.answer() > limit) {
            throw full("With another input your stored inputs and submissions", "No attempt was used.");
        }
    }

    /** All attempts at a part with a fixed input share one copy of a large file. */
    private static long cost(PartOutline part, long bytes) {
        return part.inputs() == PartOutline.Inputs.FIXED && bytes > ContentStore.MOST_BYTES_IN_ROW ? 0 : bytes;
    }

    /** Gives the new total. By JDBC, since Hibernate plans a native query anew each time. */
    private static long add(long accountId, long bytes) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement add = connection.prepareStatement(ADD)) {
                add.setLong(1, accountId);
                add.setLong(2, bytes);
                try (ResultSet total = add.executeQuery()) {
                    total.next();
                    return total.getLong(1);
                }
            }
        });
    }

    private Refusal full(String what, String cost) {
        return Refusal.tooLarge(what + " would pass the limit of " + Refusal.size(limit) + ". " + cost
                + " Ask an admin to raise the limit.");
    }
}
