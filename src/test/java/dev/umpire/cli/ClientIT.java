package dev.umpire.cli;

import static dev.umpire.cli.FlakyProxy.Fault.CUT_ANSWER;
import static dev.umpire.cli.FlakyProxy.Fault.LOSE_ANSWER;
import static dev.umpire.cli.FlakyProxy.Fault.TOO_MANY;
import static dev.umpire.cli.FlakyProxy.Fault.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A student's commands, against one server. The answer to each of its problems is the input. */
class ClientIT {
    private static final String ESCAPE = "\033";
    private static final AtomicInteger STUDENTS = new AtomicInteger();

    private static Path folder;
    private static Path gate;
    private static ServerProcess server;
    private static Client admin;

    @TempDir
    Path home;

    private Client student;
    private Desk desk;

    @BeforeAll
    static void startTheServer() {
        folder = ServerProcess.newFolder();
        gate = folder.resolve("gate");
        Shell.run(Map.of(), Requirements.program("mkfifo").toString(), gate.toString())
                .exited(0);
        Path problems = folder.resolve("problems");
        new SmallPackage(problems, "echo")
                .parts(
                        "{name: small, points: 30, generator: 'generators/make {seed}', submissions: 3}",
                        "{name: large, points: 70, generator: 'generators/large {seed}'}")
                .script("generators/large", "echo \"$1\"; seq 300000");
        new SmallPackage(problems, "count").game();
        new SmallPackage(problems, "multiple")
                .outputValidator("read x; [ $((x % $(cat \"$1\"))) = 0 ] && exit 42; exit 43")
                .generator("echo $(($1 % 1000000 + 100))")
                .drills("echo $(($1 % 30 + 2))")
                .wrongSolution("next", "read x; echo $((x + 1))", "One too many.");
        new SmallPackage(problems, "lines")
                .remove("generators")
                .reference("tail -n +2")
                .file("data/sample/1.in", "1\n7\n")
                .file("umpire.yaml", """
                        reference: submissions/accepted/solve
                        input: |
                          T
                          repeat T:
                            x
                        where: [1 <= T <= 40, 0 <= x <= 10^8]
                        """)
                .drills("echo 3; echo $(($1 % 1000 + 5)); echo 6; echo 7");
        new SmallPackage(problems, "brief").partWith("window: 1s");
        new SmallPackage(problems, "gated")
                .file("problem.yaml", "problem_format_version: 2025-09\nname: \"Red\\e[31m\\x9b\"\n")
                .outputValidator("cat " + gate + "; printf 'No\\033[2J.' > \"$3/teammessage.txt\"; exit 43");
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.put("UMPIRE_PROBLEMS", problems.toString());
        // So that a validator reaches the gate.
        settings.put("UMPIRE_PROBLEMS_SANDBOX", "off");
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        server = ServerProcess.start(settings);
        admin = server.anybody().signIn("admin", Client.PASSWORD);
    }

    @AfterAll
    static void stopTheServer() throws IOException {
        if (server != null) {
            server.close();
        }
        PathUtils.deleteDirectory(folder);
    }

    @BeforeEach
    void sitDown() {
        student = newStudent();
        desk = new Desk(home, student);
    }

    private static Client newStudent() {
        return server.anybody().register("student" + (100 + STUDENTS.incrementAndGet()));
    }

    private static Match contest() {
        return Match.draft(admin, InstantSource.system(), "echo").atMinute("starts_at", -1);
    }

    private Reply submissions() {
        return student.get("submissions").expect(200);
    }

    @Nested
    class Submitting {
        @Test
        void aFolderIsSentWithoutItsLitter() throws IOException {
            Sandboxes.require("python3");
            Path folder =
                    Files.createDirectories(home.resolve("my project/.git")).getParent();
            Files.writeString(folder.resolve(".git/hook.py"), "1 / 0");
            Files.writeString(folder.resolve("run.py"), "import echo");
            Files.writeString(folder.resolve("echo.py"), HeldProgram.ECHO);
            Files.writeString(folder.resolve("check.c"), "int main() {}");
            assertThat(desk.umpire(1, "submit", "brief", "my project").err()).contains("check.c", "--language");
            desk.umpire(0, "submit", "brief", "my project", "--language", "python3");
            assertThat(submissions().each("verdict")).containsExactly("AC");
        }

