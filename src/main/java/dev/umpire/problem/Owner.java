package dev.umpire.problem;

import dev.umpire.platform.Queries;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** Records that an account owns a problem. */
@Entity
@Table(name = "owners")
public class Owner extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long problemId;
    public long accountId;

    /** Call it while the problem is locked. */
    public static void add(long problemId, long accountId) {
        if (count("problemId = ?1 and accountId = ?2", problemId, accountId) == 0) {
            Owner owner = new Owner();
            owner.problemId = problemId;
            owner.accountId = accountId;
            owner.persist();
        }
    }

    public static boolean exists(long problemId) {
        return Queries.exists("select from owners where problem_id = ?1", problemId);
    }
}
