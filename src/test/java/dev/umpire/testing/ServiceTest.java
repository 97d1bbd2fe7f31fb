package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.umpire.account.Role;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.TestToolchains;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.BundledProblems;
import dev.umpire.problemformat.InvalidPackage;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.http.TestHTTPResource;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests that call the running service. They share one database, so each makes its own users and problems. */
@QuarkusTestResource(TestInstallation.class)
public abstract class ServiceTest {
    private static final AtomicInteger ACCOUNTS = new AtomicInteger();

    /** Of the lowest cost, so that hundreds of accounts can sign in quickly. */
    private static final String HASH = BCrypt.withDefaults().hashToString(4, Client.PASSWORD.toCharArray());

    static {
        // Quarkus loads these tests, and Awaitility with them, in a class loader of its own.
        WaitDefaults.apply();
    }

    @TestHTTPResource
    protected URI server;

    @Inject
    protected TestClock clock;

    @Inject
    protected DataFolder data;

    @Inject
    protected DataSource database;

    @Inject
    ContentStore contents;

    @Inject
    BundledProblems bundled;

    @Inject
    TestToolchains toolchains;

    /** Only the tests of problems and of the pages are about what becomes of an upload. The others just need a revision. */
    @BeforeEach
    protected void chooseWhereUploadsRun() {
        toolchains.confineUploads(getClass().getPackageName().matches("dev\\.umpire\\.(problem|web)(\\..*)?"));
    }

    /** Runs the programs of this test's uploads in the sandbox, as a real server does. */
    protected void confineUploads() {
        toolchains.confineUploads(true);
    }

    /** Lets this test's searches for counterexamples start by themselves, as a real server does. */
    protected void searchUnasked() {
        System.setProperty("UMPIRE_COUNTEREXAMPLES", "always");
    }

    @AfterEach
    protected void searchOnlyWhenAsked() {
        System.setProperty("UMPIRE_COUNTEREXAMPLES", "asked");
    }

    /** Gives a search ample time on a busy machine. One that uses it all still ends while a test waits. */
    @BeforeEach
    protected void letSearchesFinish() {
        System.setProperty("UMPIRE_SEARCH_SECONDS", "80");
    }

    /** Every publication retries every judge error, so those that earlier tests left behind would slow all later ones. */
    @BeforeEach
    protected void cancelRetriesOfEarlierTests() {
        for (String queue : List.of("jobs", "program_jobs")) {
            sql("delete from " + queue
                    + " where task_name like 'judge-%' and not picked and execution_time > now() returning 1");
        }
    }

    protected static String newUsername() {
        // Of one length, so that none is the beginning of another.
        return "user" + (10_000 + ACCOUNTS.incrementAndGet());
    }

    protected Client anybody() {
        return Client.anonymous(server);
    }

    protected Client student() {
        return signedIn(Role.STUDENT);
    }

    protected Client signedIn(Role role) {
        String name = newUsername();
        sql(
                "insert into accounts (username, name, role, password_hash, created_at) values (?, ?, ?, ?, now()) returning id",
                name,
                name,
                role.name(),
                HASH);
        return anybody().signIn(name, Client.PASSWORD);
    }

    protected SmallPackage smallPackage() {
        return new SmallPackage(data.root().resolve("packages"));
    }

    protected Classroom classroom() {
        return Classroom.open(signedIn(Role.INSTRUCTOR), clock);
    }

    protected Setter setter() {
        return new Setter(signedIn(Role.INSTRUCTOR), smallPackage());
    }

    /** Loads the package as a start of the server would, and gives its slug. */
    protected String publish(SmallPackage problem) {
        try {
            bundled.load(problem.folder());
            return problem.slug();
        } catch (InvalidPackage | IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Stores cases for the part "main" of a {@link #smallPackage}, which spares a crowd two processes for each. */
    protected void fillPool(String slug, int cases) {
        sql("""
                insert into cases (revision_id, part, seed, pooled, input_size, input_bytes, answer_size, answer_bytes)
                select published_revision_id, 'main', n, true, length(line), line, length(line), line
                from problems, generate_series(1, ?) n, convert_to(n || e'\\n', 'UTF8') line
                where slug = ? returning id""", cases, slug);
    }

    /** The first column of each row. */
    protected List<String> sql(String query, Object... values) {
        try (Connection connection = database.getConnection();
                PreparedStatement statement = connection.prepareStatement(query)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            List<String> column = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    column.add(rows.getString(1));
                }
            }
            return column;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** The stored answer to an attempt's input, which no route gives a student. */
    protected String answerTo(HeldAttempt attempt) {
        return QuarkusTransaction.requiringNew().call(() -> {
            Case given = Case.findById(Attempt.<Attempt>findById(Long.valueOf(attempt.id())).caseId);
            return IOUtils.toString(contents.open(given.answer), UTF_8);
        });
    }
}
