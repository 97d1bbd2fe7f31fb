package dev.umpire.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which account gets the seat, and the grades, of a roster's row. */
@QuarkusTest
class SeatsTest extends ServiceTest {
    private static final String CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section\n\"Kim, Mia\",501,007,%s,A";

    private Classroom room;
    private String login;

    @BeforeEach
    void openACourse() {
        room = classroom();
        login = newUsername();
    }

    /** With no account confirmed. */
    private static Reply upload(Classroom into, String csv) {
        return into.roster("", csv.getBytes(UTF_8));
    }

    private static String secretIn(Reply report) {
        String url = report.expect(200).json().at("/join_links/0/url").asText();
        assertThat(url).as(report::text).isNotEmpty();
        return StringUtils.substringAfterLast(url, "/");
    }

    private Reply redeem(String secret) {
        return anybody().send("PUT", "password-links/" + secret, Client.json("password", Client.PASSWORD));
    }

    private Client claim(Reply report) {
        return anybody().signIn(redeem(secretIn(report)).expect(200).field("username"), Client.PASSWORD);
    }

    private List<String> enrolled() {
        return room.instructor().get(room.path() + "/roster").each("username");
    }

    private String joinCode() {
        return room.instructor().post(room.path() + "/join-links", "").field("code");
    }

    private Reply onRoster(String username, String action, String body) {
        return room.instructor().post(room.path() + "/roster/" + username + "/" + action, body);
    }

    private Client registered(String name) {
        String username = newUsername();
        anybody()
                .post("users", Client.json("username", username, "name", name, "password", Client.PASSWORD))
                .expect(201);
        return anybody().signIn(username, Client.PASSWORD);
    }

    private static List<String> usernamesIn(Reply report, String list) {
        return report.expect(200).json().get(list).findValuesAsText("username");
    }

    @Test
    void whoeverRegisteredALoginGetsNoSeatAndTheRealStudentDoes() {
        Client stranger = student();
        String file = CANVAS.formatted(stranger.username());
        Reply report = upload(room, file);
        stranger.get(room.path()).refusal(404);
        assertThat(upload(room, file).field("unchanged")).isEqualTo("1");
        Client real = claim(report);
        String problem = publish(smallPackage());
        room.contest(problem).save().solve(real, problem, "");
        assertThat(room.gradebook("?format=canvas"))
                .endsWith("\"Kim, Mia\",501,007," + stranger.username() + ",A,100.00");

        assertThat(room.roster(file).field("unchanged")).isEqualTo("1");
        Classroom next = Classroom.open(room.instructor(), clock);
        upload(next, file).expect(200);
        real.get(next.path()).expect(200);
        stranger.get(next.path()).refusal(404);
        stranger.get(room.path()).refusal(404);
    }

    @Test
    void aStudentTakesTheirSeatWithTheAccountThatTheyHave() {
        Client student = student();
        String file = CANVAS.formatted(student.username());
        String secret = secretIn(upload(room, file));
        assertThat(new Surfer(anybody(), "").get("/welcome/" + secret).text()).contains("With your account");
        new Surfer(anybody(), "")
                .post("/welcome/" + secret + "/claim", "username", student.username(), "password", Client.PASSWORD)
                .expect(303);
        assertThat(enrolled()).containsExactly(student.username());
        assertThat(upload(room, file).field("unchanged")).isEqualTo("1");
        assertThat(room.gradebook("?format=canvas")).endsWith("\"Kim, Mia\",501,007," + student.username() + ",A");
        student().post("password-links/" + secret + "/claim", "").refusal(404);
        room.instructor()
                .post("users/" + student.username() + "/password-link", "")
                .refusal(403);
    }

    @Test
    void staffConfirmAnAccountOnTheRosterOrWithAnImport() {
        Client one = student();
        Client two = student();
        String file = "username\n" + one.username() + "\n" + two.username();
        String secret = secretIn(upload(room, file));
        Surfer staff = Surfer.signIn(room.instructor());
        String confirm = "/" + room.path() + "/roster/" + one.username() + "/confirm";
        assertThat(staff.get("/" + room.path() + "/roster").text()).contains(confirm);
        staff.post(confirm).expect(303);
        one.get(room.path()).expect(200);
        two.get(room.path()).refusal(404);
        redeem(secret).refusal(404);
        assertThat(room.roster("?confirm=" + two.username(), file.getBytes(UTF_8))
                        .field("dropped"))
                .isEqualTo("0");
        assertThat(enrolled()).containsExactly(one.username(), two.username());
    }

