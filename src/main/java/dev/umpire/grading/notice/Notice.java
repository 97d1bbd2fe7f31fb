package dev.umpire.grading.notice;

import dev.umpire.account.Caller;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.Immutable;

/** Tells a student of a change to their results that they did not make themselves. */
@Entity
@Immutable
@Table(name = "notices")
public class Notice extends PanacheEntityBase {
    /** A notice as its student sees it. */
    public record NoticeView(long id, String problem, String message, Instant createdAt) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long accountId;
    public long problemId;
    public String message;
    public Instant createdAt;

    /** Call it in a transaction. */
    public static void send(long accountId, long problemId, String message, Instant now) {
        Notice notice = new Notice();
        notice.accountId = accountId;
        notice.problemId = problemId;
        notice.message = message;
        notice.createdAt = now;
        notice.persist();
    }

    /** Newest first. */
    public static Page<NoticeView> list(Caller caller, Paging paging) {
        List<NoticeView> rows = Transactions.call(() -> getSession()
                .createSelectionQuery("""
                        select n.id, p.slug, n.message, n.createdAt from Notice n join Problem p on p.id = n.problemId
                        where n.accountId = ?1 and n.id < ?2 order by n.id desc""", NoticeView.class)
                .setParameter(1, caller.accountId())
                .setParameter(2, paging.cursorOr(Long.MAX_VALUE))
                .setMaxResults(paging.size() + 1)
                .list());
        return Page.of(rows, paging.size(), NoticeView::id);
    }
}
