package dev.umpire.grading.replay;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contests;
import dev.umpire.course.Seat;
import dev.umpire.grading.Access;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Lets staff queue replays and read their results. */
@Singleton
public record Replays(Submissions submissions, Access access, Contests contests, Jobs jobs, ReplayJob job) {
    private static final String WITH_SOURCE = """
            from submissions s join accounts u on u.id = s.account_id join problems p on p.id = s.problem_id
                 left join judgements j on j.submission_id = s.id and j.is_current
                 left join replays r on r.submission_id = s.id
            where s.source_name is not null and\s""";

    private static final String ONE = "s.id = ?";
    private static final String IN_CONTEST = "s.contest_id = ? and not s.by_staff";

    public ReplayView get(Caller caller, long id) {
        Submission submission = submissions.stored(caller, id);
        if (!access.isStaff(caller, submission.placement)) {
            throw Refusal.forbidden("Only staff replay a program.");
        }
        submission.requireSource();
        return select(ONE, id).get(0);
    }

    /** Queues a replay of one submission, which replaces any earlier one. */
    public ReplayView start(Caller caller, long id) {
        queue(ONE, get(caller, id).submission());
        return get(caller, id);
    }

    /** Lists a contest's outputs that came with a program, oldest first. */
    public List<ReplayView> list(Caller caller, String contest) {
        return select(IN_CONTEST, contestId(caller, contest));
    }

    /** Queues a contest's programs that have not been replayed, or whose replay failed. */
    public List<ReplayView> startAll(Caller caller, String contest) {
        queue(IN_CONTEST + " and (r.submission_id is null or r.finding = 'FAILED')", contestId(caller, contest));
        return list(caller, contest);
    }

    private long contestId(Caller caller, String slug) {
        return contests.read(caller, slug, Seat.ASSISTANT, "replay its programs", contest -> contest.id);
    }

    private void queue(String condition, long id) {
        String batch = UUID.randomUUID().toString();
        Transactions.run(() -> {
            Sql.execute(
                    "insert into replays (submission_id, batch) select s.id, ? " + WITH_SOURCE + condition
                            + " order by s.id on conflict (submission_id) do update set batch = excluded.batch, finding = null, detail = null",
                    batch,
                    id);
            jobs.add(job, batch);
        });
        jobs.wake(job);
    }

    private static List<ReplayView> select(String condition, long id) {
        String columns = """
                select s.id, u.username, p.slug, s.part, j.verdict, s.source_name,
                       case when r.submission_id is null then 'none' else coalesce(lower(r.finding), 'pending') end, r.detail
                """;
        return Transactions.call(
                () -> Queries.select(ReplayView.class, columns + WITH_SOURCE + condition + " order by s.id", id)
                        .list());
    }
}