    @Test
    void aSeatThatAnAccountHeldBeforeTheRosterCanBeGivenToTheRealStudent() {
        Client stranger = student();
        stranger.post("join/" + joinCode(), "").expect(200);
        String file = CANVAS.formatted(stranger.username());
        assertThat(upload(room, file).json().get("unverified").findValuesAsText("username"))
                .containsExactly(stranger.username());
        assertThat(Surfer.signIn(room.instructor())
                        .get("/" + room.path() + "/roster")
                        .text())
                .contains("/roster/" + stranger.username() + "/reject");
        String url = onRoster(stranger.username(), "reject", "").expect(201).field("url");
        stranger.get(room.path()).refusal(404);
        String real = redeem(StringUtils.substringAfterLast(url, "/")).field("username");
        assertThat(upload(room, file).field("unchanged")).isEqualTo("1");
        assertThat(enrolled()).containsExactly(real);
    }

    @Test
    void aStudentIdThatIsGivenToAnotherNameIsRefused() {
        String first = "ID,Name\n1,Ann " + login + "\n";
        upload(room, first + "2,Bob Lee").expect(200);
        upload(room, first).expect(200);
        assertThat(upload(room, first + "2,Cat Lee").refusal(422)).contains("Line 3", "Bob Lee", "Cat Lee");
        assertThat(upload(room, first + "2,\"Lee, Bob\"").json().get("new_accounts"))
                .isEmpty();

        claim(upload(room, first + "3,Dan Roe"));
        upload(room, first + "3,Eve Poe").refusal(422);

        claim(upload(room, "username,student_id,name\n" + login + ",4,Fay Doe"));
        upload(room, "username,student_id\n" + login + "new,4").refusal(422);
        upload(room, "username,student_id,name\n" + login + ",5,Gus Moe").refusal(422);
    }

    @Test
    void anImportDropsNobodyWhomItsPreviewDidNotName() {
        byte[] file = ("username\n" + login).getBytes(UTF_8);
        assertThat(room.roster("?dry_run=true", file).field("dropped")).isEqualTo("0");
        Client late = student();
        late.post("join/" + joinCode(), "").expect(200);
        assertThat(room.roster("", file).refusal(409)).contains("preview");
        room.roster("", file).refusal(409);
        assertThat(enrolled()).containsExactly(late.username());
        assertThat(room.roster("?dry_run=true", file).field("dropped")).isEqualTo("1");
        assertThat(room.roster("", file).field("dropped")).isEqualTo("1");
        room.roster("", file).expect(200);
    }

    @Test
    void nothingSignsInToAnAnonymisedAccount() {
        upload(room, CANVAS.formatted(login) + "\n\"Wu, Li\",502,008," + login + "b,A")
                .expect(200);
        Client admin = signedIn(Role.ADMIN);
        String name = admin.post("users/" + login + "/anonymise", "").field("username");
        assertThat(admin.post("users/" + name + "/password-link", "").refusal(409))
                .contains("anonymised");
        admin.send("PATCH", "users/" + name, Client.json("password", Client.PASSWORD))
                .refusal(409);
        assertThat(admin.post(room.path() + "/password-links", "").expect(200).text())
                .contains(login + "b")
                .doesNotContain(name);
    }

    @Test
    void aLinkEndsWhenAnotherCourseGetsItsAccount() {
        Client student = claim(upload(room, "username\n" + login));
        Classroom byLink = classroom();
        Classroom byHand = classroom();
        Classroom byFile = classroom();
        String join = "join/"
                + byLink.instructor().post(byLink.path() + "/join-links", "").field("code");
        for (Classroom other : List.of(byLink, byHand, byFile)) {
            String url = room.instructor()
                    .post("users/" + login + "/password-link", "")
                    .expect(201)
                    .field("url");
            Reply added = other.equals(byLink)
                    ? student.post(join, "")
                    : other.equals(byHand)
                            ? other.instructor().send("PUT", other.path() + "/roster/" + login, "")
                            : upload(other, "username\n" + login);
            added.expect(200);
            redeem(StringUtils.substringAfterLast(url, "/")).refusal(404);
            other.instructor().delete(other.path() + "/roster/" + login).expect(200);
        }
    }

