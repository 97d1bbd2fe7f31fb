package dev.umpire.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bearer token or a browser's session. Only its digest is stored, and revoking it deletes the row. */
@Entity
@Table(name = "tokens")
public class Token extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long accountId;
    public String digest;
    public Instant createdAt;

    /** The owner's name for the token, or null. */
    public @Nullable String label;

    /** The LMS whose launch it stems from, or null. */
    public @Nullable Long platformId;

    /** See {@link LaunchScope#courses}. */
    public List<Long> launchCourses = List.of();

    /** Null for a bearer token, which lasts until it is revoked. */
    public @Nullable Instant expiresAt;

    @Nullable
    LaunchScope launch() {
        return platformId == null ? null : new LaunchScope(platformId, launchCourses);
    }
}
