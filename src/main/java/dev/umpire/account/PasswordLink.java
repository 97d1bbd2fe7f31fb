package dev.umpire.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A one-time link to set an account's password. Only its digest is stored, and using it deletes the row. */
@Entity
@Table(name = "password_links")
public class PasswordLink extends PanacheEntityBase {
    @Id
    public long accountId;

    public String digest;
    public Instant expiresAt;
}
