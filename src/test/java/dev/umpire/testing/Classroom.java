package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpRequest;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An instructor at work on one course, through the API. */
public record Classroom(Client instructor, String slug, InstantSource clock) {
    private static final AtomicInteger MADE = new AtomicInteger();

    public static Classroom open(Client instructor, InstantSource clock) {
        Classroom room = new Classroom(instructor, "course" + MADE.incrementAndGet(), clock);
        instructor
                .send("PUT", room.path(), Client.json("title", "Algorithms", "time_zone", "America/New_York"))
                .expect(201);
        return room;
    }

    public String path() {
        return "courses/" + slug;
    }

    /** Confirms every registered account that the file lists. */
    public Reply roster(String csv) {
        return roster("?confirm=*", csv.getBytes(UTF_8));
    }

    public Reply roster(String query, byte[] file) {
        return instructor.send("PUT", path() + "/roster" + query, HttpRequest.BodyPublishers.ofByteArray(file));
    }

    /** Makes these the only students. */
    public Classroom enrol(Client... students) {
        roster(Stream.of(students).map(Client::username).collect(Collectors.joining("\n", "username\n", "\n")))
                .expect(200);
        return this;
    }

    public Client assistant(Client account) {
        instructor.send("PUT", path() + "/staff/" + account.username(), "").expect(200);
        return account;
    }

    /** Not yet sent: it starts now, lasts an hour and has points scoring. */
    public Match contest(String... problems) {
        return Match.draft(instructor, clock, problems).with("course", slug);
    }

    /** Its lines, without a byte order mark. */
    public List<String> gradebook(String query) {
        return instructor
                .get(path() + "/gradebook" + query)
                .expect(200)
                .text()
                .replace("\uFEFF", "")
                .lines()
                .toList();
    }
}
