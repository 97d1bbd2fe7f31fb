package dev.umpire.standings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.LineStream;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ContestBoardsTest extends ServiceTest {
    private Classroom room;
    private Client a;
    private Client b;
    private SmallPackage source;
    private String problem;

    @BeforeEach
    void openACourse() {
        a = student();
        b = student();
        room = classroom();
        room.roster("username,section\n" + a.username() + ",Lab 1 and Lecture\n" + b.username() + ",Lecture")
                .expect(200);
        // So that the tests can tell a row by its username, whoever looks.
        for (Client student : List.of(a, b)) {
            student.send("PUT", "me/alias", Client.json("alias", student.username()))
                    .expect(200);
        }
        source = smallPackage();
        problem = publish(source);
    }

    private String rejudge(Client owner, Match match) {
        String path = "rejudges/"
                + owner.post("problems/" + problem + "/rejudges?contest=" + match.slug(), "")
                        .expect(202)
                        .field("id");
        await().atMost(Duration.ofSeconds(60))
                .until(() -> owner.get(path).field("status").equals("ready"));
        return path;
    }

    /** All that B can see of the contest, less its slug and the ids of its submissions. */
    private List<String> seenByB(Match match) {
        List<String> seen = new ArrayList<>();
        String board = match.path() + "/leaderboard";
        for (String path : List.of(
                board,
                board + "?around=" + a.username(),
                board + "?section=lab+1",
                board + "/history",
                match.path(),
                "submissions?contest=" + match.slug() + "&user=" + a.username())) {
            Reply reply = b.get(path).expect(200);
            seen.add(reply.header("ETag") + reply.text());
        }
        for (String endpoint : List.of("scoreboard", "state", "awards", "teams", "submissions", "judgements")) {
            seen.add(b.get("icpc/" + match.path() + "/" + endpoint)
                    .expect(200)
                    .text()
                    .replaceAll("id\":\"\\d+\",\"(language|sub|judge)", ""));
        }
        return seen.stream().map(text -> text.replace(match.slug(), "")).toList();
    }

    @Test
    void duringTheFreezeRightThenWrongLooksLikeWrongThenWrong() {
        List<Match> worlds = Stream.generate(() -> room.contest(problem)
                        .with("scoring", "icpc")
                        .atMinute("freeze_at", 30)
                        .save())
                .limit(2)
                .toList();
        worlds.forEach(world -> world.fail(b, problem, ""));
        clock.advanceTo(worlds.get(0).minute(30));
        List<List<LineStream.Sent>> events = new ArrayList<>();
        for (Match world : worlds) {
            try (LineStream stream = new LineStream(b, world.path() + "/leaderboard/events")) {
                List<LineStream.Sent> heard = new ArrayList<>(List.of(stream.event()));
                Reply own = events.isEmpty() ? world.solve(a, problem, "") : world.fail(a, problem, "");
                heard.add(stream.event());
                world.fail(a, problem, "");
                heard.add(stream.event());
                b.get("submissions/" + own.field("id")).refusal(404);
                events.add(heard);
            }
        }
        Match right = worlds.get(0);
        right.grant(room.instructor(), "adjustments", a, "{\"points\": 1, \"reason\": \"First\"}")
                .expect(200);
        assertThat(events.get(0)).isEqualTo(events.get(1));
        assertThat(seenByB(right)).isEqualTo(seenByB(worlds.get(1)));
        assertThat(right.board(b).text())
                .contains("\"submissions\":0,\"pending\":2")
                .isEqualTo(right.board(a).text());
        assertThat(b.get(room.path() + "/leaderboard").each("score")).containsExactly("0", "0");
        b.get(room.path() + "/grades/" + a.username()).refusal(403);
        anybody().get("leaderboard?around=" + a.username()).refusal(404);
        assertThat(a.get("submissions?contest=" + right.slug()).each("verdict")).containsExactly("WA", "AC");
        assertThat(right.board(room.instructor()).each("solved")).containsExactly("1", "0");

        try (LineStream stream = new LineStream(b, right.path() + "/leaderboard/events")) {
            stream.event();
            room.instructor().post(right.path() + "/thaw", "").expect(200);
            assertThat(stream.event().each("solved")).containsExactly("1", "0");
        }
        assertThat(right.save().board(b).text())
                .isEqualTo(right.board(room.instructor()).text());
        assertThat(b.get(room.path() + "/leaderboard").each("score")).containsExactly("2", "0");
    }

    @Test
    void aRejudgeThatMakesTheFirstTryRightMovesTimePenaltyAndFirstSolver() {
        publish(source.outputValidator("read line; [ \"$line\" = right ] && exit 42; exit 43"));
        Match match = room.contest(problem).with("scoring", "icpc").save();
        Match other = room.contest(problem).save();
        other.open(a, problem, "").judged("fine");
        Map<Integer, String> sent = new TreeMap<>(Map.of(10, "fine", 15, "right", 20, "wrong", 30, "right"));
        sent.forEach((minute, output) -> {
            clock.advanceTo(match.minute(minute));
            match.open(minute == 15 ? b : a, problem, "").judged(output + "\n");
        });
        Reply before = match.board(b);
        assertThat(before.each("penalty")).containsExactly("15", "70");

        publish(source.outputValidator("read line; [ \"$line\" = wrong ] && exit 43; exit 42"));
        Client owner = signedIn(Role.ADMIN);
        String rejudge = rejudge(owner, match);
        assertThat(match.board(b).text()).isEqualTo(before.text());
        owner.post(rejudge + "/apply", Client.json("reason", "Too strict")).expect(200);

        Reply after = match.board(b);
        assertThat(after.each("username")).containsExactly(a.username(), b.username());
        assertThat(after.each("penalty")).containsExactly("10", "15");
        assertThat(after.json().at("/items/0/problems/0").toString())
                .endsWith("\"submissions\":1,\"minute\":10,\"first\":true}");
        assertThat(after.json().findValues("first")).hasSize(1);
        assertThat(other.board(b).each("score")).containsExactly("0");
        assertThat(room.instructor().get(match.path() + "/log?limit=1").text())
                .contains("changed 1 of 4", "Too strict", owner.username());
    }

    @Test
    void anAttemptThatARejudgeLoweredIsGivenBack() {
        Match match = room.contest(problem).with("attempts", 1).save();
        match.solve(a, problem, "");
        match.tryToOpen(a, problem, "").refusal(409);
        publish(source.answer("mended"));
        Client owner = signedIn(Role.ADMIN);
        owner.post(rejudge(owner, match) + "/apply", "").expect(200);
        assertThat(match.board(a).each("score")).containsExactly("0");
        assertThat(a.get("me/notices").each("message").get(0)).contains(match.slug(), "100 to 0");
        assertThat(match.open(a, problem, "").verdict("mended")).isEqualTo("AC");
        match.tryToOpen(a, problem, "").refusal(409);
    }

    @Test
    void aCoursesBoardSumsItsContestsAndRanksEachSectionByItself() {
        Match first = room.contest(problem).save();
        Match exam = room.contest(problem).with("leaderboard", "staff").save();
        first.solve(b, problem, "");
        clock.advanceTo(first.minute(1));
        first.fail(a, problem, "");
        exam.solve(a, problem, "");
        exam.grant(room.instructor(), "adjustments", a, "{\"points\": 5, \"reason\": \"Neat\"}")
                .expect(200);
        String board = room.path() + "/leaderboard";
        assertThat(room.instructor().get(board).each("score")).containsExactly("105", "100");
        assertThat(b.get(board).each("score")).containsExactly("100", "0");
        assertThat(b.get(board).json().findValuesAsText("contest")).containsOnly(first.slug());
        assertThat(a.get(exam.path() + "/leaderboard").refusal(404)).contains("staff");
        a.get(exam.path() + "/leaderboard/events").refusal(404);
        anybody().get(first.path() + "/leaderboard").refusal(401);
        assertThat(b.get(board + "?section=Lab+1").text())
                .contains("\"rank\":1,\"username\":\"" + a.username())
                .doesNotContain(b.username());
        assertThat(b.get(board + "?section=Lecture").each("rank")).containsExactly("1", "2");
        assertThat(b.get(board + "?section=Lab+9").refusal(404)).contains("Lab 1, ");
        assertThat(room.instructor()
                        .get(board + "/history?limit=1")
                        .json()
                        .at("/items/0/scores")
                        .findValuesAsText("score"))
                .containsExactly("100", "105");
        assertThat(room.gradebook(""))
                .contains(
                        "username,name,email,student_id,section," + first.slug() + "," + exam.slug() + ",total",
                        "%1$s,%1$s,,,Lab 1 and Lecture,0.00,105.00,105.00".formatted(a.username()));
    }

    @Test
    void anAliasHidesTheUsernameFromAllButStaffAndItsHolder() {
        Match match = room.contest(problem).save();
        match.solve(a, problem, "");
        match.board(b);
        String alias = "Zoë " + problem;
        b.send("PUT", "me/alias", Client.json("alias", a.username())).refusal(409);
        a.send("PUT", "me/alias", Client.json("alias", "<b>")).refusal(422);
        a.send("PUT", "me/alias", Client.json("alias", alias)).expect(200);
        for (String path : List.of(
                match.path() + "/leaderboard",
                match.path() + "/leaderboard/history",
                room.path() + "/leaderboard",
                "icpc/" + match.path() + "/teams")) {
            assertThat(b.get(path).text()).contains(alias).doesNotContain(a.username());
            assertThat(a.get(path).text()).contains(a.username());
            assertThat(room.instructor().get(path).text()).contains(a.username());
        }
        String around = match.path() + "/leaderboard?around=";
        b.get(around + a.username()).refusal(404);
        b.get(around + URLEncoder.encode(alias, UTF_8)).expect(200);
        a.get(around + a.username()).expect(200);
        String events = match.path() + "/leaderboard/events";
        try (LineStream own = new LineStream(a, events);
                LineStream others = new LineStream(b, events)) {
            for (int round = 0; round < 2; round++) {
                assertThat(own.event().each("username")).containsExactly(a.username());
                assertThat(others.event().each("username")).containsExactly(alias);
                match.fail(a, problem, "");
            }
        }
    }

    @Test
    void aClientThatReconnectsMissesNothing() {
        Match match = room.contest(problem).save();
        String events = match.path() + "/leaderboard/events";
        String last;
        try (LineStream stream = new LineStream(b, events)) {
            assertThat(stream.contentType()).isEqualTo("text/event-stream");
            assertThat(stream.event().name()).isEqualTo("board");
            match.fail(b, problem, "");
            last = stream.event().id();
        }
        match.solve(a, problem, "");
        try (LineStream stream = new LineStream(b, events, "Last-Event-ID", last)) {
            LineStream.Sent missed = stream.event();
            assertThat(missed.name()).isEqualTo("change");
            assertThat(missed.each("username")).containsExactly(a.username());
            assertThat(missed.each("position")).containsExactly("0");
        }
        try (LineStream stream = new LineStream(b, events, "Last-Event-ID", "from long ago")) {
            assertThat(stream.event().each("username")).containsExactly(a.username(), b.username());
            room.enrol(a);
            assertThat(stream.line()).isNull();
        }
    }

    /** The earlier submission commits last, and neither comes with a notification. */
    @Test
    void theSweepFindsWhatCommitsOutOfOrder() throws SQLException {
        Match match = room.contest(problem).save();
        String store = """
                with s as (insert into submissions (account_id, attempt_id, submitted_at, digest, content_size, content_bytes,
                                                    kind, participant_id, problem_id, contest_id, by_staff, part)
                           select participant_id, id, opened_at, 'x', 1, 'x',
                                  'OUTPUT', participant_id, problem_id, contest_id, by_staff, part
                           from attempts where id = %s returning id)
                insert into judgements (submission_id, revision_id, is_current, verdict, score, judged_at)
                select s.id, (select min(id) from revisions), true, 'AC', 100, now() from s returning id""";
        String slow = store.formatted(match.open(a, problem, "").id());
        String quick = store.formatted(match.open(b, problem, "").id());
        try (LineStream stream = new LineStream(b, match.path() + "/leaderboard/events");
                Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            stream.event();
            connection.setAutoCommit(false);
            statement.execute(slow);
            sql(quick);
            assertThat(stream.event().each("username")).containsExactly(b.username());
            connection.commit();
            assertThat(stream.event().each("username")).containsExactly(a.username());
        }
    }
}
