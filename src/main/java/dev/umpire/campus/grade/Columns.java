package dev.umpire.campus.grade;

import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.platform.ServiceFailure;
import dev.umpire.campus.platform.Services;
import dev.umpire.contest.ContestOutline;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.SafeUrls;
import dev.umpire.scoring.time.Period;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ties contests to the columns of an LMS's gradebook, which LTI calls line items. */
@Singleton
public final class Columns {
    /** A line item, as the LMS takes and gives it. Ours have the contest's slug as their {@code resourceId}. */
    public record LineItem(
            @Nullable String id,
            @Nullable String label,
            @Nullable BigDecimal scoreMaximum,
            @Nullable String resourceId,
            @Nullable String tag,
            @Nullable String startDateTime,
            @Nullable String endDateTime) {
        public static LineItem of(ContestOutline contest) {
            Period period = contest.round().period();
            return new LineItem(
                    null,
                    contest.title(),
                    contest.fullScore(),
                    contest.slug(),
                    "umpire",
                    period.start().toString(),
                    period.deadline().toString());
        }
    }

    private record Sought(
            long id,
            long courseId,
            long contestId,
            @Nullable Instant until) {}

    /** After choosing an assignment, an instructor has this long to save it in the LMS. Its first launch finds it later too. */
    private static final Duration SEEK_FOR = Duration.ofHours(1);

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(20);
    private static final Duration AFTER_REFUSAL = Duration.ofHours(1);

    private static final String LIST = "application/vnd.ims.lis.v2.lineitemcontainer+json";
    private static final Services.Service MAKING =
            new Services.Service(Lti.LINE_ITEM_SCOPE, "application/vnd.ims.lis.v2.lineitem+json");

    private final Services services;
    private final ContestOutlines outlines;
    private final InstantSource clock;

    Columns(Services services, ContestOutlines outlines, InstantSource clock) {
        this.services = services;
        this.outlines = outlines;
        this.clock = clock;
    }

    /** Sends a contest's grades to the column at this address from now on. */
    @Transactional(TxType.MANDATORY)
    public static void bind(long courseId, long contestId, String url) {
        String known = "select 1 from lms_columns where course_id = ? and contest_id = ? and url = ?";
        if (Sql.list(known, row -> true, courseId, contestId, url).isEmpty()) {
            Sql.execute(
                    "insert into lms_columns (course_id, contest_id, url) values (?, ?, ?)"
                            + " on conflict (course_id, url) do update set contest_id = excluded.contest_id",
                    courseId,
                    contestId,
                    url);
            Sql.execute(
                    "delete from lms_columns where course_id = ? and contest_id = ? and url is null",
                    courseId,
                    contestId);
        }
    }

    /** Looks for the column that the LMS is about to make for a link. */
    @Transactional(TxType.MANDATORY)
    public void expect(CourseLink link, long contestId) {
        if (link.lineItemsUrl != null) {
            seek(link, contestId, clock.instant().plus(SEEK_FOR));
        }
    }

    /** Has a column made for a contest, unless it has one. Returns false if the LMS does not let us make any. */
    @Transactional(TxType.MANDATORY)
    public boolean ensure(CourseLink link, long contestId) {
        boolean possible = link.addsColumns();
        String settled = "select from lms_columns where course_id = ?1 and contest_id = ?2 and seek_until is null";
        if (possible && !Queries.exists(settled, link.courseId, contestId)) {
            seek(link, contestId, null);
        }
        return possible;
    }

    private void seek(CourseLink link, long contestId, @Nullable Instant until) {
        Sql.execute(
                "insert into lms_columns (course_id, contest_id, seek_until, due_at) values (?, ?, ?::timestamptz, ?)"
                        + " on conflict (course_id, contest_id) where url is null"
                        + " do update set seek_until = excluded.seek_until, due_at = excluded.due_at",
                link.courseId,
                contestId,
                until,
                clock.instant());
    }

    /** Finds or makes the columns that are due in one LMS. */
    void findDue(Platform platform) {
        List<Sought> due = Sql.read(
                "select c.id, course_id, contest_id, seek_until from lms_columns c join lms_links using (course_id)"
                        + " where platform_id = ? and url is null and due_at <= ?",
                row -> new Sought(row.getLong(1), row.getLong(2), row.getLong(3), Sql.instant(row, "seek_until")),
                platform.id(),
                clock.instant());
        for (Sought sought : due) {
            try {
                List<String> urls = find(platform, sought);
                Transactions.run(() -> {
                    boolean over = sought.until() == null || clock.instant().isAfter(sought.until());
                    // Staff may have stopped the search, or unlinked the course, meanwhile.
                    if (postpone(sought, BETWEEN_LOOKS, null)) {
                        urls.forEach(url -> bind(sought.courseId(), sought.contestId(), url));
                        Sql.execute("delete from lms_columns where id = ? and ?", sought.id(), over);
                    }
                });
            } catch (ServiceFailure failure) {
                postpone(
                        sought,
                        failure.kind() == ServiceFailure.Kind.REFUSED ? AFTER_REFUSAL : Duration.ofSeconds(3),
                        failure.sentence());
            }
        }
    }

    private boolean postpone(Sought sought, Duration time, @Nullable String failure) {
        String sql = "update lms_columns set due_at = ?, failure = ? where id = ?";
        return Sql.executeAnywhere(sql, clock.instant().plus(time), failure, sought.id()) > 0;
    }

    /** Reads the list before it makes a column, so that trying again after a lost answer makes no second one. */
    private List<String> find(Platform platform, Sought sought) throws ServiceFailure {
        Optional<CourseLink> link = Transactions.call(() -> CourseLink.of(sought.courseId()));
        Optional<ContestOutline> contest = Transactions.call(() -> outlines.in(sought.courseId())).stream()
                .filter(outline -> outline.id() == sought.contestId())
                .findFirst();
        String list = link.map(found -> found.lineItemsUrl).orElse(null);
        if (list == null || contest.isEmpty()) {
            return List.of();
        }
        Services.Service listing = new Services.Service(
                link.orElseThrow().makesLineItems ? Lti.LINE_ITEM_SCOPE : Lti.LINE_ITEM_READ_SCOPE, LIST);
        List<LineItem> found = services.pages(platform, listing, list, LineItem[].class).stream()
                .flatMap(Stream::of)
                .filter(item -> item != null && contest.get().slug().equals(item.resourceId()))
                .toList();
        if (found.isEmpty() && sought.until() == null) {
            if (contest.get().fullScore().signum() == 0) {
                throw new ServiceFailure(ServiceFailure.Kind.REFUSED, "The assignment is worth no points.");
            }
            found = List.of(
                    Services.read(services.call(platform, MAKING, list, LineItem.of(contest.get())), LineItem.class));
        }
        return found.stream()
                .flatMap(item -> SafeUrls.parse(String.valueOf(item.id())).stream())
                .map(URI::toString)
                .toList();
    }
}
