package dev.umpire.contest;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hibernate.annotations.Immutable;

/** Points and further attempts that one student has been given in one contest. A newer one replaces it. */
@Entity
@Immutable
@Table(name = "adjustments")
public class Adjustment extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long contestId;
    public long accountId;
    public BigDecimal points;

    /** The extra attempts for each part, which are also extra programs for each problem. */
    int attempts;

    String reason;
    public Instant givenAt;

    /** Returns all that were given in these contests, oldest first. */
    public static List<Adjustment> in(Collection<Long> contestIds) {
        return list("array_contains(?1, contestId) order by id", (Object) contestIds.toArray(Long[]::new));
    }

    /** Returns the extra attempts that hold now, by account. */
    static Map<Long, Integer> extrasIn(long contestId) {
        Map<Long, Integer> extras = new HashMap<>();
        Adjustment.<Adjustment>list("contestId = ?1 order by id", contestId)
                .forEach(given -> extras.put(given.accountId, given.attempts));
        return extras;
    }

    static Optional<Adjustment> current(long contestId, long accountId) {
        return find("contestId = ?1 and accountId = ?2 order by id desc", contestId, accountId)
                .firstResultOptional();
    }
}
