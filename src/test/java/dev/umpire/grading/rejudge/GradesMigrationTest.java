package dev.umpire.grading.rejudge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The eighth migration, on rows of the schema before it. */
@QuarkusTest
class GradesMigrationTest extends ServiceTest {
    /** A rejudge made a WA an AC under revision 2. Revision 3 renames the part, and only the second contest follows it. */
    private static final String ROWS = """
            insert into accounts (id, username, name, role, created_at) values (1, 'ann', 'Ann', 'STUDENT', now());
            insert into problems (id, slug) values (1, 'echo');
            insert into revisions (id, problem_id, number, bundled, fingerprint, archive_size, title, statement,
                                   output_limit, code_limit, own_validator, created_at)
                select n, 1, n, true, '', 0, '', '', 1, 1, false, now() from generate_series(1, 3) n;
            insert into parts (revision_id, position, name, points, tries, validator_flags)
                select n, 0, case n when 3 then 'all' else 'main' end, 100, 1, '{}' from generate_series(1, 3) n;
            update problems set published_revision_id = 3;
            insert into contests (id, slug, title, creator_id, time_zone, starts_at, ends_at, scoring, penalty_minutes,
                                  attempts, modes, feedback, drills, require_source, leaderboard)
                select n, 'hw' || n, '', 1, 'UTC', now(), now(), 'POINTS', 0, 1, '{}', 'HINTS', true, false, 'STAFF'
                from generate_series(1, 2) n;
            insert into contest_problems values (1, 0, 1, true, 2), (2, 0, 1, true, null);
            insert into attempts (id, account_id, problem_id, part, opened_at, solved, tries, tries_used, tries_held, contest_id)
                select n, 1, 1, 'main', now(), true, 1, 1, 0, n from generate_series(1, 2) n;
            insert into submissions (id, account_id, attempt_id, submitted_at, digest, content_size)
                select n, 1, n, now(), '', 0 from generate_series(1, 2) n;
            insert into judgements (id, submission_id, revision_id, is_current, verdict, score, judged_at)
                values (1, 1, 1, false, 'WA', 0, now()), (2, 1, 2, true, 'AC', 100, now()), (3, 2, 2, true, 'AC', 100, now());
            insert into rejudges values (1, 1, 2, 2, 'APPLIED', 1, now(), 1, now(), false, null);
            insert into proposals (rejudge_id, submission_id, before_id, verdict, score) values (1, 1, 1, 'AC', 100)""";

    private static void migrate(Statement statement, int version) throws IOException, SQLException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/db/migration"))) {
            statement.execute(Files.readString(
                    files.filter(file -> file.getFileName().toString().startsWith("V" + version + "__"))
                            .findFirst()
                            .orElseThrow()));
        }
    }

    private static List<String> column(Statement statement, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    @Test
    void anAppliedRejudgeKeepsItsNumbersAndAContestWithRenamedPartsIsLogged() throws IOException, SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("begin; create schema earlier; set local search_path = earlier");
            try {
                for (int version = 1; version < 8; version++) {
                    migrate(statement, version);
                }
                statement.execute(ROWS);
                migrate(statement, 8);
                assertThat(column(
                                statement,
                                "select concat_ws(' ', contest_id, points_before, points_after) from rejudged_points"))
                        .containsExactly("1 0.00 100.00");
                assertThat(column(statement, "select action || ' ' || contest from grade_log"))
                        .containsExactly("upgrade hw2");
            } finally {
                statement.execute("rollback");
            }
        }
    }
}
