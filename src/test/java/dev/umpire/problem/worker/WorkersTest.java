package dev.umpire.problem.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What one node tells of its own languages. {@code MixedWorkersIT} has several nodes. */
@QuarkusTest
class WorkersTest extends ServiceTest {
    private String version;

    @BeforeEach
    void awaitTheSelfTestOfC() {
        Sandboxes.require("c");
        version = Shell.run(Map.of(), "cc", "-dumpfullversion").exited(0).strip();
        await().until(() -> anybody().get("languages").expect(200).each("code").contains("c"));
    }

    @Test
    void anybodyMayListTheLanguagesWithTheirVersions() {
        assertThat(anybody().get("languages").json().required("items"))
                .extracting(JsonNode::toString)
                .contains("{\"code\":\"c\",\"name\":\"C\",\"version\":\"" + version + "\",\"endings\":[\".c\"]}");
    }

    @Test
    void adminsSeeEachWorkerWithItsLanguages() {
        Client admin = signedIn(Role.ADMIN);

        JsonNode workers = admin.get("status").expect(200).json().required("workers");

        assertThat(workers.findValuesAsText("data_folder"))
                .containsExactly(data.root().toString());
        assertThat(workers.findValuesAsText("up")).containsExactly("true");
        assertThat(workers.findValuesAsText("version")).contains(version);
        assertThat(Surfer.signIn(admin).get("/admin/server").expect(200).text())
                .contains(data.root().toString(), "Passed", version);
    }

    @Test
    void aSilentWorkersLanguageIsOfferedUntilTheWorkerIsForgotten() {
        sql("""
                insert into workers (id, host, data_folder, seen_at, languages)
                values (gen_random_uuid(), '<b>far</b>', '/data', now() - interval '1 minute',
                        '[{"code": "c", "version": "0.1"}]') returning id""");
        try {
            await().until(() -> anybody().get("languages").each("version").contains("0.1 or " + version));
            assertThat(Surfer.signIn(signedIn(Role.ADMIN)).get("/admin/server").text())
                    .contains("&lt;b&gt;far", "Not reporting");
        } finally {
            sql("update workers set seen_at = now() - interval '6 minutes' where data_folder = '/data' returning id");
        }

        await().untilAsserted(
                        () -> assertThat(anybody().get("languages").text()).doesNotContain("0.1 or "));
    }
}
