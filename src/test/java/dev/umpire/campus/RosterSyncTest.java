package dev.umpire.campus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsAnswer;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.PlainBrowser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RosterSyncTest extends CampusTest {
    private TestLms lms;
    private List<LmsUser> students;

    /** Links an LMS with so many students, and waits for the reading that follows the first launch. */
    private void start(TestLms.Manner manner, int count) {
        lms = linked(manner);
        students =
                Stream.generate(() -> lms.enrol(LmsUser.student())).limit(count).toList();
        lms.launch(lms.claims(
                lms.enrol(LmsUser.instructor()), room.contest().save().slug(), lms.addColumn()));
        settle();
    }

    private Reply sync(String query) {
        clock.advance(Duration.ofSeconds(1));
        return room.instructor().post(room.path() + "/lms/roster" + query, "");
    }

    private static List<String> logins(List<LmsUser> users) {
        return users.stream().map(LmsUser::login).toList();
    }

    private static List<String> texts(Reply report, String field) {
        return report.expect(200)
                .json()
                .required(field)
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void theRosterIsReadWholeWithSectionsWhereGiven(TestLms.Manner manner) {
        start(manner, 55);

        assertThat(roster("username")).isEqualTo(logins(students));
        assertThat(roster("section")).containsOnly(manner == TestLms.Manner.CANVAS ? "Lab 1" : "null");
        assertThat(lms.launch(lms.claims(students.get(54))).username())
                .isEqualTo(students.get(54).login());
        assertThat(sync("").field("enrolled")).isEqualTo("0");
    }

    @Test
    void aDropKeepsTheWorkAndHappensByNight() {
        start(TestLms.Manner.MOODLE, 2);
        String problem = publish(smallPackage());
        Client leaving = lms.launch(lms.claims(students.get(0))).client();
        room.contest(problem).save().solve(leaving, problem, "main");
        LmsUser assistant = lms.enrol(LmsUser.assistant());
        lms.people.remove(students.get(0));
        settle();
        assertThat(roster("username")).hasSize(2);

        clock.advance(Duration.ofDays(1));
        settle();

        assertThat(roster("username")).containsExactly(students.get(1).login());
        leaving.get(room.path()).refusal(404);
        assertThat(room.instructor().get(room.path() + "/staff").each("username"))
                .contains(assistant.login());
        lms.enrol(students.get(0));
        lms.people.remove(assistant);
        assertThat(texts(sync(""), "dropped")).containsExactly(assistant.login());
        assertThat(leaving.get(room.path() + "/grades/" + leaving.username()).field("total"))
                .isEqualTo("100");
    }

    @Test
    void theLmsTakesNoSeatThatWasGivenHere() {
        Client guest = student();
        room.enrol(guest);
        Client helper = room.assistant(student());

        start(TestLms.Manner.MOODLE, 1);

        assertThat(texts(sync(""), "not_in_lms")).containsExactly(guest.username());
        guest.get(room.path()).expect(200);
        helper.get(room.path() + "/gradebook").expect(200);
    }

    @Test
    void aRegisteredStudentWhoReturnsHasTheirOldSeat() {
        start(TestLms.Manner.MOODLE, 1);
        Client registered = student();
        LmsUser user = lms.enrol(LmsUser.student());
        room.roster("username,email\n" + registered.username() + "," + user.email() + "\n")
                .expect(200);
        sync("").expect(200);
        lms.people.remove(user);
        assertThat(texts(sync(""), "dropped")).containsExactly(registered.username());

        lms.enrol(user.with(user.name(), "new-" + user.email()));
        sync("").expect(200);

        assertThat(roster("username")).containsExactlyInAnyOrder(students.get(0).login(), registered.username());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "other@example.edu"})
    void aStudentWhoWasTakenForAnotherStaysDroppedOnceTheirRecordIsRight(String email) {
        start(TestLms.Manner.MOODLE, 1);
        Client registered = student();
        LmsUser user = lms.enrol(LmsUser.student());
        String record = room.path() + "/roster/" + registered.username();
        room.roster("username,email\n" + registered.username() + "," + user.email() + "\n")
                .expect(200);
        sync("").expect(200);

        room.instructor().send("PUT", record, Client.json("email", email)).expect(200);
        room.instructor().delete(record);
        sync("").expect(200);

        assertThat(roster("username")).containsExactlyInAnyOrder(students.get(0).login(), user.login());
    }

    @Test
    void anAssistantWhoLinkedReturnsAsAStudentInTheAccountThatStayed() {
        start(TestLms.Manner.MOODLE, 1);
        LmsUser user = LmsUser.assistant();
        PlainBrowser browser = lms.launch(lms.claims(user));
        Client registered = student();
        browser.linkTo(registered).expect(200);
        assertThat(texts(sync(""), "dropped")).containsExactly(registered.username());

        lms.launch(lms.claims(user.as("Learner")));

        assertThat(registered.get(room.path()).field("role")).isEqualTo("student");
    }

    @Test
    void workFollowsALinkThatIsMadeWhileDropped() {
        start(TestLms.Manner.MOODLE, 2);
        String problem = publish(smallPackage());
        PlainBrowser browser = lms.launch(lms.claims(students.get(0)));
        room.contest(problem).save().solve(browser.client(), problem, "main");
        lms.people.remove(students.get(0));
        sync("").expect(200);
        Client registered = student();

        browser.linkTo(registered).expect(200);

        registered.get(room.path()).refusal(404);
        lms.enrol(students.get(0));
        sync("").expect(200);
        assertThat(registered
                        .get(room.path() + "/grades/" + registered.username())
                        .field("total"))
                .isEqualTo("100");
    }

    @Test
    void aStudentWhoIsAppointedHereLaunchesAsStaffAndStays() {
        start(TestLms.Manner.MOODLE, 2);
        LmsUser user = students.get(0);
        room.instructor()
                .send("PUT", room.path() + "/staff/" + user.login(), "")
                .expect(200);

        Client launched = lms.launch(lms.claims(user)).client();
        lms.launch(lms.claims(user.as(LmsUser.assistant().roles().toArray(String[]::new))));
        lms.people.remove(user);

        assertThat(texts(sync(""), "dropped")).isEmpty();
        assertThat(launched.get(room.path()).field("role")).isEqualTo("assistant");
    }

    @Test
    void anEmptyOrCutShortReplyDropsNobody() {
        start(TestLms.Manner.CANVAS, 60);
        List<UnaryOperator<LmsAnswer>> faults = List.of(
                whole -> new LmsAnswer(500, ""),
                whole -> new LmsAnswer(200, ""),
                whole -> new LmsAnswer(200, "{}"),
                whole -> new LmsAnswer(200, "<html>Sign in</html>"),
                whole -> new LmsAnswer(200, StringUtils.left(whole.body(), 500)),
                whole -> new LmsAnswer(200, whole.body().replace(lms.contextId, "another")),
                whole -> whole.linking(lms.origin() + "/members?page=1"));

        for (UnaryOperator<LmsAnswer> fault : faults) {
            lms.services.interference =
                    (request, usual) -> "page=1".equals(request.getQuery()) ? fault.apply(usual.get()) : usual.get();
            assertThat(sync("?confirm_drops=true").refusal(502)).endsWith("Nobody was dropped.");
        }
        assertThat(room.instructor().get(room.path() + "/lms/roster").field("failure"))
                .contains("never end");
        lms.services.interference = (request, usual) -> usual.get();
        lms.people.clear();
        assertThat(texts(sync("?confirm_drops=true"), "dropped")).isEmpty();

        assertThat(roster("username")).isEqualTo(logins(students));
    }

    @Test
    void manyDropsWaitForAnInstructor() {
        start(TestLms.Manner.MOODLE, 12);
        lms.people.removeAll(students.subList(0, 6));

        assertThat(texts(sync(""), "held")).isEqualTo(logins(students.subList(0, 6)));
        assertThat(roster("username")).hasSize(12);

        sync("?confirm_drops=true").expect(200);
        assertThat(roster("username")).isEqualTo(logins(students.subList(6, 12)));
    }

    @Test
    void aStudentWhoSlipsBetweenTwoPagesStays() {
        start(TestLms.Manner.CANVAS, 52);
        lms.services.interference = (request, usual) -> {
            if ("page=1".equals(request.getQuery())) {
                lms.people.remove(students.get(0));
            }
            return usual.get();
        };

        assertThat(texts(sync(""), "dropped")).isEmpty();
        assertThat(texts(sync(""), "dropped")).containsExactly(students.get(0).login());
    }

    @Test
    void noAddressIsCalledThatIsNotTheLmss() {
        start(TestLms.Manner.CANVAS, 1);
        TestLms stranger = unregistered(TestLms.Manner.CANVAS);
        String elsewhere = stranger.origin() + "/members";

        lms.services.interference = (request, usual) -> usual.get().linking(elsewhere + "?page=1");
        assertThat(sync("").refusal(502)).contains(stranger.origin() + " is no address of the LMS");
        lms.services.interference = (request, usual) -> new LmsAnswer(307, "", Map.of("Location", elsewhere));
        sync("").refusal(502);
        ObjectNode claims = lms.claims(students.get(0));
        claims.withObjectProperty(TestLms.MEMBERS).put("context_memberships_url", elsewhere);
        lms.launch(claims);
        sync("").refusal(502);

        assertThat(stranger.requests).isEmpty();
    }
}