        @Test
        void aProgramGetsItsVerdictAndAFailedSampleItsDifference() throws IOException {
            Sandboxes.require("python3");
            Files.writeString(home.resolve("my file.py"), "print(8)");
            assertThat(desk.umpire(1, "submit", "brief", "my file.py").out())
                    .containsSubsequence(
                            "Wrong answer (WA): 0 points.",
                            "sample 1",
                            "Input:",
                            "7",
                            "Your output:\n>  1  8",
                            "Expected:\n>  1  7",
                            "Counterexample: ",
                            "Input:\n7\n\nExpected:\n7\n\nYour output:\n8\n",
                            "/submissions/");
            Files.writeString(home.resolve("mine"), HeldProgram.ECHO);
            assertThat(desk.umpire(2, "submit", "brief", "mine").err()).contains("--language");
            assertThat(desk.umpire(2, "submit", "brief", "absent.c").err()).contains("absent.c");
            Desk.Printed printed = desk.umpire(0, "submit", "brief", "mine", "--language", "python3", "--json");
            assertThat(printed.json().at("/submission/score").asInt()).isEqualTo(100);
            assertThat(printed.json().required("counterexample").isNull()).isTrue();
            assertThat(printed.json().at("/run/cases").findValuesAsText("verdict"))
                    .hasSize(6)
                    .containsOnly("AC");
            assertThat(submissions().each("verdict")).containsExactly("AC", "WA");
        }
    }

    @Nested
    class Learning {
        @Test
        void aHintFollowsTheVerdict() throws IOException {
            assertThat(desk.shell(1, "umpire solve multiple -- sh -c 'read x; echo $((x + 1))'")
                            .out())
                    .containsSubsequence("(WA)", "Hint: One too many.");
        }

        @Test
        void stressShowsTheSmallestDrillThatIsWrongAndTakesAnyRightAnswer() throws IOException {
            assertThat(desk.shell(0, "umpire stress multiple --count 20 -- sh -c 'read x; echo $((2 * x))'")
                            .out())
                    .contains("all 20 drills right");
            long smallest = student.get("problems/multiple/drills").each("input").stream()
                    .mapToLong(input -> Long.parseLong(input.strip()))
                    .filter(x -> x > 12)
                    .min()
                    .orElseThrow();
            assertThat(desk.shell(
                                    1,
                                    "umpire stress multiple --count 20 --save-input in -- sh -c 'read x; echo $((x > 12 ? 1 : x))'")
                            .out())
                    .containsPattern(
                            "Input:\n" + smallest + "\n\nline +a right answer +your output\n1 +" + smallest + " +1\n");
            assertThat(home.resolve("in")).hasContent(smallest + "\n");
            assertThat(desk.shell(1, "umpire stress multiple --count 1 --json -- sh -c 'exit 3'")
                            .json()
                            .at("/failure/reason")
                            .asText())
                    .contains("exit code 3");
            assertThat(desk.umpire(1, "stress", "echo", "--", "cat").err()).contains("has no drills");
            assertThat(submissions().each("id")).isEmpty();
        }

        @Test
        void stressShrinksTheDrillThatIsWrong() throws IOException {
            String wrongAfterTheFirstTest = " -- sh -c 'read t; read x; echo $x; while read x; do echo no; done'";
            Desk.Printed printed =
                    desk.shell(1, "umpire stress lines --count 1 --json --save-input in" + wrongAfterTheFirstTest);
            assertThat(printed.json().required("shrunk").asBoolean()).isTrue();
            assertThat(printed.json().at("/failure/input").asText()).isEqualTo("2\n0\n0\n");
            assertThat(home.resolve("in")).hasContent("2\n0\n0\n");
        }

