package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.TestCase;
import dev.umpire.problemformat.TestData;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;
import org.postgresql.Driver;

@QuarkusTest
class SecretCasesTest extends ServiceTest {
    @Inject
    Problems problems;

    @Inject
    RevisionPrograms programs;

    @ConfigProperty(name = "quarkus.datasource.jdbc.url")
    String jdbcUrl;

    private List<String> secretInputs(SmallPackage problem) throws Exception {
        List<String> inputs = new ArrayList<>();
        for (TestCase secret : programs.taskOf(problems.published(publish(problem)))
                .cases()
                .cases()
                .filter(any -> any.name().startsWith(TestData.SECRET))
                .toList()) {
            inputs.add(Files.readString(secret.input()));
        }
        return inputs;
    }

    @Test
    void anUpgradeKeepsTheSeedsWhereAProgramWasSentAndNoOthers() throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("create database old_seeds");
        }
        String url = jdbcUrl.replace("/postgres?", "/old_seeds?");
        FluentConfiguration schema = Flyway.configure().dataSource(url, null, null);
        schema.target("7").load().migrate();
        try (Connection connection = new Driver().connect(url, new Properties());
                Statement statement = connection.createStatement()) {
            statement.execute("""
                    insert into accounts (id, username, name, role, created_at) values (1, 'ann', 'Ann', 'STUDENT', now());
                    insert into problems (id, slug) values (1, 'used'), (2, 'unused');
                    insert into revisions (problem_id, number, bundled, fingerprint, archive_size, title, statement,
                                           output_limit, code_limit, own_validator, created_at, status, modes)
                    select id, number, true, 'hash ' || number, 0, '', '', 1, 1, false, now(), 'PASSED', '{SOURCE}'
                    from problems, generate_series(1, 2) number order by number;
                    insert into attempts (account_id, problem_id, part, opened_at, solved, tries, tries_used, tries_held)
                    values (1, 1, '', now(), false, 1, 0, 0)""");

            schema.target("11").load().migrate();

            try (ResultSet secrets =
                    statement.executeQuery("select string_agg(case_secret, ', ' order by id) from problems")) {
                secrets.next();
                assertThat(secrets.getString(1)).matches("hash 1, [0-9a-f-]{36}");
            }
        }
    }

    @Test
    void theyDoNotFollowFromThePackageAndOutlastItsRevisions() throws Exception {
        SmallPackage problem = smallPackage();
        List<String> inputs = secretInputs(problem);

        assertThat(inputs).hasSize(5).doesNotContainAnyElementsOf(secretInputs(smallPackage()));
        assertThat(secretInputs(problem.reference("cat; true"))).isEqualTo(inputs);
    }
}
