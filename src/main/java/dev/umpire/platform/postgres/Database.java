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

    /** Opens the database for a server, which must have claimed the data folder. */
    static Database open(Environment environment, DataFolder data) {
        return existing(environment).orElseGet(() -> PrivateCluster.start(environment, data));
    }

    /** Opens the database whether or not a server runs. It does not create a private cluster. */
    static Database openBesideServer(Environment environment, DataFolder data) {
        return existing(environment).orElseGet(() -> BorrowedCluster.share(environment, data));
    }

    /** Opens the database for exclusive use, and creates a private cluster if there is none. */
    static Database openWithoutServer(Environment environment, DataFolder data) {
        return existing(environment).orElseGet(() -> BorrowedCluster.take(environment, data));
    }

    private static Optional<Database> existing(Environment environment) {
        return environment.text("UMPIRE_DB_URL").map(ExistingDatabase::connect);
    }
}
