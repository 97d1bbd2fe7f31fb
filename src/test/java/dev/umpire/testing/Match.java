package dev.umpire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A contest as its instructor's script holds it. */
public record Match(Client instructor, String slug, Instant start, ObjectNode settings) {
    private static final AtomicInteger MADE = new AtomicInteger();
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Not yet sent: it starts now, lasts an hour and has points scoring. */
    public static Match draft(Client instructor, InstantSource clock, String... problems) {
        return new Match(instructor, "match" + MADE.incrementAndGet(), clock.instant(), JSON.createObjectNode())
                .with("title", "Week 1")
                .with("scoring", "points")
                .with("problems", List.of(problems))
                .atMinute("starts_at", 0)
                .atMinute("ends_at", 60);
    }

    public Match with(String field, Object value) {
        settings.set(field, JSON.valueToTree(value));
        return this;
    }

    public Match atMinute(String field, long minute) {
        return with(field, minute(minute).toString());
    }

    public Instant minute(long minute) {
        return start.plus(Duration.ofMinutes(minute));
    }

    public String path() {
        return "contests/" + slug;
    }

    public Reply send() {
        return instructor.send("PUT", path(), settings.toString());
    }

    public Match save() {
        Reply reply = send();
        assertThat(reply.status()).as(reply::text).isIn(200, 201);
        return this;
    }

    public Reply tryToOpen(Client student, String problem, String part) {
        return student.post("problems/" + problem + "/attempts?contest=" + slug + "&part=" + part, "");
    }

    /** The one that is open, or else a new one. */
    public HeldAttempt open(Client student, String problem, String part) {
        Reply reply = tryToOpen(student, problem, part);
        assertThat(reply.status()).as(reply::text).isIn(200, 201);
        return new HeldAttempt(student, reply.field("id"));
    }

    /** Of a {@link SmallPackage}, whose answer is its input. */
    public Reply solve(Client student, String problem, String part) {
        HeldAttempt attempt = open(student, problem, part);
        Reply reply = attempt.judged(attempt.input());
        assertThat(reply.field("verdict")).isEqualTo("AC");
        return reply;
    }

    public Reply fail(Client student, String problem, String part) {
        Reply reply = open(student, problem, part).judged("wrong" + MADE.incrementAndGet());
        assertThat(reply.field("verdict")).isEqualTo("WA");
        return reply;
    }

    public Reply grant(Client staff, String what, Client student, String body) {
        return staff.send("PUT", path() + "/" + what + "/" + student.username(), body);
    }

    public Reply board(Client viewer) {
        return viewer.get(path() + "/leaderboard").expect(200);
    }
}