        @Test
        void aGameGoesOnAfterACrashAndALostAnswer() throws IOException {
            assertThat(desk.shell(1, "umpire solve count -- sh -c 'read x; echo 3; read x; exit 4'")
                            .err())
                    .contains("exit code 4", "move 2");
            assertThat(desk.shell(1, "umpire solve count -- sh -c 'read x; echo 1'")
                            .err())
                    .contains("--give-up");
            try (FlakyProxy proxy = new FlakyProxy(server.address()).spoil("moves?n=3", FlakyProxy.Fault.LOSE_ANSWER)) {
                assertThat(desk.set("UMPIRE_URL", proxy.url())
                                .shell(
                                        0,
                                        "umpire solve count --save-input heard -- sh -c 'for m in 3 3 3 1; do read x; echo $m; done'")
                                .out())
                        .contains("100 of 100 points");
                assertThat(proxy.count("moves?n=3")).isEqualTo(2);
            }
            assertThat(home.resolve("heard")).hasContent("reach 10\n3\n6\n9\nwin\n");
            assertThat(submissions().each("verdict")).containsExactly("AC");
        }

        @Test
        void aGameThatWasGivenUpStartsAnewAndAnIllegalMoveSaysWhy() throws IOException {
            HeldAttempt begun = student.open("count");
            begun.move("1", "1").expect(200);
            assertThat(desk.shell(1, "umpire solve count --give-up -- sh -c 'read x; echo 7'")
                            .out())
                    .contains("(WA)", "Add 1, 2 or 3.");
            assertThat(begun.state()).isEqualTo("abandoned");
        }
    }

    @Nested
    class Solving {
        @Test
        void aRightAnswerLeadsToTheNextPartAndLoadsNoServer() throws IOException {
            Match match = contest().save();
            desk.set("UMPIRE_JAVA_OPTS", "-Xlog:class+load:file=classes.txt");
            Desk.Printed first = desk.umpire(0, "solve", "echo", "--contest", match.slug(), "--", "sh", "-c", "cat -");
            String next = "umpire solve echo --part large --contest " + match.slug() + " -- sh -c 'cat -'";
            assertThat(first.err())
                    .matches(
                            "Echo, part small \\(contest match\\d+\\)\\. Attempt \\d+: 3 tries and 59 min \\d+ s left.\n");
            assertThat(first.out())
                    .matches("(?s)Accepted \\(AC\\): 30 of 30 points. Your program took \\d+\\.\\d\\d s.\n.*")
                    .endsWith("Next: " + next + "\n" + server.address() + "/submissions/"
                            + submissions().each("id").get(0) + "\n");

            // Two megabytes each way, which no pipe would hold.
            assertThat(desk.shell(0, next).out()).contains("70 of 70 points", "umpire leaderboard --contest");
            assertThat(match.board(student).each("score")).containsExactly("100");
            assertThat(home.toFile().list()).allMatch(name -> name.startsWith("classes.txt"));
            assertThat(Files.readString(home.resolve("classes.txt")))
                    .contains("dev.umpire.cli.solve.Solve ")
                    .doesNotContain(" io.quarkus.", " org.hibernate.", "postgres", ".databind.");
        }

        @Test
        void lateWorkWithItsProgramSaysWhatItIsWorth() throws IOException {
            Match match = contest()
                    .atMinute("starts_at", -60)
                    .atMinute("ends_at", -30)
                    .with("require_source", true);
            match.with("late", Map.of("until", match.minute(60).toString(), "percent_per_day", 10))
                    .save();
            Files.writeString(home.resolve("my code.sh"), "cat\n");
            String solve = "umpire solve echo --contest " + match.slug();
            assertThat(desk.shell(2, solve + " -- cat").err()).contains("--attach FILE");
            assertThat(student.get("problems/echo/progress?contest=" + match.slug())
                            .json()
                            .at("/parts/0/attempts_left")
                            .asInt())
                    .isEqualTo(3);

            Desk.Printed printed = desk.shell(0, solve + " --attach 'my code.sh' -- cat");
            assertThat(printed.err()).contains("The deadline has passed. Late work loses 10% for each day begun.");
            assertThat(printed.out())
                    .contains("It is 1 day late, so it counts as 27 points.", " --attach 'my code.sh' -- cat\n");
            assertThat(student.get("submissions/" + submissions().each("id").get(0) + "/source")
                            .text())
                    .isEqualTo("cat\n");
            assertThat(match.board(student).each("score")).containsExactly("27");
        }