    @Test
    void twoRostersOnOneDayEachGiveALinkToTheirOwnCourseAlone() {
        Reply first = upload(room, "username\n" + login);
        Classroom other = classroom();
        Reply second = upload(other, "username\n" + login);
        Client student = claim(first);
        student.get(other.path()).refusal(404);
        student.post("password-links/" + secretIn(second) + "/claim", "").expect(200);
        assertThat(student.get("courses").each("slug")).containsExactly(room.slug(), other.slug());
    }

    @Test
    void theJoinLinkMakesNoSecondAccountForSomebodyOnTheRoster() {
        upload(room, CANVAS.formatted(login)).expect(200);
        String page = "/join/" + joinCode();
        for (List<String> given : List.of(List.of(login, "M. K."), List.of(login + "x", "mia kim"))) {
            Reply refused = new Surfer(anybody(), "")
                    .post(
                            page,
                            "account",
                            "new",
                            "username",
                            given.get(0),
                            "name",
                            given.get(1),
                            "password",
                            Client.PASSWORD,
                            "again",
                            Client.PASSWORD);
            assertThat(refused.expect(409).text()).contains("password link");
        }
        assertThat(enrolled()).containsExactly(login);
        assertThat(anybody()
                        .post("users", Client.json("username", login, "password", Client.PASSWORD))
                        .refusal(409))
                .contains("password link");
    }

    @Test
    void mergingGivesOneAccountTheRecordAndAllTheWork() {
        String file = CANVAS.formatted(login);
        Client rostered = claim(upload(room, file));
        Client joined = student();
        joined.post("join/" + joinCode(), "").expect(200);
        String one = publish(smallPackage());
        String two = publish(smallPackage());
        Match match = room.contest(one, two).save();
        String moved = match.solve(rostered, one, "").field("id");
        match.solve(joined, two, "");
        assertThat(match.board(room.instructor()).each("score")).containsExactly("100", "100");
        assertThat(room.gradebook(""))
                .filteredOn(line -> line.endsWith(",100.00"))
                .hasSize(2);

        joined.post(room.path() + "/roster/" + joined.username() + "/merge", Client.json("from", login))
                .refusal(403);
        onRoster(joined.username(), "merge", Client.json("from", joined.username()))
                .refusal(422);
        Surfer.signIn(room.instructor())
                .post("/" + room.path() + "/merges", "into", joined.username(), "from", login)
                .expect(303);
        assertThat(room.gradebook("?format=canvas")).hasSize(3).endsWith("\"Kim, Mia\",501,007," + login + ",A,200.00");
        assertThat(match.board(room.instructor()).each("score")).containsExactly("200");
        joined.get("submissions/" + moved).expect(200);
        rostered.get(room.path()).refusal(404);
        assertThat(upload(room, file).field("unchanged")).isEqualTo("1");
        assertThat(room.instructor()
                        .get(room.path() + "/log?student=" + joined.username())
                        .each("action"))
                .contains("merge");

        room.instructor().send("PUT", room.path() + "/roster/" + login, "").expect(200);
        assertThat(match.board(room.instructor()).each("score")).containsExactly("200");
        assertThat(room.gradebook("")).anyMatch(line -> line.startsWith(login + ",") && line.endsWith(",0.00"));
    }

    @Test
    void theRosterOffersToMergeNamesakesAndPointsAndTimeGoAlong() {
        upload(room, CANVAS.formatted(login)).expect(200);
        String second = newUsername();
        anybody().post("users", Client.json("username", second, "name", "Mia Kim", "password", Client.PASSWORD));
        Client joined = anybody().signIn(second, Client.PASSWORD);
        joined.post("join/" + joinCode(), "").expect(200);
        Match match = room.contest().save();
        Client rostered = new Client(server, login, null);
        match.grant(room.instructor(), "adjustments", rostered, "{\"points\": 5, \"reason\": \"Helped\"}")
                .expect(200);
        match.grant(room.instructor(), "extensions", rostered, "{\"time_factor\": 2}")
                .expect(200);
        assertThat(Surfer.signIn(room.instructor())
                        .get("/" + room.path() + "/roster")
                        .text())
                .contains("Merge into " + second);

        onRoster(second, "merge", Client.json("from", login)).expect(200);
        assertThat(match.board(joined).each("score")).containsExactly("5");
        assertThat(room.instructor().get(match.path() + "/extensions").each("username"))
                .containsExactly(second);
        assertThat(room.instructor().get(room.path() + "/roster?dropped=true").each("username"))
                .isEmpty();
    }

