package dev.umpire.testing;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.Database;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** Gives the tests' one Quarkus a data folder and a private PostgreSQL, by the same code as {@code serve}. */
public class TestInstallation implements QuarkusTestResourceLifecycleManager {
    private Path folder;
    private Closeable claim;
    private Database database;

    @Override
    public Map<String, String> start() {
        folder = ServerProcess.newFolder();
        // With empty pools no program runs but those that a test asks for.
        Map.of(
                        "UMPIRE_DATA", folder.toString(),
                        "UMPIRE_DB_URL", "",
                        "UMPIRE_PROBLEMS", "problems",
                        "UMPIRE_POOL_SIZE", "0",
                        "UMPIRE_CHECK_SEEDS", "2",
                        "UMPIRE_ADMIN_PASSWORD", Client.PASSWORD,
                        "UMPIRE_REGISTRATION", "open",
                        "UMPIRE_RATE_LIMITS", "on",
                        "UMPIRE_TRUSTED_PROXIES", "127.0.0.0/8, ::1",
                        "UMPIRE_STORAGE_LIMIT_MIB", "70")
                .forEach(System::setProperty);
        // Tests hold a package's programs at gates, which are files of this machine.
        System.setProperty("UMPIRE_PROBLEMS_SANDBOX", "off");
        // A test that wants searches for counterexamples to start by themselves calls ServiceTest.searchUnasked.
        System.setProperty("UMPIRE_COUNTEREXAMPLES", "asked");
        DataFolder data = new DataFolder(folder);
        claim = data.claim();
        database = Database.open(Environment.system(), data);
        return Map.of("quarkus.datasource.jdbc.url", database.jdbcUrl());
    }

    @Override
    public void stop() {
        BrowserTest.closeChromium();
        database.close();
        try {
            claim.close();
            PathUtils.deleteDirectory(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