        @Test
        void workInAContestThatKeptOtherPointsSaysWhatItIsWorth() throws IOException {
            Setter owner = new Setter(admin, new SmallPackage(folder.resolve("uploads"), "kept"));
            String slug = owner.slug();
            owner.publish(owner.pass(), Client.json("visibility", "contest")).expect(200);
            Match match = Match.draft(admin, InstantSource.system(), slug).save();
            match.solve(newStudent(), slug, "");
            match.with("problems", List.of()).save();
            owner.problem().parts("{name: main, points: 200, generator: 'generators/make {seed}'}");
            owner.release();
            match.with("problems", List.of(slug)).save();

            assertThat(desk.shell(0, "umpire solve kept --contest " + match.slug() + " -- cat")
                            .out())
                    .contains("200 of 200 points", "In its contest it counts as 100 points.");
            assertThat(match.board(student).each("score")).containsExactly("100", "100");
        }

        @Test
        void aWrongAnswerCostsOneTryAndCanBeStudied() throws IOException {
            HeldAttempt attempt = student.open("echo");
            JsonNode result = desk.shell(
                            1,
                            "umpire solve echo --json --save-input in --save-output out -- sh -c 'echo no; echo hm >&2'")
                    .json();
            assertThat(result.get("verdict").asText()).isEqualTo("WA");
            assertThat(result.get("message").asText())
                    .isEqualTo(submissions().each("message").get(0));
            assertThat(result.get("submissions_left").asInt()).isEqualTo(2);
            assertThat(result.get("repeated").asBoolean()).isFalse();
            assertThat(home.resolve("in")).hasContent(attempt.input());
            assertThat(home.resolve("out")).hasContent("no");

            assertThat(desk.umpire(1, "solve", "echo", "--", "echo", "no").out())
                    .contains("Wrong answer (WA): 0 of 30 points", "sent this output before", "2 tries left");
            assertThat(attempt.triesLeft()).isEqualTo(2);
        }

        @Test
        void aProgramThatFailsSubmitsNothingAndKeepsItsInput() throws IOException {
            HeldAttempt attempt = student.open("echo");
            assertThat(desk.umpire(1, "solve", "echo", "--", "sh", "-c", "cat; echo oh >&2; kill -SEGV $$")
                            .err())
                    .contains("\noh\n", "exit code 139 (SIGSEGV", "Nothing was submitted", "Attempt " + attempt.id());
            assertThat(desk.umpire(1, "solve", "echo", "--json", "--", "true")
                            .json()
                            .get("error")
                            .asText())
                    .contains("printed nothing");
            assertThat(desk.umpire(1, "solve", "echo", "--", "yes").err())
                    .contains("more than the limit of 8 MiB", "Attempt " + attempt.id());
            assertThat(submissions().each("id")).isEmpty();
            assertThat(attempt.triesLeft()).isEqualTo(3);
        }

        @Test
        void theProgramGetsItsWordsFolderAndEnvironmentUntouched() throws IOException {
            Files.writeString(home.resolve("file"), "expanded");
            Files.writeString(home.resolve("run"), """
                    umpire solve echo -- sh -c 'printf "<%s>" "$@" "$(pwd -P)" "$MINE" "$LC_ALL" $UMPIRE_LAUNCH_JAR >&2; exit 3' \\
                        sh @file -- --json '' '"a  b"' '${user.home}' '*' é
                    """);
            Desk.Printed printed = desk.set("MINE", "kept").set("LC_ALL", "C").shell(1, ". ./run");
            assertThat(printed.err())
                    .contains("<@file><--><--json><><\"a  b\"><${user.home}><*><é><" + home.toRealPath()
                            + "><kept><C>umpire: Your program ended with exit code 3 after");
            assertThat(printed.out()).isEmpty();
        }

        @Test
        void aMistakenCommandTakesNoInput() throws IOException {
            Files.writeString(home.resolve("mine.py"), "");
            assertThat(desk.umpire(2, "solve", "echo", "--", "mine.py").err()).contains("not found", "such as python3");
            assertThat(desk.umpire(2, "solve", "echo", "--save-input", "no/folder", "--", "cat")
                            .err())
                    .contains("Cannot write no/folder");
            assertThat(desk.umpire(2, "solve", "echo", "--json").json().has("error"))
                    .isTrue();
            assertThat(student.tryToOpen("echo").status())
                    .as("the first attempt is still to be opened")
                    .isEqualTo(201);
        }

