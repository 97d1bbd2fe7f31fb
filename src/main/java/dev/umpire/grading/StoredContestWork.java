package dev.umpire.grading;

import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestWork;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;

/** Answers a contest's questions about the work that is stored for it. */
@Singleton
final class StoredContestWork implements ContestWork {
    @Override
    public boolean existsIn(long contestId) {
        return Queries.exists("""
                select from attempts where contest_id = ?1
                union all select from submissions where contest_id = ?1
                union all select from rejudges where contest_id = ?1""", contestId);
    }

    @Override
    public long countWithheld(long contestId) {
        String sql = "select count(*) from submissions s where s.contest_id = ? and " + Contest.WITHHOLDS;
        return Sql.read(sql, row -> row.getLong(1), contestId).get(0);
    }

    @Override
    public boolean hasSubmissions(long contestId, long problemId) {
        return Queries.exists(
                "select from submissions where contest_id = ?1 and problem_id = ?2 and not by_staff",
                contestId,
                problemId);
    }
}
