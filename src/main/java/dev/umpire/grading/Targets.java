package dev.umpire.grading;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Target} of an attempt, in one query. */
@Singleton
public final class Targets {
    private record Row(
            String part, long caseRevisionId, @Nullable Long publishedRevisionId, Content answer) {}

    private final Problems problems;

    Targets(Problems problems) {
        this.problems = problems;
    }

    /** Refuses with 404 unless the attempt belongs to the account. */
    public Target of(long accountId, long attemptId) {
        Row row = Transactions.call(() -> Panache.getSession()
                        .createSelectionQuery("""
                                select a.part, c.revisionId, p.publishedRevisionId, c.answer
                                from Attempt a join Case c on c.id = a.caseId join Problem p on p.id = a.problemId
                                where a.id = ?1 and a.accountId = ?2""", Row.class)
                        .setParameter(1, attemptId)
                        .setParameter(2, accountId)
                        .uniqueResultOptional())
                .orElseThrow(() -> Access.noAttempt(attemptId));
        Outline published = problems.outline(requireNonNullElse(row.publishedRevisionId(), row.caseRevisionId()));
        Outline judging = published.part(row.part()).isPresent() ? published : problems.outline(row.caseRevisionId());
        return new Target(
                attemptId,
                judging,
                judging.part(row.part()).orElseThrow(),
                judging.revisionId() == row.caseRevisionId() ? row.answer() : null);
    }
}