    @Test
    void aListedStudentCannotTakeAClassmatesSeat() {
        String john = "Name,Email\nJohn Smith," + login + "j@example.edu\n";
        Client classmate = claim(upload(room, john));
        String file = john + "Cy Fox," + login + "c@example.edu";
        String secret = secretIn(upload(room, file));

        assertThat(classmate.post("password-links/" + secret + "/claim", "").refusal(409))
                .contains("another student");
        assertThat(Surfer.signIn(classmate)
                        .post("/welcome/" + secret + "/claim-as-me")
                        .expect(409)
                        .text())
                .contains("another student");
        assertThat(upload(room, file).field("unchanged")).isEqualTo("2");
        assertThat(redeem(secret).expect(200).field("username")).isEqualTo(login + "c");
    }

    @Test
    void twoListedStudentsAreMergedOnlyAfterStaffMakeThemOne() {
        String file = "Name,Username\nFay Doe,%1$sf\nGus Moe,%1$sg".formatted(login);
        String leaving = room.path() + "/roster/" + login + "g";
        String from = Client.json("from", login + "g");
        upload(room, file).expect(200);
        assertThat(onRoster(login + "f", "merge", from).refusal(409)).contains("same name", "drop " + login + "g");
        assertThat(upload(room, file).field("unchanged")).isEqualTo("2");
        room.instructor().delete(leaving).expect(200);
        onRoster(login + "f", "merge", from).refusal(409);

        room.instructor().send("PUT", leaving, Client.json("name", "Fay Doe")).expect(200);
        onRoster(login + "f", "merge", from).refusal(409);
        room.instructor().delete(leaving).expect(200);
        onRoster(login + "f", "merge", from).expect(200);
    }

    @Test
    void anAccountThatWasMergedAwayIsFoundAgainOnceEnrolledByHand() {
        String file = "Name,Username\nCy Fox," + login;
        String secret = secretIn(upload(room, file));
        student().post("password-links/" + secret + "/claim", "").expect(200);
        room.instructor().send("PUT", room.path() + "/roster/" + login, "").expect(200);
        upload(room, file).expect(200);
        assertThat(enrolled()).containsExactly(login);
    }

    @Test
    void enrollingANamesakeByHandLeavesTheRowWithTheStudentWhoClaimedIt() {
        Client namesake = student();
        String file = CANVAS.formatted(namesake.username());
        Client real = claim(upload(room, file));
        room.instructor()
                .send("PUT", room.path() + "/roster/" + namesake.username(), "")
                .expect(200);
        assertThat(usernamesIn(upload(room, file), "unverified")).isEmpty();
        assertThat(enrolled()).containsExactly(real.username());
    }

    @Test
    void aUsernameThatWasMadeUpForOneStudentDoesNotSeatThemAsAnother() {
        Client john = claim(upload(room, "Name,Email\nJohn Smith," + login + "@alumni.example.org"));
        String header = "Name,Username,Email\n";
        Classroom joined = classroom();
        john.post(
                        "join/"
                                + joined.instructor()
                                        .post(joined.path() + "/join-links", "")
                                        .field("code"),
                        "")
                .expect(200);
        for (Classroom other : List.of(classroom(), Classroom.open(room.instructor(), clock), joined)) {
            Reply report = upload(other, header + "Jane Smith,%1$s,%1$s@example.edu".formatted(login));
            assertThat(usernamesIn(report, "unverified")).containsExactly(login);
            assertThat(usernamesIn(report, "join_links")).hasSize(1);
            assertThat(other.gradebook("")).noneMatch(line -> line.startsWith(login + ",Jane"));
        }
        assertThat(john.get("courses").each("slug")).containsExactlyInAnyOrder(room.slug(), joined.slug());
        assertThat(upload(room, header + "Jane Smith,%1$s,%1$s@example.edu".formatted(login))
                        .refusal(422))
                .contains("ambiguous");
        for (String row : List.of("John Smith,%1$s,%1$s@example.edu", "Jane Smith,%1$s,%1$s@alumni.example.org")) {
            assertThat(usernamesIn(upload(classroom(), header + row.formatted(login)), "unverified"))
                    .containsExactly(login);
        }
        String own = header + "John Smith,%1$s,%1$s@alumni.example.org".formatted(login);
        assertThat(usernamesIn(upload(classroom(), own), "shared")).containsExactly(login);
    }

