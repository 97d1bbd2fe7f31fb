package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.Optional;

/** An attempt, as its student's script holds it. */
public record HeldAttempt(Client student, String id) {
    public String path() {
        return "attempts/" + id;
    }

    public String input() {
        return student.get(path() + "/input").expect(200).text();
    }

    public String state() {
        return student.get(path()).expect(200).field("state");
    }

    public int triesLeft() {
        return Integer.parseInt(student.get(path()).expect(200).field("submissions_left"));
    }

    /** With the Content-Type that curl gives a raw body. */
    public Reply submit(String output) {
        return submit(output.getBytes(UTF_8), "Content-Type", "application/x-www-form-urlencoded");
    }

    public Reply submit(byte[] body, String... headers) {
        return student.send("POST", path() + "/submissions", BodyPublishers.ofByteArray(body), headers);
    }

    /** Submits, and follows a pending submission until it is judged. */
    public Reply judged(byte[] output) {
        Reply first = submit(output);
        if (first.status() != 202) {
            return first.expect(201);
        }
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> student.get("submissions/" + first.field("id")),
                        reply -> reply.field("status").equals("judged"));
    }

    public Reply judged(String output) {
        return judged(output.getBytes(UTF_8));
    }

    public String verdict(String output) {
        return judged(output).field("verdict");
    }

    public Optional<String> hintFor(String output) {
        Reply judged = judged(output);
        assertThat(judged.field("verdict")).isEqualTo("WA");
        return hintOf(judged);
    }

    /** Waits until it is no longer pending. */
    public Optional<String> hintOf(Reply submission) {
        Reply settled = await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .until(
                        () -> student.get("submissions/" + submission.field("id")),
                        reply -> reply.field("hint_pending").equals("false"));
        return Optional.ofNullable(settled.json().required("hint").textValue());
    }

    /** With an empty number for the next. */
    public Reply move(String number, String line) {
        return student.post(path() + "/moves?n=" + number, line);
    }
}
