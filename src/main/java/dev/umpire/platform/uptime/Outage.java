package dev.umpire.platform.uptime;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

/** A time in which no node could take work. It is also the event that is fired in the transaction that stores it. */
@Entity
@Immutable
@Table(name = "outages")
public class Outage extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    /** The last heartbeat before it. */
    public Instant beganAt;

    public Instant endedAt;

    public Duration length() {
        return Duration.between(beganAt, endedAt);
    }
}