    @Test
    void aRostersAccountThatJoinsAnotherCourseByLinkNeedsNoConfirming() {
        String file = CANVAS.formatted(login);
        Client student = claim(upload(classroom(), file));
        student.post("join/" + joinCode(), "").expect(200);
        assertThat(usernamesIn(upload(room, file), "unverified")).isEmpty();
        assertThat(room.instructor()
                        .get(room.path() + "/roster")
                        .json()
                        .at("/items/0/unconfirmed")
                        .isObject())
                .isFalse();
        assertThat(enrolled()).containsExactly(login);
    }

    @Test
    void anonymisingReachesTheAccountsThatWereMergedIn() {
        String file = CANVAS.formatted(login);
        upload(room, file).expect(200);
        Client joined = student();
        joined.post("join/" + joinCode(), "").expect(200);
        onRoster(joined.username(), "merge", Client.json("from", login)).expect(200);
        Client admin = signedIn(Role.ADMIN);
        String name =
                admin.post("users/" + joined.username() + "/anonymise", "").field("username");

        assertThat(admin.get("users?search=" + login).each("username")).doesNotContain(login);
        assertThat(admin.get(room.path() + "/log").each("student")).doesNotContain(login);
        assertThat(admin.get(room.path() + "/roster?dropped=true").each("username"))
                .isEmpty();
        assertThat(upload(room, "username,name\n%s,Mia Kim\n%sb,Li Wu".formatted(name, login))
                        .field("skipped"))
                .isEqualTo("1");
        assertThat(admin.get(room.path() + "/roster").each("name")).containsExactly(name, "Li Wu");
        assertThat(usernamesIn(upload(room, file), "new_accounts")).containsExactly(login);
        assertThat(admin.get(room.path() + "/roster?dropped=true").each("name")).containsExactly(name, "Li Wu");
    }

    @Test
    void anonymisingAStudentSparesTheStrangerWhoHasTheirLogin() {
        Client stranger = student();
        String file = CANVAS.formatted(stranger.username());
        Client real = claim(upload(room, file));
        signedIn(Role.ADMIN).post("users/" + real.username() + "/anonymise", "").expect(200);
        stranger.get("me").expect(200);
        assertThat(usernamesIn(upload(room, file), "new_accounts")).hasSize(1);
    }

    @Test
    void aDroppedStudentsLoginUnderAnotherNameIsRefused() {
        String rest = "Name,Username,Section\nZed," + login + "z,A\n";
        upload(room, rest + "Old Owner," + login + ",A").expect(200);
        upload(room, rest).expect(200);
        assertThat(upload(room, rest + "Totally Different," + login + ",A").refusal(422))
                .contains("ambiguous", "Old Owner", "Totally Different");
    }

    @Test
    void anImportListsWhatChangesForAReturningStudent() {
        String rest = "Name,Username,Student ID\nZed," + login + "z,1\n";
        upload(room, rest + "Ann Lee," + login + ",2").expect(200);
        upload(room, rest).expect(200);
        Reply back = upload(room, rest + "Ann Roe," + login + ",2").expect(200);
        assertThat(back.json().at("/updates/0/changes/0").asText()).isEqualTo("name: 'Ann Lee' -> 'Ann Roe'");
        assertThat(List.of(back.field("added"), back.field("updated"), back.field("unchanged")))
                .containsExactly("1", "0", "1");
    }

    @Test
    void aStrangerWhoJoinedUnderAStudentsLoginGetsNeitherHerRecordNorHerRow() {
        Client stranger = registered("Mia Kim");
        stranger.post("join/" + joinCode(), "").expect(200);
        String problem = publish(smallPackage());
        room.contest(problem).save().solve(stranger, problem, "");
        String file = CANVAS.formatted(stranger.username());
        Reply report = upload(room, file);

        assertThat(usernamesIn(report, "unverified")).containsExactly(stranger.username());
        assertThat(room.gradebook("?format=canvas&skip_unknown=true"))
                .hasSize(3)
                .endsWith("\"Kim, Mia\",501,007," + stranger.username() + ",A,0.00");
        room.instructor().get(room.path() + "/gradebook?format=canvas").refusal(409);
        byte[] bytes = file.getBytes(UTF_8);
        assertThat(room.roster("?dry_run=true", bytes).field("dropped")).isEqualTo("0");
        Client real = claim(report);
        assertThat(upload(room, file).refusal(409)).contains("preview");
        assertThat(room.roster("?dry_run=true", bytes).field("dropped")).isEqualTo("1");
        assertThat(upload(room, file).field("unchanged")).isEqualTo("1");
        assertThat(enrolled()).containsExactly(real.username());
    }

