package dev.umpire.grading.outage;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestRules;
import dev.umpire.contest.Contests;
import dev.umpire.course.Seat;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.uptime.Heartbeat;
import dev.umpire.platform.uptime.Outage;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Shows a contest's staff its outages, and whom they affected. */
@Singleton
public record OutageReports(Contests contests, Heartbeat heartbeat) {
    /** An outage and its effects on one contest. */
    public record OutageView(
            long id, Instant beganAt, Instant endedAt, List<ReturnedAttempt> attempts, List<NearDeadline> deadlines) {
        public Long seconds() {
            return Duration.between(beganAt, endedAt).toSeconds();
        }
    }

    /** An attempt that was refunded because its time window was running during the outage. */
    public record ReturnedAttempt(String username, long attempt, String problem, String title, String part) {}

    /** A student who had work left, with the deadline that they had then. */
    public record NearDeadline(String username, Instant deadline) {}

    private static final String OUTAGES = """
            select * from outages o
            where id < ?1 and (ended_at > ?2 and began_at <= ?3
                               or exists (select from outage_effects where contest_id = ?4 and outage_id = o.id))
            order by id desc""";

    private static final String ATTEMPTS = """
            select u.username, a.id, p.slug, r.title, a.part
            from outage_effects e join accounts u on u.id = e.account_id join attempts a on a.id = e.attempt_id
            join problems p on p.id = a.problem_id join cases c on c.id = a.case_id join revisions r on r.id = c.revision_id
            where e.contest_id = ?1 and e.outage_id = ?2 order by lower(u.username), a.id""";

    private static final String DEADLINES = """
            select u.username, e.deadline from outage_effects e join accounts u on u.id = e.account_id
            where e.contest_id = ?1 and e.outage_id = ?2 and e.deadline is not null order by lower(u.username)""";

    /**
     * Lists, newest first, the outages while the contest was open to anybody, and any others that affected its
     * students.
     */
    public Page<OutageView> list(Caller caller, String slug, Paging paging) {
        return read(caller, slug, contest -> {
            ContestRules.Bounds bounds = contest.bounds();
            List<Outage> rows = Queries.select(
                            Outage.class,
                            OUTAGES,
                            paging.cursorOr(Long.MAX_VALUE),
                            bounds.firstStart(),
                            bounds.lastClose(),
                            contest.id)
                    .setMaxResults(paging.size() + 1)
                    .list();
            return Page.of(rows, paging.size(), outage -> outage.id)
                    .map(outage -> new OutageView(
                            outage.id,
                            outage.beganAt,
                            outage.endedAt,
                            effects(ATTEMPTS, ReturnedAttempt.class, contest, outage),
                            effects(DEADLINES, NearDeadline.class, contest, outage)));
        });
    }

    /** Counts the contest's students who were affected by any outage. */
    public long affected(Caller caller, String slug) {
        String query = "select count(distinct account_id) from outage_effects where contest_id = ?";
        return read(caller, slug, contest -> Sql.list(query, row -> row.getLong(1), contest.id))
                .get(0);
    }

    private <T> T read(Caller caller, String slug, Function<Contest, T> work) {
        heartbeat.catchUp();
        return contests.read(caller, slug, Seat.ASSISTANT, "see a contest's outages", work);
    }

    private static <T> List<T> effects(String query, Class<T> type, Contest contest, Outage outage) {
        return Queries.select(type, query, contest.id, outage.id).list();
    }
}
