package dev.umpire.grading.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.run.Folders;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Programs in the queue, in contests and in rejudges. */
@QuarkusTest
class ProgramsTest extends ServiceTest {
    private static final byte[] ECHO = HeldProgram.ECHO.getBytes(UTF_8);
    private static final String ONLY_SMALL = "print(input().replace('l', ''))";
    private static final String ONLY_LARGE = "print(input().replace('s', ''))";

    @BeforeEach
    void requireTheSandbox() {
        Sandboxes.require("python3");
    }

    private SmallPackage twoParts() {
        return smallPackage()
                .problemYaml("type: scoring\n")
                .parts(
                        "{name: small, points: 30, generator: 'generators/make {seed}'}",
                        "{name: large, points: 70, generator: 'generators/make {seed}'}")
                .file("data/secret/small/test_group.yaml", "max_score: 30\n")
                .file("data/secret/large/test_group.yaml", "max_score: 70\n")
                .secret("small/1", "s1")
                .secret("large/1", "l1");
    }

    /** Its validator lets nothing end before the file exists. */
    private SmallPackage gatedBy(Path gate) {
        return gatedBy(gate, "sleep 0.05");
    }

    private SmallPackage gatedBy(Path gate, String meanwhile) {
        return smallPackage()
                .remove("data/sample")
                .secret("1", "1")
                .outputValidator("until [ -e '" + gate + "' ]; do " + meanwhile + "; done; exit 42");
    }

    @Test
    void whatIsNoProgramIsRefusedAndARetryWithItsKeyIsTheSameSubmission() {
        String slug = publish(smallPackage().problemYaml("limits: {code: 1}\n").secret("1", "1"));
        Client student = student();
        assertThat(HeldProgram.offer(student, slug, "language=cobol", ECHO).refusal(422))
                .contains("python3", "cobol");
        HeldProgram.offer(student, slug, "", ECHO).refusal(422);
        assertThat(HeldProgram.offer(student, slug, "language=c", " \n".getBytes(UTF_8))
                        .refusal(422))
                .contains("empty");
        assertThat(HeldProgram.offer(student, slug, "language=c", new byte[] {127, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0})
                        .refusal(422))
                .contains("not text");
        assertThat(HeldProgram.offer(
                                student, slug, "language=c", "x".repeat(1025).getBytes(UTF_8))
                        .refusal(413))
                .contains("1 KiB");
        HeldProgram.offer(anybody(), slug, "language=c", ECHO).refusal(401);
        assertThat(student.get("submissions").each("id")).isEmpty();

        List<Reply> replies = AtOnce.run(5, i -> HeldProgram.offer(student, slug, "language=python3&key=once", ECHO));
        assertThat(replies).extracting(Reply::status).containsExactlyInAnyOrder(202, 200, 200, 200, 200);
        HeldProgram sent = new HeldProgram(student, replies.get(0).field("id"));
        assertThat(student.get("submissions").each("id")).containsExactly(sent.id());
        assertThat(sent.result()).isEqualTo("AC 100");
        assertThat(student.get(sent.path() + "/content").bytes()).isEqualTo(ECHO);
        assertThat(sql("select kind || ' ' || (attempt_id is null) from submissions where id = ?::bigint", sent.id()))
                .containsExactly("PROGRAM true");
        assertThat(sql(
                        "select a.id from attempts a join accounts u on u.id = participant_id where username = ?",
                        student.username()))
                .isEmpty();
    }

    @Test
    void aKeyUsedAgainForAnotherContestOrLanguageIsNoRetry() {
        String slug = publish(smallPackage().secret("1", "1"));
        Client student = student();
        Function<String, Reply> send = query -> HeldProgram.offer(student, slug, "key=same&" + query, ECHO);
        send.apply("language=python3").expect(202);
        send.apply("language=c").expect(202);
        send.apply("language=c&contest=%00").refusal(404);
        Match match = classroom()
                .enrol(student)
                .contest(slug)
                .with("modes", List.of("source"))
                .save();
        String named = "language=python3&contest=" + match.slug();
        String counted = send.apply(named).expect(202).field("id");
        assertThat(Stream.of(named, "language=python3")
                        .map(query -> send.apply(query).expect(200).field("id")))
                .containsOnly(counted);
        assertThat(new HeldProgram(student, counted).result()).isEqualTo("AC 100");
        assertThat(match.board(student).each("score")).containsExactly("100");
    }

