package dev.umpire.grading.notice;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ProblemLost;
import dev.umpire.course.GradeChanged;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.revision.ScoringFaultFound;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Stores and lists notices. They are written in the transaction of the change that they tell of. */
@Singleton
public record Notices(InstantSource clock) {
    /** A notice as its reader sees it. */
    public record NoticeView(long id, String problem, String message, Instant createdAt) {}

    public static void send(List<Notice> notices, Instant at) {
        Sql.executeForEach(
                "insert into notices (account_id, problem_id, message, created_at) values (?, ?, ?, ?)",
                notices.stream()
                        .map(notice -> Sql.row(notice.accountId(), notice.problemId(), notice.message(), at))
                        .toList());
    }

    /** A notice about a grade tells a result, so a student who has any that is withheld there gets none. */
    void gradeChanged(@Observes GradeChanged event) {
        Long contestId = event.subject().contestId();
        String sql = "select distinct participant_id from submissions s where contest_id = ? and " + Contest.WITHHOLDS;
        Set<Long> withheld = contestId == null || event.affected().stream().allMatch(one -> one.notice() == null)
                ? Set.of()
                : Set.copyOf(Sql.list(sql, row -> row.getLong(1), contestId));
        send(
                event.affected().stream()
                        .filter(one -> !withheld.contains(one.participantId()))
                        .flatMap(one -> Stream.ofNullable(one.notice())
                                .map(told -> new Notice(one.participantId(), told.problemId(), told.message())))
                        .toList(),
                clock.instant());
    }

    void problemLost(@Observes ProblemLost loss) {
        send(Notice.toAll(loss.instructorIds(), loss.problemId(), loss.message()), clock.instant());
    }

    void scoringFaultFound(@Observes ScoringFaultFound fault) {
        send(Notice.toAll(fault.ownerIds(), fault.problemId(), fault.warning()), clock.instant());
    }

    /** Newest first. */
    public static Page<NoticeView> list(Caller caller, Paging paging) {
        List<NoticeView> rows = Transactions.call(() -> Sql.list(
                """
                select n.id, p.slug, n.message, n.created_at from notices n join problems p on p.id = n.problem_id
                where n.account_id = ? and n.id < ? order by n.id desc limit ?""",
                row -> new NoticeView(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        requireNonNull(Sql.instant(row, "created_at"))),
                caller.accountId(),
                paging.cursorOr(Long.MAX_VALUE),
                paging.size() + 1));
        return Page.of(rows, paging.size(), NoticeView::id);
    }
}
