package dev.umpire.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** An account's one-time link to set its password, known only by its digest. Using it deletes the row. */
@Entity
@Table(name = "password_links")
public class PasswordLink extends PanacheEntityBase {
    @Id
    public long accountId;

    public String digest;
    public Instant expiresAt;
}
