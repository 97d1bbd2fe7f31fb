package dev.umpire.contest;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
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
public record Announcements(Contests contests, InstantSource clock) {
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
        return contests.read(caller, slug, Seat.STUDENT, "", contest -> {
            Instant now = clock.instant();
            String query = "contestId = ?1 and id < ?2 order by id desc";
            List<Announcement> rows = Announcement.<Announcement>find(
                            query, contest.id, paging.cursorOr(Long.MAX_VALUE))
                    .range(0, paging.size())
                    .list();
            if (!rows.isEmpty()
                    && !contest.seatOf(caller).isStaff()
                    && !Participation.of(contest, caller.accountId()).hearsTheRoom(caller, now)) {
                ContestRules.Bounds bounds = contest.bounds();
                rows = Announcement.<Announcement>find(
                                "(createdAt < ?3 or createdAt > ?4) and " + query,
                                contest.id,
                                paging.cursorOr(Long.MAX_VALUE),
                                bounds.firstStart(),
                                bounds.lastClose())
                        .range(0, paging.size())
                        .list();
            }
            return Page.of(rows, paging.size(), announcement -> announcement.id).map(Announcements::view);
        });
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