    @Test
    void aStudentWhoJoinedKeepsHerSeatAndGetsHerRowByHerLink() {
        Client student = registered("Mimi");
        student.post("join/" + joinCode(), "").expect(200);
        String problem = publish(smallPackage());
        room.contest(problem).save().solve(student, problem, "");
        String secret = secretIn(upload(room, "username\n" + student.username()));
        assertThat(upload(room, CANVAS.formatted(student.username())).field("dropped"))
                .isEqualTo("0");
        student.get(room.path()).expect(200);

        student.post("password-links/" + secret + "/claim", "").expect(200);
        assertThat(room.gradebook("?format=canvas"))
                .hasSize(3)
                .endsWith("\"Kim, Mia\",501,007," + student.username() + ",A,100.00");
    }

    @Test
    void anImportConfirmsAStudentWhoJoined() {
        Client student = student();
        student.post("join/" + joinCode(), "").expect(200);
        String file = CANVAS.formatted(student.username());
        assertThat(usernamesIn(room.roster(file), "new_accounts")).isEmpty();
        assertThat(usernamesIn(upload(room, file), "unverified")).isEmpty();
        assertThat(enrolled()).containsExactly(student.username());
    }

    @Test
    void aRecordThatAStrangerHadBeforeTheUpgradeCanBeGivenToTheRealStudent() {
        Client stranger = student();
        String file = CANVAS.formatted(stranger.username());
        room.roster(file).expect(200);
        sql("update members set unconfirmed = true where login = ? returning account_id", stranger.username());
        assertThat(usernamesIn(upload(room, file), "unverified")).containsExactly(stranger.username());
        String real = onRoster(stranger.username(), "reject", "").expect(201).field("username");
        assertThat(upload(room, file).field("unchanged")).isEqualTo("1");
        assertThat(enrolled()).containsExactly(real);
    }

    @Test
    void aLoginThatAnotherCourseKnowsUnderAnotherNameSeatsNobody() {
        String file = "Username,Name\n" + login;
        Client john = claim(upload(room, file + ",John Smith"));
        for (Classroom other : List.of(classroom(), Classroom.open(room.instructor(), clock))) {
            assertThat(usernamesIn(upload(other, file + ",Jane Smith"), "unverified"))
                    .containsExactly(login);
            john.get(other.path()).refusal(404);
        }
    }

    @Test
    void anonymisingSparesAMergedAccountThatHasASeatElsewhere() {
        Client first = claim(upload(room, CANVAS.formatted(login)));
        classroom().enrol(first);
        Client joined = student();
        joined.post("join/" + joinCode(), "").expect(200);
        onRoster(joined.username(), "merge", Client.json("from", login)).expect(200);
        signedIn(Role.ADMIN)
                .post("users/" + joined.username() + "/anonymise", "")
                .expect(200);
        first.get("me").expect(200);
        assertThat(room.instructor().get(room.path() + "/roster?dropped=true").text())
                .doesNotContain("Mia");
    }

    @Test
    void theRosterPageSearchesAllStudents() {
        upload(room, "username,name\n%1$sa,Ann Lee\n%1$sb,Bob Roe".formatted(login))
                .expect(200);
        Surfer staff = Surfer.signIn(room.instructor());
        String page = "/" + room.path() + "/roster?search=";
        assertThat(staff.get(page + "ROE").text()).contains("Bob Roe").doesNotContain("Ann Lee");
        assertThat(staff.get(page + "%25").text()).contains("Nobody here matches");
    }

    @Test
    void aPageAdvisesItsOwnFieldsAndNoQueryParameter() {
        Surfer staff = Surfer.signIn(room.instructor());
        upload(room, "ID,Name,Email\n1,Ann,%1$sa@example.edu\n2,Bob,%1$sb@example.edu".formatted(login));
        for (String file : List.of(
                "email,email\na@example.edu,b@example.edu",
                "name\nAnn",
                "a,b\nc,d",
                "Name,First name,Email\nLee,Ann,a@example.edu",
                "Student,ID,SIS User ID,SIS Login ID,Section\nAnn,501,,,A",
                "ID,Name\n1,Bob")) {
            assertThat(staff.upload("/" + room.path() + "/roster", "roster", file, true)
                            .expect(422)
                            .text())
                    .contains("Choose the columns")
                    .doesNotContain("_column");
        }
    }
}
