package dev.umpire.grading;

import dev.umpire.contest.Contest;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.pool.CaseSize;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the bytes that are stored on an account's behalf: its submissions, and the cases that it was given. They are
 * charged in the transaction that stores them, so a refusal rolls both back.
 */
@Singleton
public final class StorageQuota {
    /** An account has the whole limit for each of these, so that practice cannot take the room of an exam. */
    public enum Purpose {
        COURSEWORK("in courses", "course_bytes"),
        /** Practice, and contests that anybody may enter. */
        OTHER("outside courses", "bytes");

        private final String place;
        private final String column;

        Purpose(String place, String column) {
            this.place = place;
            this.column = column;
        }

        /** The contest is null for practice. */
        public static Purpose of(@Nullable Contest contest) {
            return contest != null && contest.courseId != null ? COURSEWORK : OTHER;
        }

        /** The column of {@code stored_bytes} that has the total. */
        public String column() {
            return column;
        }
    }

    private static final String CHARGE_ONE = chargeSql("(values (?, ?, ?)) as charge (account, purpose, size)");

    /** What each account was charged for the problem {@code ?1}, which for a case is its {@link #cost}. */
    private static final String REFUND = """
            with charged (account, contest, size) as (
                select account_id, contest_id, content_size + coalesce(source_size, 0) from submissions where problem_id = ?1
                union all
                select a.participant_id, a.contest_id, size
                from attempts a join cases c on c.id = a.case_id join parts p on (p.revision_id, p.name) = (c.revision_id, c.part),
                     unnest(array[c.input_size, c.answer_size]) size
                where a.problem_id = ?1 and (p.inputs <> 'FIXED' or size <= %d))
            update stored_bytes
            set bytes = greatest(0, bytes - refund.other), course_bytes = greatest(0, course_bytes - refund.coursework)
            from (select account, coalesce(sum(size) filter (where k.course_id is null), 0) as other,
                         coalesce(sum(size) filter (where k.course_id is not null), 0) as coursework
                  from charged left join contests k on k.id = contest group by account) refund
            where account_id = refund.account""".formatted(ContentStore.MOST_BYTES_IN_ROW);

    private final long limit;

    StorageQuota(Environment environment) {
        this.limit = GradingSettings.from(environment).storageLimit();
    }

    /**
     * SQL that adds to the accounts' totals and returns their rows.
     *
     * @param charges a table with the columns {@code account}, {@code purpose} and {@code size}, and one row per account
     */
    public static String chargeSql(String charges) {
        return """
                insert into stored_bytes as used (account_id, bytes, course_bytes)
                select account, size * (purpose = 'OTHER')::int, size * (purpose = 'COURSEWORK')::int
                from %s order by account
                on conflict (account_id) do update
                set bytes = used.bytes + excluded.bytes, course_bytes = used.course_bytes + excluded.course_bytes
                returning *""".formatted(charges);
    }

    /** Refuses with 413 the submission that has brought the account's total to {@code total}, if that is too much. */
    public void requireRoom(long total, Purpose purpose) {
        if (total > limit) {
            throw full("this one", purpose, "No try was used. ");
        }
    }

    /** Refuses with 413 unless the case fits and leaves room for a right output, without which its attempt is wasted. */
    public void chargeCase(long accountId, Purpose purpose, PartOutline part, CaseSize size) {
        if (!leavesRoomForAnswer(charge(accountId, purpose, cost(part, size)), size)) {
            throw full("another input", purpose, "No attempt was used. ");
        }
    }

    /** Gives the new total. */
    public long charge(long accountId, Purpose purpose, long bytes) {
        return Sql.list(CHARGE_ONE, row -> row.getLong(purpose.column), accountId, purpose, bytes)
                .get(0);
    }

    /** Gives back the room of the submissions and cases of a problem that is about to be deleted. */
    void refund(long problemId) {
        Queries.update(REFUND, problemId);
    }

    public long used(long accountId, Purpose purpose) {
        return Sql.list(
                        "select * from stored_bytes where account_id = ?",
                        row -> row.getLong(purpose.column),
                        accountId)
                .stream()
                .findFirst()
                .orElse(0L);
    }

    /** Says why no part's next input would be handed out. Null when one would. */
    public @Nullable Refusal inputObstacle(long used, Purpose purpose, List<PartOutline> parts) {
        boolean anyFits = parts.stream()
                .anyMatch(part -> CaseSize.ofNext(part.pool())
                        .map(size -> leavesRoomForAnswer(used + cost(part, size), size))
                        .orElse(used < limit));
        return anyFits ? null : full("another input", purpose, "");
    }

    /** Says why no program would be stored. Null while there is any room. */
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

    private Refusal full(String addition, Purpose purpose, String cost) {
        return Refusal.tooLarge("With " + addition + " your stored inputs and submissions " + purpose.place
                + " would pass the limit of " + Refusal.size(limit) + ". " + cost + "Ask an admin to raise the limit.");
    }
}
