package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.testing.OldSchema;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SecretCasesTest extends ServiceTest {
    @Inject
    Problems problems;

    @Inject
    ProgramTasks tasks;

    private List<String> secretInputs(SmallPackage problem) throws Exception {
        List<String> inputs = new ArrayList<>();
        for (TestCase secret : tasks.of(problems.published(publish(problem)))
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
        try (OldSchema old = new OldSchema(database, "7")) {
            old.execute("""
                    insert into stored.accounts (id, username, name, role, created_at) values (1, 'ann', 'Ann', 'STUDENT', now());
                    insert into stored.problems (id, slug) values (1, 'used'), (2, 'unused');
                    insert into stored.revisions (problem_id, number, bundled, fingerprint, archive_size, title, statement,
                                                  output_limit, code_limit, own_validator, created_at, status, modes)
                    select id, number, true, 'hash ' || number, 0, '', '', 1, 1, false, now(), 'PASSED', '{SOURCE}'
                    from stored.problems, generate_series(1, 2) number order by number;
                    insert into stored.attempts (account_id, problem_id, part, opened_at, solved, tries, tries_used, tries_held)
                    values (1, 1, '', now(), false, 1, 0, 0)""");

            old.migrate("11");

            assertThat(sql("select string_agg(case_secret, ', ' order by id) from stored.problems")
                            .get(0))
                    .matches("hash 1, [0-9a-f-]{36}");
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
