package dev.umpire.benchmark;

import dev.umpire.testing.Match;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** Gives a {@link Term}'s course 40 assignments that use every rule of a grading policy, and its students work in them. */
final class Syllabus {

    static final int ASSIGNMENTS = 40;

    private static final int DAY = 1440;

    /**
     * A student solves nine problems in ten, and one time in ten is up to three days late. One in twenty has an
     * accommodation, and in each assignment one in a hundred has an extension and another is excused.
     */
    private static final String SEED = """
            set session_replication_role = replica;
            select setseed(0.5);
            create temporary table done as
                select 2 * {first} + row_number() over () as id, m.account_id, k.id as contest, p.id as problem,
                       p.published_revision_id as revision, k.exam, k.starts_at,
                       case when k.exam then k.starts_at + interval '30 minutes'
                            when random() < 0.1 then k.ends_at + random() * interval '3 days'
                            else k.ends_at - random() * interval '2 days' end as at
                from contests k join contest_problems listed on listed.contest_id = k.id join problems p on p.id = listed.problem_id,
                     members m
                where k.slug <> 'final' and m.seat = 'STUDENT' and random() + 0 * (m.account_id + p.id) < 0.9 order by at;
            insert into submissions (id, account_id, attempt_id, submitted_at, digest, content_size, content_bytes,
                                     kind, participant_id, problem_id, contest_id, by_staff, part)
                select id, account_id, id, at, '1', 1, '7', 'OUTPUT', account_id, problem, contest, false, 'main' from done;
            insert into judgements (id, submission_id, revision_id, is_current, verdict, score, judged_at)
                select id, id, revision, true, 'AC', 100, at from done;
            insert into sittings (contest_id, account_id, started_at) select distinct contest, account_id, starts_at from done where exam;
            insert into accommodations select course_id, account_id, 1.5 from members where account_id % 20 = 0;
            insert into extensions (contest_id, account_id, ends_at, shortens, time_factor)
                select k.id, account_id, ends_at + interval '2 days', false, 1 from contests k, members
                where seat = 'STUDENT' and (account_id + k.id) % 100 = 0;
            insert into excusals select k.id, account_id from contests k, members
                where seat = 'STUDENT' and (account_id + k.id) % 100 = 50""";

    private Syllabus() {}

    static void addTo(Term term) throws SQLException {
        setSlipDays(term, 5);
        for (int n = 1; n < ASSIGNMENTS; n++) {
            String first = "task" + (2 * n % 20);
            Match match = term.room.contest(first, "task" + ((2 * n + 1) % 20)).with("points", Map.of(first, 15));
            long due = -3L * DAY * (ASSIGNMENTS - n + 2);
            match.atMinute("starts_at", due - 3 * DAY).atMinute("ends_at", due);
            match.with(
                    "sections",
                    List.of(Map.of(
                            "name", "Lab 7", "ends_at", match.minute(due + DAY).toString())));
            if (n % 13 == 0) {
                match.with("exam", true)
                        .with("duration_minutes", 90)
                        .with("category", "Exams")
                        .with("weight", n);
            } else {
                String unit = n % 2 == 0 ? "percent_per_day" : "percent_per_hour";
                match.with("category", n % 2 == 0 ? "Homework" : "Labs")
                        .with(
                                "late",
                                Map.of("until", match.minute(due + 3 * DAY).toString(), unit, 5, "grace_minutes", 10));
            }
            match.save();
        }
        term.seed(SEED.replace("{first}", "" + Term.FIRST_ID));
    }

    static String policy(int slipDays) {
        return """
                {"title": "Algorithms", "slip_days": %d, "categories": [{"name": "Homework", "weight": 30, "drop_lowest": 2},
                 {"name": "Labs", "weight": 20, "drop_lowest": 3}, {"name": "Exams", "weight": 50}]}""".formatted(slipDays);
    }

    static void setSlipDays(Term term, int days) {
        term.admin.send("PUT", term.room.path(), policy(days)).expect(200);
    }
}
