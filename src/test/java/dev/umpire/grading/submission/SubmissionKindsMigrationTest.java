package dev.umpire.grading.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.OldSchema;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SubmissionKindsMigrationTest extends ServiceTest {
    /** Submission 1 is an output, 2 a game, 3 a program by a contest's staff, and 4 a pending program on a trial. */
    private static final String ROWS = """
            set search_path = stored;
            insert into accounts (id, username, name, role, created_at) values (7, 'ann', 'Ann', 'STUDENT', now());
            insert into problems (id, slug) values (5, 'echo');
            insert into revisions (id, problem_id, number, bundled, fingerprint, archive_size, title, statement,
                                   output_limit, code_limit, own_validator, created_at)
                values (9, 5, 1, true, '', 0, '', '', 1, 1, false, now());
            insert into contests (id, slug, title, creator_id, time_zone, starts_at, ends_at, scoring, penalty_minutes,
                                  attempts, modes, feedback, drills, require_source, leaderboard)
                values (8, 'hw', '', 7, 'UTC', now(), now(), 'POINTS', 0, 1, '{}', 'HINTS', true, false, 'STAFF');
            insert into cases (id, revision_id, part, seed, pooled, input_size, answer_size, opening)
                values (1, 9, 'small', 1, false, 0, 0, null), (2, 9, 'large', 2, false, 0, 0, 'Guess.');
            insert into attempts (id, part, case_id, contest_id, by_staff, trial_revision_id,
                                  account_id, problem_id, opened_at, solved, tries, tries_used, tries_held)
                select *, 7, 5, now(), false, 0, 0, 0
                from (values (1, 'small', 1, 8, false, null::int), (2, 'large', 2, null, false, null),
                             (3, '', null, 8, true, null), (4, '', null, null, false, 9)) listed;
            insert into submissions (id, account_id, attempt_id, submitted_at, digest, content_size, language)
                select n, 7, n, now(), '', 0, case when n > 2 then 'c' end from generate_series(1, 4) n;
            insert into judgements (id, submission_id, revision_id, is_current, verdict, score, judged_at, parts) values
                (1, 1, 9, true, 'AC', 30, now(), null),
                (3, 3, 9, true, 'TLE', 12.5, now(),
                 '[{"part":"small","verdict":"AC","score":12.5},{"part":"large","verdict":"TLE","score":0}]');
            insert into rejudges values (1, 5, 9, 1, 'READY', 7, now());
            insert into proposals (rejudge_id, submission_id, before_id, verdict, score, parts) values
                (1, 1, 1, 'WA', 0, null), (1, 3, 3, 'AC', 70, '[{"part":"all","verdict":"AC","score":70}]');
            reset search_path""";

    @Test
    void eachSubmissionGetsItsKindAndPlaceAndAProgramsPartsBecomeRows() throws SQLException {
        try (OldSchema old = new OldSchema(database, "7")) {
            old.execute(ROWS);
            old.migrate("14");
            assertThat(sql("""
                            select (kind, participant_id, problem_id, contest_id, trial_revision_id, by_staff, attempt_id, part)
                            from stored.submissions order by id"""))
                    .containsExactly(
                            "(OUTPUT,7,5,8,,f,1,small)",
                            "(GAME,7,5,,,f,2,large)",
                            "(PROGRAM,7,5,8,,t,,)",
                            "(PROGRAM,7,5,,9,f,,)");
            assertThat(sql("select (id, participant_id) from stored.attempts order by id"))
                    .containsExactly("(1,7)", "(2,7)");
            assertThat(sql("select r from stored.part_results r order by position"))
                    .containsExactly("(3,0,small,AC,12.5)", "(3,1,large,TLE,0)");
            assertThat(sql("select r from stored.proposed_parts r")).containsExactly("(1,3,0,all,AC,70)");
        }
    }
}
