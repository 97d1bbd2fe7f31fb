package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;

/** A program that has been sent, as its student's script holds it. */
public record HeldProgram(Client student, String id) {
    /** Right for a {@link SmallPackage}. */
    public static final String ECHO = "print(input())\n";

    /** With the Content-Type that curl gives a raw body. */
    public static Reply offer(Client student, String slug, String query, byte[] source) {
        return student.send(
                "POST",
                "problems/" + slug + "/programs?" + query,
                BodyPublishers.ofByteArray(source),
                "Content-Type",
                "application/x-www-form-urlencoded");
    }

    public static HeldProgram send(Client student, String slug, String language, byte[] source) {
        Sandboxes.require(language);
        return new HeldProgram(
                student,
                offer(student, slug, "language=" + language, source).expect(202).field("id"));
    }

    public static HeldProgram send(Client student, String slug, String language, String source) {
        return send(student, slug, language, source.getBytes(UTF_8));
    }

    public static HeldProgram python(Client student, String slug, String source) {
        return send(student, slug, "python3", source);
    }

    public String path() {
        return "submissions/" + id;
    }

    public Reply judged() {
        return await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                // Ever more slowly: under a clock that stands still, the limit on requests is never refilled.
                .pollInterval((count, last) -> Duration.ofMillis(Math.min(25L * count, 1000)))
                .until(
                        () -> student.get(path()).expect(200),
                        reply -> reply.field("status").equals("judged"));
    }

    /** Null unless it is queued. */
    public Integer queuePosition() {
        JsonNode position = student.get(path() + "/cases").expect(200).json().required("queue_position");
        return position.isNull() ? null : position.asInt();
    }

    /** Such as "TLE 30". */
    public String result() {
        Reply judged = judged();
        return judged.field("verdict") + " " + judged.field("score");
    }

    /** Asks for its counterexample, and waits until the search has ended. */
    public Reply counterexample() {
        return student.counterexample(id);
    }

    /** Once it is judged. */
    public Reply cases(Client viewer) {
        judged();
        return viewer.get(path() + "/cases").expect(200);
    }
}
