package dev.umpire.campus.grade;

import static java.util.Objects.requireNonNull;

import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.platform.ServiceFailure;
import dev.umpire.campus.platform.Services;
import dev.umpire.platform.Sql;
import dev.umpire.platform.jobs.Job;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Sends the scores that are due to one LMS, one at a time. Its key is the platform's id. */
@Singleton
@Job.Queued(name = "lms-send", urgency = Job.Urgency.REQUEST_WAITS)
final class ScoreSender implements Job {
    private record Score(
            String userId,
            @Nullable BigDecimal scoreGiven,
            @Nullable BigDecimal scoreMaximum,
            String activityProgress,
            String gradingProgress,
            String timestamp,
            @Nullable Submitted submission) {}

    private record Submitted(String submittedAt) {}

    private record Due(
            long columnId,
            String subject,
            String url,
            @Nullable BigDecimal score,
            BigDecimal maximum,
            @Nullable Instant workedAt,
            long version,
            int failures,
            @Nullable Instant stamp) {
        static Due read(ResultSet row) throws SQLException {
            return new Due(
                    row.getLong("column_id"),
                    row.getString("subject"),
                    row.getString("url"),
                    row.getBigDecimal("score"),
                    row.getBigDecimal("maximum"),
                    Sql.instant(row, "worked_at"),
                    row.getLong("version"),
                    row.getInt("failures"),
                    Sql.instant(row, "stamp"));
        }
    }

    private static final Services.Service SCORES =
            new Services.Service(Lti.SCORE_SCOPE, "application/vnd.ims.lis.v1.score+json");

    /** Always with milliseconds and an offset in digits, as both LMSs' examples have it. */
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private static final int BATCH = 25;
    private static final int FAILURES_BEFORE_PAUSE = 5;
    private static final Duration PAUSE = Duration.ofSeconds(5);

    /** A refused score is tried this often, which takes about a week. That covers an assignment that is published later. */
    private static final int MOST_REFUSALS = 36;

    /** A dropped student's score waits until they are back. */
    private static final String DUE = """
             from lms_scores s join lms_columns c on c.id = s.column_id join lms_links l on l.course_id = s.course_id
            join lms_members who on (who.course_id, who.subject) = (s.course_id, s.subject)
            join members m on (m.course_id, m.account_id) = (who.course_id, who.account_id) and m.seat = 'STUDENT'
            where s.due_at <= ?""";

    private final Services services;
    private final Columns columns;
    private final InstantSource clock;

    ScoreSender(Services services, Columns columns, InstantSource clock) {
        this.services = services;
        this.columns = columns;
        this.clock = clock;
    }

    /** Lists the keys of the platforms that have something due, and are not paused. */
    List<String> due() {
        Instant now = clock.instant();
        return Sql.read(
                "select id from lti_platforms where coalesce(paused_until <= ?, true) and id in (select l.platform_id"
                        + DUE
                        + " union select platform_id from lms_columns join lms_links using (course_id) where due_at <= ?)",
                row -> row.getString(1),
                now,
                now,
                now);
    }

    @Override
    public boolean isObsolete(String key) {
        return Platform.find(Long.parseLong(key)).isEmpty();
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        Platform platform = Platform.withId(Long.parseLong(key));
        columns.findDue(platform);
        // Those that have never failed go first, so that one broken course holds up no other.
        List<Due> batch = Sql.read(
                "select s.*, c.url" + DUE + " and l.platform_id = ? order by s.failures, s.due_at limit ?",
                Due::read,
                clock.instant(),
                platform.id(),
                BATCH);
        int failuresInARow = 0;
        for (Due due : batch) {
            Optional<ServiceFailure.Kind> failed = send(platform, due);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            failuresInARow = failed.equals(Optional.of(ServiceFailure.Kind.PASSING)) ? failuresInARow + 1 : 0;
            if (failuresInARow == FAILURES_BEFORE_PAUSE) {
                services.pause(platform, PAUSE);
                return Optional.empty();
            }
            if (failed.equals(Optional.of(ServiceFailure.Kind.BUSY))) {
                return Optional.empty();
            }
        }
        return batch.isEmpty() ? Optional.empty() : Optional.of(Duration.ZERO);
    }

    private Optional<ServiceFailure.Kind> send(Platform platform, Due due) {
        // Moodle counts in whole seconds, and refuses a timestamp that is not after the last.
        Instant stamp = due.stamp() == null
                ? clock.instant()
                : ObjectUtils.max(
                        clock.instant(),
                        due.stamp().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1));
        // The grade may have changed since the batch was read, or may be frozen by now.
        String claim = "update lms_scores set stamp = ? where column_id = ? and subject = ? and version = ?";
        if (Sql.executeAnywhere(claim, stamp, due.columnId(), due.subject(), due.version()) == 0) {
            return Optional.empty();
        }
        try {
            services.call(platform, SCORES, scoresUrl(due.url()), scoreOf(due, stamp));
            record(due, null, null);
            Sql.executeAnywhere(
                    "update lms_scores set sent_score = ?::numeric, sent_at = ? where column_id = ? and subject = ?",
                    due.score(),
                    clock.instant(),
                    due.columnId(),
                    due.subject());
            return Optional.empty();
        } catch (ServiceFailure failure) {
            record(due, failure, nextTry(failure.kind(), due.failures()));
            return Optional.of(failure.kind());
        }
    }

    /** The address of a line item may have a query, which stays at the end. */
    private static String scoresUrl(String lineItem) {
        return lineItem.replaceFirst("/?(\\?.*)?$", "/scores$1");
    }

    /** Without the time of the work, Canvas would take a rejudge for a late submission. A score without a number erases the grade. */
    private static Score scoreOf(Due due, Instant stamp) {
        boolean graded = due.score() != null;
        Instant workedAt = graded ? due.workedAt() : null;
        return new Score(
                due.subject(),
                graded ? plain(requireNonNull(due.score())) : null,
                graded ? plain(due.maximum()) : null,
                workedAt == null ? "Initialized" : "Completed",
                graded ? "FullyGraded" : "NotReady",
                TIMESTAMP.format(stamp),
                workedAt == null ? null : new Submitted(TIMESTAMP.format(workedAt)));
    }

    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(number.toPlainString());
    }

    private @Nullable Instant nextTry(ServiceFailure.Kind kind, int failures) {
        long doubling = 1L << Math.min(failures, 10);
        return switch (kind) {
            case BUSY -> clock.instant();
            case PASSING -> clock.instant().plusSeconds(Math.min(doubling, 30));
            case REFUSED ->
                failures >= MOST_REFUSALS ? null : clock.instant().plusSeconds(Math.min(30 * doubling, 6 * 3600));
        };
    }

    /** If the grade has changed during the call, the new one stays due. */
    private static void record(Due due, @Nullable ServiceFailure failure, @Nullable Instant nextTry) {
        Sql.executeAnywhere(
                "update lms_scores set due_at = ?::timestamptz, failure = ?, failures = ? where column_id = ? and subject = ? and version = ?",
                nextTry,
                failure == null ? null : failure.sentence(),
                failure == null ? 0 : due.failures() + (failure.kind() == ServiceFailure.Kind.BUSY ? 0 : 1),
                due.columnId(),
                due.subject(),
                due.version());
    }
}