    @Test
    void aKeyUsedAgainForAnotherRevisionIsNoRetry() {
        SmallPackage problem = smallPackage().secret("1", "1");
        String slug = publish(problem);
        publish(problem.secret("2", "2"));
        Client admin = signedIn(Role.ADMIN);
        assertThat(Stream.of("&revision=1", "", "&revision=1", "")
                        .map(revision -> HeldProgram.offer(admin, slug, "language=python3&key=same" + revision, ECHO)
                                .status()))
                .containsExactly(202, 202, 200, 200);
    }

    @Test
    void studentsTakeTurnsAndNoMoreComputeThanThereAreCores() throws IOException {
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug = publish(gatedBy(gate, ":"));
        int cores = Runtime.getRuntime().availableProcessors();
        Client eager = student();
        List<HeldProgram> burst = Stream.generate(() -> HeldProgram.python(eager, slug, HeldProgram.ECHO))
                .limit(4)
                .toList();
        List<HeldProgram> others = Stream.generate(() -> HeldProgram.python(student(), slug, HeldProgram.ECHO))
                .limit(cores)
                .toList();
        List<HeldProgram> all = Stream.concat(burst.stream(), others.stream()).toList();
        Function<HeldProgram, String> stage =
                one -> one.student().get(one.path() + "/cases").field("stage");
        await().until(() -> sql("select submission_id from waiting_programs where progress is not null")
                        .size()
                == cores);
        HeldAttempt output = student().open(publish(smallPackage().outputValidator("exit 42")));
        assertThat(output.verdict("1"))
                .as("an output that needs a job does not wait for programs")
                .isEqualTo("AC");
        assertThat(all)
                .filteredOn(one -> stage.apply(one).equals("queued"))
                .containsExactly(burst.get(1), burst.get(2), burst.get(3), others.get(cores - 1));
        await().untilAsserted(() -> assertThat(List.of(burst.get(0), burst.get(1), burst.get(3), others.get(cores - 1)))
                .extracting(HeldProgram::queuePosition)
                .as("a classmate who came last goes before a student's second program")
                .containsExactly(null, 2, 4, 1));
        assertThat(Surfer.signIn(eager).get("/" + burst.get(3).path()).text())
                .contains("it is number 4 in the queue", "every 700ms");

        Files.createFile(gate);
        assertThat(all).extracting(HeldProgram::result).containsOnly("AC 100");
        assertThat(sql(
                        "select submission_id from judgements where submission_id >= ?::bigint order by id",
                        burst.get(0).id()))
                .containsSubsequence(others.get(cores - 1).id(), burst.get(3).id());
    }

    @Test
    void aCoreWhoseProgramSleepsIsLentUntilThreeProgramsShareIt() throws IOException {
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug = publish(gatedBy(gate, "sleep 0.5"));
        int cores = Runtime.getRuntime().availableProcessors();
        Supplier<HeldProgram> sleeper = () -> HeldProgram.python(student(), slug, HeldProgram.ECHO);
        List<HeldProgram> sleepers =
                new ArrayList<>(Stream.generate(sleeper).limit(cores).toList());

        assertThat(HeldProgram.python(student(), publish(smallPackage().secret("1", "1")), HeldProgram.ECHO)
                        .result())
                .isEqualTo("AC 100");

        Stream.generate(sleeper).limit(2L * cores + 1).forEach(sleepers::add);
        await().until(() -> sql("select submission_id from waiting_programs where progress is not null")
                        .size()
                == 3 * cores);
        assertThat(sleepers.get(3 * cores).queuePosition()).isEqualTo(1);
        Files.createFile(gate);
        assertThat(sleepers).extracting(HeldProgram::result).containsOnly("AC 100");
    }

