package dev.umpire.testing.campus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests with an LMS or a provider. It removes them afterwards, so that no job of theirs meets a later test. */
public abstract class CampusTest extends BrowserTest {
    private final List<TestLms> platforms = new ArrayList<>();
    private TestProvider provider;

    @Inject
    Jobs jobs;

    protected Client admin;
    protected Classroom room;

    @BeforeEach
    protected void openCourse() {
        admin = signedIn(Role.ADMIN);
        room = classroom();
    }

    @AfterEach
    protected void leaveCampus() {
        for (TestLms lms : platforms) {
            admin.delete("lti/platforms/" + lms.name);
            lms.close();
        }
        if (provider != null) {
            provider.close();
        }
    }

    protected TestProvider provider() {
        if (provider == null) {
            provider = new TestProvider();
        }
        return provider;
    }

    protected PlainBrowser browser() {
        return new PlainBrowser(server);
    }

    protected TestLms unregistered(TestLms.Manner manner) {
        TestLms lms = new TestLms(manner, server);
        platforms.add(lms);
        return lms;
    }

    /** An LMS whose course is linked to {@link #room}. */
    protected TestLms linked(TestLms.Manner manner) {
        return unregistered(manner).register(admin).link(admin, room);
    }

    /** An LMS that offers no roster, so that only launches enrol. */
    protected TestLms linkedWithoutRoster(TestLms.Manner manner) {
        TestLms lms = linked(manner);
        lms.services.scopes.remove(LmsServices.NRPS);
        return lms;
    }

    /** Uses the first password link of a roster's import, as the staff who hold it could. */
    protected void setPasswordByLink(Reply imported) {
        String link = imported.json().at("/join_links/0/url").asText();
        anybody()
                .send(
                        "PUT",
                        "password-links/" + StringUtils.substringAfterLast(link, "/"),
                        Client.json("password", Client.PASSWORD))
                .expect(200);
    }

    protected List<String> roster(String field) {
        return room.instructor()
                .get(room.path() + "/roster?limit=1000")
                .expect(200)
                .each(field);
    }

    /** Waits for the LMS's jobs to bring something about, while the clock moves this far at each look. */
    protected void awaitJobs(Duration step, ThrowingRunnable assertion) {
        await().untilAsserted(() -> {
            clock.advance(step);
            sql("update jobs set execution_time = now() where task_name = 'lms-watch' and not picked returning 1");
            jobs.lookAgain();
            assertion.run();
        });
    }

    /** Waits until the watcher has looked twice, and so has seen all that happened before, and all that is due is done. */
    protected void settle() {
        String version = "select coalesce(max(version), 0) from jobs where task_name = 'lms-watch'";
        long before = Long.parseLong(sql(version).get(0));
        awaitJobs(
                Duration.ZERO,
                () -> assertThat(Long.parseLong(sql(version).get(0))).isGreaterThan(before + 4));
        await().until(() -> sql("select 1 from jobs where task_name in ('lms-send', 'lms-roster')")
                .isEmpty());
    }
}
