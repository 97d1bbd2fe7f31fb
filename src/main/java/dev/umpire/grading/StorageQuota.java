package dev.umpire.grading;

import dev.umpire.contest.Contest;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.pool.CaseSize;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts what is stored for good on an account's behalf: its submissions, and the cases that it was given. Charge them
 * in the transaction that stores them, which a refusal rolls back.
 */
@Singleton
public final class StorageQuota {
    /** An account has the whole limit for each of these, so that practice cannot take the room of an exam. */
    public enum Purpose {
        COURSEWORK("in courses"),
        /** Practice, and contests that anybody may enter. */
        OTHER("outside courses");

        private final String place;

        Purpose(String place) {
            this.place = place;
        }

        /** Call it in a transaction. The contest is null for practice. */
        public static Purpose of(@Nullable Long contestId) {
            return of(contestId != null && Contest.<Contest>findById(contestId).courseId != null);
        }

        public static Purpose of(boolean inCourse) {
            return inCourse ? COURSEWORK : OTHER;
        }
    }

    private static final String ADD = """
            insert into stored_bytes as used (account_id, bytes, course_bytes) values (?, ?, ?)
            on conflict (account_id) do update
            set bytes = used.bytes + excluded.bytes, course_bytes = used.course_bytes + excluded.course_bytes
            returning bytes, course_bytes""";

    private static final String READ = "select bytes, course_bytes from stored_bytes where account_id = ?";

    private final long limit;

    StorageQuota(Environment environment) {
        this.limit = GradingSettings.from(environment).storageLimit();
    }

    /** Refuses with 413 a submission that does not fit. */
    public void chargeSubmission(long accountId, Purpose purpose, long bytes) {
        if (add(accountId, purpose, bytes) > limit) {
            throw full("this one", purpose, "No try was used. ");
        }
    }

    /** Refuses with 413 unless the case fits and leaves room for a right output, which its attempt is wasted without. */
    public void chargeCase(long accountId, Purpose purpose, PartOutline part, long caseId) {
        CaseSize size = CaseSize.of(caseId);
        if (!leavesRoomForAnswer(add(accountId, purpose, cost(part, size)), size)) {
            throw full("another input", purpose, "No attempt was used. ");
        }
    }

    /** What the account has stored. Call it in a transaction. */
    public long used(long accountId, Purpose purpose) {
        return total(purpose, READ, accountId);
    }

    /** Why none of the parts' next inputs would be handed out; null when one would. Call it in a transaction. */
    public @Nullable Refusal inputObstacle(long used, Purpose purpose, List<PartOutline> parts) {
        boolean anyFits = parts.stream()
                .anyMatch(part -> CaseSize.ofNext(part.pool())
                        .map(size -> leavesRoomForAnswer(used + cost(part, size), size))
                        .orElse(used < limit));
        return anyFits ? null : full("another input", purpose, "");
    }

    /** Why no program would be stored; null while there is any room. */
    public @Nullable Refusal programObstacle(long used, Purpose purpose) {
        return used < limit ? null : full("another program", purpose, "");
    }

    private boolean leavesRoomForAnswer(long used, CaseSize size) {
        return used + size.answer() <= limit;
    }

    private static long cost(PartOutline part, CaseSize size) {
        return cost(part, size.input()) + cost(part, size.answer());
    }

    /** All attempts at a part with a fixed input share one copy of a large file. */
    private static long cost(PartOutline part, long bytes) {
        return part.inputs() == PartOutline.Inputs.FIXED && bytes > ContentStore.MOST_BYTES_IN_ROW ? 0 : bytes;
    }

    /** Gives the new total. */
    private static long add(long accountId, Purpose purpose, long bytes) {
        long courseBytes = purpose == Purpose.COURSEWORK ? bytes : 0;
        return total(purpose, ADD, accountId, bytes - courseBytes, courseBytes);
    }

    /** By JDBC, since Hibernate plans a native query anew each time. */
    private static long total(Purpose purpose, String sql, long... parameters) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (int i = 0; i < parameters.length; i++) {
                    statement.setLong(i + 1, parameters[i]);
                }
                try (ResultSet row = statement.executeQuery()) {
                    return row.next() ? row.getLong(purpose == Purpose.COURSEWORK ? "course_bytes" : "bytes") : 0L;
                }
            }
        });
    }

    private Refusal full(String addition, Purpose purpose, String cost) {
        return Refusal.tooLarge("With " + addition + " your stored inputs and submissions " + purpose.place
                + " would pass the limit of " + Refusal.size(limit) + ". " + cost + "Ask an admin to raise the limit.");
    }
}
