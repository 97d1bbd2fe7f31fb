package dev.umpire.course;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A link by which anybody with an account enrols. Revoking it deletes the row. */
@Entity
@Table(name = "join_links")
public class JoinLink extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long courseId;
    public String code;

    /** Of those who use it; empty for none. */
    public String section;

    public Instant expiresAt;
}
