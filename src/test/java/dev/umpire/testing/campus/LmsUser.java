package dev.umpire.testing.campus;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Somebody in a {@link TestLms}. A text is null when the LMS does not give it. */
public record LmsUser(
        String id, List<String> roles, String name, String email, String login, String studentId, String section) {
    public static final String ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership";

    private static final AtomicInteger MADE = new AtomicInteger();

    public static LmsUser student() {
        int number = 10_000 + MADE.incrementAndGet();
        String login = "lms" + number;
        return new LmsUser(
                "u" + number,
                List.of(ROLE + "#Learner"),
                "Student " + number,
                login + "@example.edu",
                login,
                "S" + number,
                "Lab 1");
    }

    public static LmsUser instructor() {
        return student().as(ROLE + "#Instructor");
    }

    public static LmsUser assistant() {
        return student().as(ROLE + "#Instructor", ROLE + "/Instructor#TeachingAssistant");
    }

    public LmsUser as(String... others) {
        return new LmsUser(id, List.of(others), name, email, login, studentId, section);
    }

    public LmsUser with(String otherName, String otherEmail) {
        return new LmsUser(id, roles, otherName, otherEmail, login, studentId, section);
    }

    /** As under Canvas's default privacy level. */
    public LmsUser anonymous() {
        return new LmsUser(id, roles, null, null, null, null, null);
    }
}
