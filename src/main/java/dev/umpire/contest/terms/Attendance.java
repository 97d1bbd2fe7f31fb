package dev.umpire.contest.terms;

import dev.umpire.scoring.time.Terms;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a request must know of one student in one contest besides the contest's cached rules. It is read with a statement
 * that the request runs anyway. So a class can start at once without each start outdating the cache.
 *
 * @param version that of the contest
 * @param section the text of the course's record; empty outside a course
 */
public record Attendance(long contestId, long version, String section, Terms.Sitting sitting) {

    /** SQL for an array of text, from the contest {@code k}, the member {@code m} and the sitting {@code t}. */
    public static final String ARRAY = """
            array[k.id::text, k.version::text, coalesce(m.section, ''), (extract(epoch from t.started_at) * 1e6)::bigint::text,
                  (extract(epoch from t.finished_at) * 1e6)::bigint::text, coalesce(t.extra_minutes, 0)::text]""";

    /** Reads a column that is an {@link #ARRAY}. */
    public static Attendance read(ResultSet row, String column) throws SQLException {
        return of((String[]) row.getArray(column).getArray());
    }

    /** Reads a column that is an array of such arrays, or null for none. */
    public static List<Attendance> readAll(ResultSet row, String column) throws SQLException {
        Array all = row.getArray(column);
        return all == null
                ? List.of()
                : Stream.of((String[][]) all.getArray()).map(Attendance::of).toList();
    }

    private static Attendance of(String[] array) {
        return new Attendance(
                Long.parseLong(array[0]),
                Long.parseLong(array[1]),
                array[2],
                new Terms.Sitting(instant(array[3]), instant(array[4]), Integer.parseInt(array[5])));
    }

    private static @Nullable Instant instant(@Nullable String micros) {
        return micros == null ? null : Instant.EPOCH.plus(Long.parseLong(micros), ChronoUnit.MICROS);
    }
}
