package dev.umpire.platform.http;

import static dev.umpire.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UnknownNamesTest extends ServiceTest {
    @Test
    void anUnknownFieldIsRefusedWithTheNearestName() {
        Match exam = classroom().contest("josephus").with("mode", List.of("source"));

        assertThat(exam.send().refusal(422)).contains("no field 'mode'", "Did you mean 'modes'?");
        exam.instructor().get(exam.path()).refusal(404);
    }

    @Test
    void aNestedFieldIsNamedByItsPath() {
        Match homework = classroom().contest("josephus");
        homework.with("late", Map.of("until", homework.minute(90).toString(), "percent_per_day", 5, "untill", 1));
        assertThat(homework.send().refusal(422)).contains("'late.untill'", "Did you mean 'late.until'?");

        homework.with("late", Map.of("until", homework.minute(90).toString(), "percent_per_day", 5, "slug", "a"));
        assertThat(homework.send().refusal(422)).contains("'late.slug'", "percent_per_day, percent_per_hour, until");

        Setter setter = setter();
        assertThat(setter.client()
                        .send("PUT", setter.path() + "/form", "{\"parts\": [{}, {\"windows\": \"60s\"}]}")
                        .refusal(422))
                .contains("'parts[1].windows'", "Did you mean 'parts[1].window'?");
    }

    @Test
    void aFieldOfTheAnswerIsNotSkippedWhereNothingIsSentBack() {
        String stranger = json("username", newUsername(), "password", Client.PASSWORD, "role", "admin");
        assertThat(anybody().post("users", stranger).refusal(422)).contains("no field 'role'");

        String change = json("current_password", Client.PASSWORD, "password", "another one", "username", "ada");
        assertThat(student().send("PUT", "me/password", change).refusal(422)).contains("no field 'username'");
    }

    @Test
    void whatAGetGaveCanBeSentBack() {
        Client student = student();
        Classroom room = classroom().enrol(student);
        Client staff = room.instructor();
        Match homework = room.contest("josephus");
        homework.with("late", Map.of("until", homework.minute(90).toString(), "percent_per_day", 5))
                .save();
        homework.grant(staff, "extensions", student, "{\"time_factor\": 1.5}").expect(200);
        homework.grant(staff, "adjustments", student, "{\"points\": 5, \"reason\": \"Found a typo\"}")
                .expect(200);

        for (String path : List.of(room.path(), homework.path())) {
            staff.send("PUT", path, staff.get(path).expect(200).text()).expect(200);
        }
        for (String list : List.of(
                room.path() + "/roster",
                room.path() + "/staff",
                homework.path() + "/extensions",
                homework.path() + "/adjustments")) {
            var item = staff.get(list).expect(200).json().at("/items/0");
            staff.send("PUT", list + "/" + item.required("username").asText(), item.toString())
                    .expect(200);
        }
        signedIn(Role.ADMIN)
                .send("PATCH", "users/" + student.username(), student.get("me").text())
                .expect(200);
    }

    @Test
    void anUnknownParameterOfAWriteIsRefused() {
        Client student = student();
        String problem = "problems/" + publish(smallPackage());

        assertThat(student.post(problem + "/attempts?contets=final", "").refusal(422))
                .contains("no parameter 'contets'", "Did you mean 'contest'?");
        assertThat(student.post(problem + "/programs?language=python3&contets=final", "print(1)")
                        .refusal(422))
                .contains("Did you mean 'contest'?");
        assertThat(student.delete("tokens/current?all=true").refusal(422)).contains("takes none");
        student.get(problem + "?utm_source=mail").expect(200);
        classroom()
                .roster(
                        "?dry_run=true&email_column=2",
                        "username,x\nann,a@example.edu\n".getBytes(StandardCharsets.UTF_8))
                .expect(200);
    }

    @Test
    void aBodyIsRefusedWhereNoneIsRead() {
        Client student = student();
        String attempts = "problems/" + publish(smallPackage()) + "/attempts";

        assertThat(student.post(attempts, json("contest", "final")).refusal(422))
                .contains("takes no body", "contest, part, revision");
        student.post(attempts, "{ }\n").expect(201);
    }

    @Test
    void anUnknownFieldBesideAnOutputIsRefused() {
        HeldAttempt attempt = student().open(publish(smallPackage()));
        String field = "--b\r\nContent-Disposition: form-data; name=%s\r\n\r\n1\r\n";
        String form = field.formatted("output") + field.formatted("sorce") + "--b--\r\n";

        assertThat(attempt.submit(
                                form.getBytes(StandardCharsets.UTF_8),
                                "Content-Type",
                                "multipart/form-data; boundary=b")
                        .refusal(422))
                .contains("Did you mean 'source'?");
    }
}
