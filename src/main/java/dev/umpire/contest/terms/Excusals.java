package dev.umpire.contest.terms;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.Contests;
import dev.umpire.course.GradeChanged;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leaves an assignment out of a student's total. They may still work on it, and spend no slip days there. */
@Singleton
public record Excusals(Contests contests, Event<GradeChanged> changes) {

    /** The reason is null when none was given. */
    public record ExcusalView(String username, @Nullable String reason) {}

    public ExcusalView excuse(Caller caller, String slug, String username, ContestEditor.Reason why) {
        return contests.change(caller, slug, Seat.ASSISTANT, "excuse a student", contest -> {
            if (contest.courseId == null) {
                throw Refusal.wrongState(contest.title + " is in no course, so it has no total to be left out of.");
            }
            Account student = contest.student(username);
            String reason = GradeLog.reason(why.reason());
            Sql.execute("""
                    insert into excusals values (?, ?, ?)
                    on conflict (contest_id, account_id) do update set reason = excluded.reason""", contest.id, student.id, reason);
            log(caller, contest, student.id, "It is left out of the student's total.", reason);
            return new ExcusalView(student.username, reason);
        });
    }

    public void takeBack(Caller caller, String slug, String username, @Nullable String reason) {
        contests.change(caller, slug, Seat.ASSISTANT, "take an excusal back", contest -> {
            long student = Account.existing(username).id;
            if (Sql.execute("delete from excusals where contest_id = ? and account_id = ?", contest.id, student) == 0) {
                throw Refusal.notFound(username + " is not excused from " + slug + ".");
            }
            log(caller, contest, student, "It counts in the student's total again.", reason);
            return contest;
        });
    }

    private void log(Caller caller, Contest contest, long student, String detail, @Nullable String reason) {
        changes.fire(new GradeChanged(
                contest.logSubject(),
                caller,
                "excusal",
                reason,
                List.of(new GradeChanged.Affected(student, detail, null))));
    }

    public List<ExcusalView> list(Caller caller, String slug) {
        String sql = """
                select u.username, x.reason from excusals x join accounts u on u.id = x.account_id
                where x.contest_id = ? order by lower(u.username)""";
        return contests.read(
                caller,
                slug,
                Seat.ASSISTANT,
                "list excusals",
                contest -> Sql.list(sql, row -> new ExcusalView(row.getString(1), row.getString(2)), contest.id));
    }
}
