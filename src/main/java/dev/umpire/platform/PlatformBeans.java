package dev.umpire.platform;

import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;

/** Offers the platform's plain classes for injection. */
final class PlatformBeans {
    /** Ticks in microseconds, as PostgreSQL does, so that an instant is the same after it has been stored. */
    @Produces
    @Singleton
    @DefaultBean
    InstantSource clock() {
        return () -> Instant.now().truncatedTo(ChronoUnit.MICROS);
    }

    @Produces
    @Singleton
    Environment environment() {
        return Environment.system();
    }

    @Produces
    @Singleton
    DataFolder dataFolder(Environment environment) {
        return DataFolder.from(environment);
    }
}