    @Test
    void theBestOfOutputsAndProgramsCountsOnEachPart() {
        String slug = publish(twoParts());
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).save();
        match.solve(student, slug, "small");
        HeldProgram sent = HeldProgram.python(student, slug, ONLY_LARGE);
        assertThat(sent.result()).isEqualTo("WA 70");
        assertThat(sent.judged().field("contest")).isEqualTo(match.slug());
        await().untilAsserted(
                        () -> assertThat(match.board(student).each("score")).containsExactly("100"));
        assertThat(match.board(student).each("solved")).containsExactly("1");
        assertThat(room.gradebook("").get(1)).endsWith(",100.00,100.00");
        assertThat(student.get("problems/" + slug + "/progress").json().findValuesAsText("solved"))
                .containsExactly("true", "true");
        assertThat(room.instructor()
                        .get("problems/" + slug + "/insight?contest=" + match.slug())
                        .expect(200)
                        .json()
                        .findValuesAsText("solved"))
                .containsExactly("1", "1");
    }

    @Test
    void underIcpcRulesAProgramCostsOnePenaltyAndACompileErrorNone() {
        String slug = publish(twoParts());
        Client student = student();
        Match match = classroom()
                .enrol(student)
                .contest(slug)
                .with("scoring", "icpc")
                .with("modes", List.of("source"))
                .with("feedback", "verdict")
                .save();
        match.tryToOpen(student, slug, "small").refusal(409);
        List<HeldProgram> sent = new ArrayList<>();
        for (String source : List.of("print(", "print(0)", ONLY_SMALL, ONLY_LARGE, "print(0)")) {
            clock.advance(Duration.ofMinutes(1));
            sent.add(HeldProgram.python(student, slug, source));
        }
        assertThat(sent).extracting(HeldProgram::result).containsExactly("CE 0", "WA 0", "WA 30", "WA 70", "WA 0");
        await().untilAsserted(
                        () -> assertThat(match.board(student).each("penalty")).containsExactly("44"));
        assertThat(sent.get(0).cases(student).field("compiler")).contains("SyntaxError");
        assertThat(sent.get(1).cases(student).json().required("cases")).isEmpty();
        assertThat(sent.get(1).judged().json().required("message").isNull()).isTrue();
    }

    @Test
    void aProgramCountsByItsTimeOfReceipt() throws IOException {
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug = publish(gatedBy(gate));
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).with("modes", List.of("output")).save();
        assertThat(HeldProgram.offer(student, slug, "language=python3", ECHO).refusal(409))
                .contains("mode source");
        match.with("modes", List.of("source")).save();
        clock.advance(Duration.between(clock.instant(), match.minute(60)));
        HeldProgram last = HeldProgram.python(student, slug, HeldProgram.ECHO);
        clock.advanceTo(match.minute(61));
        HeldProgram.offer(student, slug, "language=python3&contest=" + match.slug(), ECHO)
                .refusal(409);
        assertThat(match.board(student).json().findValuesAsText("pending")).containsExactly("1");
        Files.createFile(gate);
        assertThat(last.result()).isEqualTo("AC 100");
        assertThat(room.gradebook("").get(1)).endsWith(",100.00,100.00");
    }

    @Test
    void aRejudgeRunsProgramsAgainPartByPart() {
        SmallPackage problem = twoParts().file("data/secret/large/1.ans", "1\n");
        String slug = publish(problem);
        HeldProgram right = HeldProgram.python(student(), slug, HeldProgram.ECHO);
        HeldProgram lucky = HeldProgram.python(student(), slug, ONLY_SMALL);
        assertThat(List.of(right.result(), lucky.result())).containsExactly("WA 30", "AC 100");
        HeldAttempt large = lucky.student().open(slug, "large");
        large.submit(large.input()).expect(201);

        publish(problem.secret("large/1", "l1"));
        Reply applied = signedIn(Role.ADMIN).rejudge(slug);
        assertThat(List.of(right.result(), lucky.result())).containsExactly("AC 100", "WA 30");
        assertThat(applied.json().required("changes").findValuesAsText("submission"))
                .containsExactly(right.id(), lucky.id());
        assertThat(applied.json().required("students").findValuesAsText("username"))
                .as("the other's output keeps the part")
                .containsExactly(right.student().username());
        assertThat(right.cases(right.student()).json().required("cases").findValuesAsText("verdict"))
                .containsExactly("AC", "AC", "AC");
        assertThat(lucky.judged().field("hint_pending")).isEqualTo("false");
        await().untilAsserted(() -> assertThat(anybody()
                        .get("leaderboard?limit=1&around=" + right.student().username())
                        .each("score"))
                .containsExactly("100"));
    }

    @Test
    void lowerNobodySparesAProgramThatWouldTradeAPartForADearerOne() {
        SmallPackage problem = twoParts();
        String slug = publish(problem);
        HeldProgram small = HeldProgram.python(student(), slug, ONLY_SMALL);
        assertThat(small.result()).isEqualTo("WA 30");

        publish(problem.secret("small/1", "l1").secret("large/1", "s1"));
        signedIn(Role.ADMIN).rejudge(slug, "{\"lower_nobody\": true}");

        assertThat(small.result()).isEqualTo("WA 30");
    }

    @Test
    void aFaultOfTheProblemIsAJeThatStaffHearOfAndThatARepairReplaces() {
        Client admin = signedIn(Role.ADMIN);
        SmallPackage problem = smallPackage().secret("1", "1").outputValidator("echo broken >&2; exit 1");
        String slug = publish(problem);
        Client student = student();
        List<HeldProgram> sent = List.of(
                HeldProgram.python(student, slug, HeldProgram.ECHO),
                HeldProgram.python(student, slug, HeldProgram.ECHO));
        assertThat(sent).extracting(HeldProgram::result).containsOnly("JE 0");
        assertThat(sent.get(0).judged().text()).doesNotContain("broken");
        assertThat(admin.get(sent.get(0).path()).field("staff_message")).contains("broken");
        await().untilAsserted(() ->
                assertThat(admin.get("me/notices").each("problem")).containsOnlyOnce(slug));
        publish(problem.remove("output_validator"));
        await().untilAsserted(
                        () -> assertThat(sent).extracting(HeldProgram::result).containsOnly("AC 100"));
    }

    @Test
    void aSecretCaseLostFromTheCacheStillCounts() throws IOException {
        String slug = publish(smallPackage().secret("1", "1").secret("2", "swept away"));
        assertThat(HeldProgram.python(student(), slug, HeldProgram.ECHO).result())
                .isEqualTo("AC 100");
        Path answer = cachedAnswer("swept away");
        Files.delete(answer);
        Files.delete(answer.resolveSibling("2.in"));
        assertThat(HeldProgram.python(student(), slug, "print(input().replace('swept', ''))")
                        .result())
                .isEqualTo("WA 0");
        assertThat(HeldProgram.python(student(), slug, HeldProgram.ECHO).result())
                .isEqualTo("AC 100");
    }

    @Test
    void aFolderInThePlaceOfACachedAnswerCostsNoVerdict() throws IOException {
        String slug = publish(smallPackage().secret("1", "blocked on disk"));
        assertThat(HeldProgram.python(student(), slug, HeldProgram.ECHO).result())
                .isEqualTo("AC 100");
        Path answer = cachedAnswer("blocked on disk");
        Files.delete(answer);
        Files.createDirectory(answer);
        assertThat(HeldProgram.python(student(), slug, HeldProgram.ECHO).result())
                .isEqualTo("AC 100");
    }

    @Test
    void repeatedFaultsOfOursAreAJe() {
        SmallPackage problem = smallPackage().secret("1", "1");
        String slug = publish(problem);
        sql(
                "update revisions set archive_bytes = 'no zip' where problem_id = (select id from problems where slug = ?) returning id",
                slug);
        HeldProgram sent = HeldProgram.python(student(), slug, HeldProgram.ECHO);
        assertThat(sent.result()).isEqualTo("JE 0");

        publish(problem.secret("2", "2"));
        await().untilAsserted(() -> assertThat(sent.result()).isEqualTo("AC 100"));
    }

    private Path cachedAnswer(String text) throws IOException {
        for (Path file : Folders.files(data.cache())) {
            if (file.getParent().endsWith("package/data/secret")
                    && file.toString().endsWith(".ans")
                    && Files.readString(file).startsWith(text)) {
                return file;
            }
        }
        throw new AssertionError("No answer in the cache begins with " + text);
    }
}