        @Test
        void aProgramThatOutlastsTheWindowIsStopped() throws IOException {
            assertThat(desk.umpire(1, "solve", "brief", "--", "tail", "-f", "/dev/null")
                            .err())
                    .contains("ran out. Your program was stopped after", "a new input");
            assertThat(submissions().each("id")).isEmpty();
        }

        @Test
        void stoppingTheCommandEndsTheProgram() throws IOException {
            Process command = desk.command("sh", "-c", "exec umpire solve echo -- sh -c 'cat; tail -f /dev/null'")
                    .start();
            ProcessHandle tail = await().until(
                            () -> command.descendants()
                                    .filter(process -> process.info()
                                            .commandLine()
                                            .orElse("")
                                            .matches("\\S*tail -f /dev/null"))
                                    .toList(),
                            found -> !found.isEmpty())
                    .get(0);
            command.toHandle().destroy();
            command.onExit().orTimeout(30, TimeUnit.SECONDS).join();
            // An orphan may stay listed until somebody reaps it, but has no command any more.
            await().until(() -> tail.info().command().isEmpty());
            assertThat(submissions().each("id")).isEmpty();
        }

        @Test
        void aPendingVerdictIsAwaitedAndCannotSteerTheTerminal() throws IOException {
            try (FlakyProxy proxy = new FlakyProxy(server.address())) {
                Process command = desk.set("UMPIRE_URL", proxy.url())
                        .command(ServerProcess.LAUNCHER, "solve", "gated", "--", "cat")
                        .redirectOutput(home.resolve("printed").toFile())
                        .start();
                await().atMost(1, TimeUnit.MINUTES).until(() -> proxy.count("GET /api/v1/submissions/") > 0);
                Files.writeString(gate, "");
                assertThat(command.onExit()
                                .orTimeout(1, TimeUnit.MINUTES)
                                .join()
                                .exitValue())
                        .isEqualTo(1);
                assertThat(Files.readString(home.resolve("printed")))
                        .contains("Red?[31m?, part main", "Wrong answer", "[2J.")
                        .doesNotContain(ESCAPE);
            }
        }
    }

    @Nested
    class Retrying {
        @Test
        void everyStepSurvivesALostAnswerAndHappensOnce() throws IOException {
            // With a single input allowed, a second opening would be refused.
            Match match = contest().with("attempts", 1).save();
            try (FlakyProxy proxy = new FlakyProxy(server.address())
                    .spoil("/attempts?", LOSE_ANSWER, UNAVAILABLE)
                    .spoil("/input", CUT_ANSWER)
                    .spoil("/submissions", LOSE_ANSWER, TOO_MANY)) {
                Desk.Printed printed = desk.set("UMPIRE_URL", proxy.url())
                        .umpire(0, "solve", "echo", "--contest", match.slug(), "--", "cat");
                assertThat(printed.err()).contains("No answer from", "cut short", "Not now. Trying again in 1 s.");
                assertThat(printed.out()).contains("Accepted").doesNotContain("before");
                // Three sendings, and one question of what the last is worth.
                assertThat(proxy.count("/lateness")).isEqualTo(1);
                assertThat(proxy.count("/submissions")).isEqualTo(3 + 1);
            }
            assertThat(submissions().each("verdict")).containsExactly("AC");
        }

        @Test
        void whenItGivesUpTheOutputIsKeptAndItsAdviceCostsNothing() throws IOException {
            try (FlakyProxy proxy = new FlakyProxy(server.address()).spoil("/submissions", LOSE_ANSWER)) {
                student.open("echo");
                desk.set("UMPIRE_URL", proxy.url()).set("UMPIRE_RETRY_SECONDS", "0");
                List<String> said = desk.umpire(1, "solve", "echo", "--", "cat")
                        .err()
                        .lines()
                        .toList();
                assertThat(said).anyMatch(line -> line.startsWith("Your output is kept in echo-"));
                assertThat(desk.shell(0, said.get(said.size() - 1)).out()).contains("Accepted");
            }
            assertThat(submissions().each("verdict")).containsExactly("AC");
        }
    }

