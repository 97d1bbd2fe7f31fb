package dev.umpire.grading.rejudge;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.account.Caller;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One rejudge of a problem. Change it only while it is locked. */
@Entity
@Table(name = "rejudges")
public class Rejudge extends PanacheEntityBase {
    /** A rejudge is open while it is running or ready. */
    public enum Status {
        RUNNING,
        READY,
        APPLIED,
        DISCARDED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long problemId;
    public long revisionId;

    /** The only contest that the rejudge covers. Null when it covers all contests and practice. */
    public @Nullable Long contestId;

    /** The problem's count of publications when the rejudge began. A later publication makes it out of date. */
    public int publication;

    @Enumerated(EnumType.STRING)
    public Status status;

    public long startedBy;
    public Instant startedAt;

    /** Null while the rejudge is open, as is {@link #endedAt}. */
    public @Nullable Long endedBy;

    public @Nullable Instant endedAt;

    /** Null unless the rejudge has been applied. */
    public @Nullable Boolean lowerNobody;

    static Rejudge lock(long id) {
        return findById(id, LockModeType.PESSIMISTIC_WRITE);
    }

    boolean overlaps(Rejudge other) {
        return contestId == null || other.contestId == null || contestId.equals(other.contestId);
    }

    void end(Status how, Caller caller, Instant now) {
        status = how;
        endedBy = caller.accountId();
        endedAt = now;
    }

    /** A rejudge is deleted with its problem. */
    static boolean isDeleted(long id) {
        return Transactions.call(() -> count("id", id)) == 0;
    }
}
