package dev.umpire.cli.admin;

import dev.umpire.account.AccountSettings;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.grading.GradingSettings;
import dev.umpire.platform.CannotStart;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.NodeRole;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.platform.http.PublicUrl;
import dev.umpire.platform.postgres.Database;
import dev.umpire.problem.ProblemSettings;
import dev.umpire.run.language.Languages;
import io.quarkus.runtime.Quarkus;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Checks the settings, gets a database, runs Quarkus on it, and takes all down in the reverse order. */
@Command(
        name = "serve",
        description = "Runs the server in the foreground, until Ctrl-C or SIGTERM.",
        footerHeading = "%nSettings, from the environment:%n",
        footer = {
            "  UMPIRE_HOST, UMPIRE_PORT   Where to listen (127.0.0.1, 8080).",
            "  UMPIRE_DATA                The folder for the private PostgreSQL and caches.",
            "  UMPIRE_DB_URL              An existing PostgreSQL to use instead.",
            "  UMPIRE_ROLE                all, web or worker (all).",
            "  UMPIRE_ADMIN_PASSWORD      The first password of admin (random).",
            "  UMPIRE_REGISTRATION        open or closed (open).",
            "The rest are in docs/operating/settings.md."
        })
public final class Serve implements Callable<Integer> {
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(60);

    @Option(
            names = "--reset-admin-password",
            description = "Give admin the password in UMPIRE_ADMIN_PASSWORD, or a random one, and revoke its tokens.")
    boolean resetAdminPassword;

    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean stopping;

    @Override
    public Integer call() throws IOException {
        // On a signal the JVM ends when its hooks have, and this thread still has PostgreSQL to stop.
        Runtime.getRuntime().addShutdownHook(new Thread(this::awaitStop));
        try {
            return serve(Environment.system());
        } catch (CannotStart e) {
            System.err.println("umpire: " + (stopping ? "Stopped before it was ready." : e.getMessage()));
            return e.isBadSetting() ? ExitCode.USAGE : ExitCode.SOFTWARE;
        } finally {
            stopped.countDown();
        }
    }

    private int serve(Environment environment) throws IOException {
        ListenAddress address = ListenAddress.from(environment);
        checkSettings(environment);
        DataFolder data = DataFolder.from(environment);
        try (Closeable claim = data.claim()) {
            address.requireFree();
            loadQuarkusMeanwhile();
            try (Database database = Database.open(environment, data)) {
                System.setProperty("quarkus.http.host", address.host());
                System.setProperty("quarkus.http.port", Integer.toString(address.port()));
                System.setProperty("quarkus.datasource.jdbc.url", database.jdbcUrl());
                System.setProperty(AccountSettings.RESET_ADMIN_PASSWORD, Boolean.toString(resetAdminPassword));
                return stopping ? ExitCode.OK : runQuarkus();
            }
        }
    }

    /** The first half of Quarkus' start needs no database, so it runs while PostgreSQL is unpacked and started. */
    private static void loadQuarkusMeanwhile() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Thread loading = new Thread(() -> {
            try {
                Class.forName("io.quarkus.runner.ApplicationImpl", true, loader);
            } catch (ClassNotFoundException e) {
                throw new AssertionError("Quarkus has renamed the class that it generates", e);
            }
        });
        loading.setDaemon(true);
        loading.start();
    }

    private int runQuarkus() {
        AtomicInteger exitCode = new AtomicInteger();
        Quarkus.run(ServerMain.class, (code, failure) -> {
            exitCode.set(code);
            if (failure != null && !stopping) {
                failure.printStackTrace();
                System.err.println(
                        "umpire: The server could not start: " + ExceptionUtils.getRootCauseMessage(failure));
            }
        });
        return exitCode.get();
    }

    /** Reads all settings early, so that a bad one gives a one-line message and not a stack trace later. */
    private static void checkSettings(Environment environment) {
        NodeRole.from(environment);
        RateLimits.areEnabled(environment);
        ClientAddresses.trustedProxies(environment);
        PublicUrl.from(environment);
        AccountSettings.from(environment);
        OidcSettings.from(environment);
        ProblemSettings.from(environment);
        Languages.all();
        GradingSettings.from(environment);
    }

    private void awaitStop() {
        stopping = true;
        try {
            stopped.await(LONGEST_SHUTDOWN.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