    @Nested
    class Listing {
        @Test
        void problemsNeedNoToken() throws IOException {
            desk.set("UMPIRE_TOKEN", "");
            assertThat(desk.umpire(0, "problems").out())
                    .containsPattern("echo +Echo +small \\(30\\), large \\(70\\)\n")
                    .contains("Red?[31m?");
            Desk.Printed printed = desk.umpire(0, "problems", "--json");
            assertThat(printed.json().findValuesAsText("title"))
                    .containsExactly("Echo", "Echo", "Echo", "Red\033[31m\u009b", "Echo", "Echo");
            assertThat(printed.out()).matches("[ -~]+\n");
        }

        @Test
        void theBoardHasYourRowAndMarksTheFreeze() throws IOException {
            Match match = contest().save();
            Client first = newStudent();
            Client second = newStudent();
            match.solve(first, "echo", "small");
            match.solve(second, "echo", "small");
            match.fail(student, "echo", "small");
            match.with("freeze_at", Instant.now().toString()).save();
            match.solve(student, "echo", "small");

            assertThat(desk.umpire(0, "leaderboard", "--contest", match.slug(), "--limit", "1")
                            .out()
                            .lines()
                            .map(line -> line.replaceAll(" +", " ").replaceAll("since \\S+", "since then.")))
                    .containsExactly(
                            "Week 1",
                            "Frozen since then. What was sent later is pending.",
                            "rank student score solved echo",
                            "1 " + first.username() + " 30 0 30",
                            "...",
                            "3 " + student.username() + " 0 0 0 (1 pending) <- you");

            JsonNode board = desk.set("UMPIRE_TOKEN", "")
                    .shell(
                            0,
                            "umpire leaderboard --json --limit 1 --contest " + match.slug() + " --around "
                                    + second.username())
                    .json();
            assertThat(board.get("items").findValuesAsText("username")).containsExactly(second.username());
            assertThat(board.get("frozen").asBoolean()).isTrue();
            assertThat(board.get("you").isNull()).isTrue();
        }
    }

    @Nested
    class AtATerminal {
        private static final String RED = ESCAPE + "[1;31mWrong answer (WA)";
        private static final String PROGRESS = "\r" + ESCAPE + "[KSubmitting";
        private static final String SOLVE = "umpire solve echo -- echo no";

        @Test
        void eachStreamIsJudgedByItself() throws IOException {
            assertThat(desk.atTerminal(1, SOLVE + " </dev/null")).contains(RED, PROGRESS);
            assertThat(desk.atTerminal(1, SOLVE + " >out")).contains(PROGRESS);
            assertThat(Files.readString(home.resolve("out"))).startsWith("Wrong answer (WA)");
        }

        @Test
        void colourCanBeRefusedAndADumbTerminalGetsNoEscapes() throws IOException {
            assertThat(desk.atTerminal(1, "NO_COLOR=1 " + SOLVE))
                    .contains(PROGRESS, "Wrong answer")
                    .doesNotContain(RED);
            assertThat(desk.atTerminal(1, "TERM=dumb " + SOLVE))
                    .contains("Wrong answer")
                    .doesNotContain(ESCAPE, "Submitting");
        }
    }

    @Nested
    class SigningIn {
        @Test
        void aTokenIsCheckedAndThenKeptFromOthers() throws IOException {
            Path file = Files.createDirectories(home.resolve(".config/umpire")).resolve("login.json");
            Files.setPosixFilePermissions(Files.writeString(file, "old"), PosixFilePermissions.fromString("rw-rw-rw-"));
            desk.set("UMPIRE_URL", "").set("UMPIRE_TOKEN", "");
            String login = " | umpire login --with-token " + server.address();
            assertThat(desk.shell(1, "echo wrong" + login).err()).contains("does not know that token");
            assertThat(file).hasContent("old");

            assertThat(desk.shell(0, "umask 0; echo " + student.token() + login).out())
                    .contains(" as " + student.username());
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
            desk.umpire(0, "solve", "echo", "--", "cat");
            assertThat(submissions().each("verdict")).containsExactly("AC");
        }
    }
}
