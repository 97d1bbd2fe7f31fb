package dev.umpire.platform.postgres;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import java.util.Optional;

/** A PostgreSQL that accepts connections. Closing it stops the server only if that is our own. */
public interface Database extends AutoCloseable {
    /** The oldest major version that the schema works on. */
    int OLDEST_VERSION = 14;

    /** Holds the user and the password, percent-encoded; never show it. */
    String jdbcUrl();

    @Override
    void close();

    static Database open(Environment environment, DataFolder data) {
        Optional<String> url = environment.text("UMPIRE_DB_URL");
        return url.isPresent() ? ExistingDatabase.connect(url.get()) : PrivateCluster.start(environment, data);
    }
}
