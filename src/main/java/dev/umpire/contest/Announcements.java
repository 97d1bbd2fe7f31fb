package dev.umpire.contest;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Posts and lists announcements. A student sees those from before anybody's start at once, and the others with the problems. */
@Singleton
public record Announcements(Contests contests, ContestSeats seats, InstantSource clock) {
    public record AnnouncementRequest(@Nullable String text) {}

    public record AnnouncementView(long id, String text, String author, Instant createdAt) {}

    private static final int LONGEST = 10_000;
    private static final int MOST_SHOWN = 200;

    public AnnouncementView post(Caller caller, String slug, AnnouncementRequest request) {
        return contests.change(caller, slug, Seat.ASSISTANT, "make an announcement", contest -> {
            Announcement announcement = new Announcement();
            announcement.contestId = contest.id;
            announcement.authorId = caller.accountId();
            announcement.text = Fields.lines("text", Fields.required("text", request.text()), LONGEST);
            announcement.createdAt = clock.instant();
            announcement.persist();
            return view(announcement);
        });
    }

    /** Newest first. */
    public Page<AnnouncementView> list(Caller caller, String slug, Paging paging) {
        Admissions.Claim claim = seats.named(Optional.of(caller), slug, false);
        if (claim.seat() == Seat.OUTSIDER) {
            throw Contest.absent(slug);
        }
        String query = """
                select a.id, a.text, u.name, a.created_at from announcements a join accounts u on u.id = a.author_id
                where contest_id = ? and a.id < ? and (? or a.created_at not between ? and ?) order by a.id desc limit ?""";
        List<AnnouncementView> rows = Sql.read(
                query,
                row -> new AnnouncementView(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        requireNonNull(Sql.instant(row, "created_at"))),
                claim.contest().id,
                paging.cursorOr(Long.MAX_VALUE),
                claim.seat().isStaff() || claim.participation().hearsTheRoom(caller, clock.instant()),
                claim.rules().bounds().firstStart(),
                claim.rules().bounds().lastClose(),
                paging.size() + 1);
        return Page.of(rows, paging.size(), AnnouncementView::id);
    }

    /** Returns the newest announcements for a page. An outsider gets none. */
    public List<AnnouncementView> latest(Optional<Caller> caller, ContestView contest) {
        return contest.role() == Seat.OUTSIDER
                ? List.of()
                : list(caller.orElseThrow(), contest.slug(), Paging.of(MOST_SHOWN, null))
                        .items();
    }

    public void withdraw(Caller caller, String slug, long id) {
        if (contests.change(
                        caller,
                        slug,
                        Seat.ASSISTANT,
                        "withdraw an announcement",
                        contest -> Announcement.delete("contestId = ?1 and id = ?2", contest.id, id))
                == 0) {
            throw Refusal.notFound(slug + " has no announcement " + id + ".");
        }
    }

    private static AnnouncementView view(Announcement announcement) {
        return new AnnouncementView(
                announcement.id,
                announcement.text,
                Account.<Account>findById(announcement.authorId).name,
                announcement.createdAt);
    }
}
