package dev.umpire.problem;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Slugs;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.Optional;

/** What a problem is called: the title of its published revision, or else of the newest that has passed. */
public final class ProblemTitle {
    /** An expression on a problem {@code p}, which is null before a revision has passed. */
    static final String OF_P = """
            (select r.title from Revision r where r.id = coalesce(p.publishedRevisionId,
                (select max(n.id) from Revision n where n.problemId = p.id and n.status = PASSED)))""";

    private ProblemTitle() {}

    /** Returns the title without checking any permission. */
    @Transactional(TxType.MANDATORY)
    public static Optional<String> of(String slug) {
        return Slugs.isValid(slug)
                ? Queries.hql(String.class, "select " + OF_P + " from Problem p where p.slug = ?1", slug)
                        .uniqueResultOptional()
                : Optional.empty();
    }
}
