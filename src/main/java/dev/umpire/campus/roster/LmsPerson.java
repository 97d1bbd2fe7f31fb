package dev.umpire.campus.roster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.course.Seat;
import dev.umpire.course.rosterfile.RosterRow;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A person in an LMS's course, from a launch or its roster. A text is empty when the LMS does not give it.
 *
 * @param seat {@code OUTSIDER} for a role that has no seat here
 * @param sections null when the LMS does not say
 */
public record LmsPerson(
        String subject,
        Seat seat,
        String name,
        String email,
        String login,
        String studentId,
        @Nullable String sections) {
    private static final String ROLES = "http://purl.imsglobal.org/vocab/lis/v2/membership";
    private static final String TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser";

    public LmsPerson {
        name = Vouched.line(name);
        email = RosterRow.isEmail(Vouched.line(email)) ? Vouched.line(email) : "";
        login = Vouched.line(login);
        studentId = Vouched.line(studentId);
    }

    /** Only roles in the course count. Canvas's assistants also have the role Instructor, and its test student is nobody. */
    public static Seat seatOf(List<String> roles) {
        Predicate<String> has = role -> roles.contains(role) || roles.contains(ROLES + "#" + role);
        if (isTestUser(roles)) {
            return Seat.OUTSIDER;
        }
        if (has.test("TeachingAssistant")
                || roles.stream()
                        .anyMatch(role -> String.valueOf(role).startsWith(ROLES + "/Instructor#TeachingAssistant"))) {
            return Seat.ASSISTANT;
        }
        if (has.test("Instructor") || has.test("Administrator")) {
            return Seat.INSTRUCTOR;
        }
        return has.test("Learner") ? Seat.STUDENT : Seat.OUTSIDER;
    }

    public static boolean isTestUser(List<String> roles) {
        return roles.contains(TEST_USER);
    }

    public static String nameOf(@Nullable String whole, @Nullable String given, @Nullable String family) {
        return StringUtils.defaultIfBlank(whole, Vouched.line(given) + " " + Vouched.line(family));
    }

    /** Reads Canvas's list of sections, which is JSON inside a string. Another LMS leaves the variable as it is. */
    public static @Nullable String sectionsOf(@Nullable JsonNode custom) {
        if (custom == null || custom.isNull() || custom.asText().startsWith("$")) {
            return null;
        }
        JsonNode names = custom.isArray()
                ? custom
                : Lti.read(custom.asText(), JsonNode.class)
                        .filter(JsonNode::isArray)
                        .orElse(custom);
        return Vouched.line(
                names.isArray()
                        ? names.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "))
                        : names.asText());
    }

    LmsPerson inSections(@Nullable String given) {
        return new LmsPerson(subject, seat, name, email, login, studentId, given);
    }

    /** An LMS may have logins of its own, so only the email counts throughout the campus. */
    Vouched vouchedBy(Platform platform) {
        return new Vouched(platform.identityIssuer(), subject, platform.id(), name, List.of(email));
    }

    /** What the course's record takes over. What the LMS leaves out stays as it is. */
    RosterRow asRow() {
        return new RosterRow(
                0,
                null,
                StringUtils.stripToNull(login),
                name,
                StringUtils.stripToNull(email),
                StringUtils.stripToNull(studentId),
                sections,
                null);
    }
}
