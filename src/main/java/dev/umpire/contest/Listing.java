package dev.umpire.contest;

import dev.umpire.platform.Sql;
import dev.umpire.problem.Problem;
import dev.umpire.problem.revision.PublicationHistory;
import dev.umpire.scoring.time.Period;
import jakarta.persistence.Embeddable;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** One problem in one contest. */
@Embeddable
public class Listing {
    long problemId;

    /** Whether one of the problem's owners listed it. Only then does the contest show it while it is hidden. */
    boolean lent;

    /** The revision whose parts and points count in the contest. Null when the published one does. */
    @Nullable
    Long keptRevisionId;

    /** When another revision replaced the kept one. Null when none is kept. */
    @Nullable
    Instant keptAt;

    /** When a rejudge was last applied, or null. The contest's students may see the revision that it used. */
    @Nullable
    Instant rejudgedAt;

    /** What the problem is worth in the contest. Null when its package says. */
    @Nullable
    BigDecimal points;

    static Listing of(long problemId, boolean lent) {
        Listing listing = new Listing();
        listing.problemId = problemId;
        listing.lent = lent;
        return listing;
    }

    /** Reads which revision a row of {@code contest_problems} shows. */
    static Listing read(ResultSet row) throws SQLException {
        Listing listing = of(row.getLong("problem_id"), row.getBoolean("lent"));
        listing.keptRevisionId = row.getObject("kept_revision_id", Long.class);
        listing.keptAt = Sql.instant(row, "kept_at");
        listing.rejudgedAt = Sql.instant(row, "rejudged_at");
        return listing;
    }

    /** Returns the id of the hidden problem's last revision that students with this period are shown. */
    long lastShown(Period own) {
        return PublicationHistory.lastShown(problemId, shownUntil(own.closesAt()));
    }

    /** Students have also seen the kept revision, even if their deadline was later moved to before its publication. */
    Instant shownUntil(Instant close) {
        return ObjectUtils.max(close, rejudgedAt, keptAt == null ? null : keptAt.minus(1, ChronoUnit.MICROS));
    }

    Problem problem() {
        return Problem.findById(problemId);
    }

    String slug() {
        return problem().slug;
    }

    /** Whether the problem is hidden from the contest. {@link LostProblems#IS_LOST} asks the same of many rows in SQL. */
    boolean isLost() {
        return !lent && !problem().isPublic();
    }
}
