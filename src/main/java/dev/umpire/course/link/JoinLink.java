package dev.umpire.course.link;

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

    /** The section that those who use the link are put in, or empty. */
    public String section;

    public Instant expiresAt;
}
