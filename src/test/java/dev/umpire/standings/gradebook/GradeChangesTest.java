package dev.umpire.standings.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A grade changes only in the open. A course goes through random events, and after each one every change in the
 * gradebook must be the student's own doing, have been previewed, or stand in the log. For a longer search, set the
 * system property {@code gradeSeeds} to a number of seeds.
 */
@QuarkusTest
class GradeChangesTest extends ServiceTest {
    private static final int STEPS = 60;

    /** Cuts, raises, renames, additions, removals, a split and a merger lie between these. */
    private static final List<String> PARTS = List.of(
            "small 30,large 70",
            "small 30,large 50",
            "small 50,large 70",
            "easy 30,large 70",
            "small 30,large 70,huge 50",
            "large 70",
            "main 100");

    private record Cell(String student, String contest) {}

    private record Change(BigDecimal before, BigDecimal after) {}

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("gradeSeeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyChangeIsPreviewedOrLoggedAndAllViewsAgree(long seed) {
        Term term = new Term(seed);
        try {
            for (int step = 0; step < STEPS; step++) {
                term.step(step);
            }
        } catch (AssertionError e) {
            throw new AssertionError("Seed " + seed + ", after " + term.story + ": " + e.getMessage(), e);
        }
        assertThat(term.rejudgedGrades).as("grades that rejudges changed").isPositive();
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text).setScale(2);
    }

    private static BigDecimal number(JsonNode parent, String field) {
        return number(parent.required(field).asText());
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    private final class Term {
        final Random random;
        final List<String> story = new ArrayList<>();
        final List<Client> students = List.of(student(), student(), student());
        final Classroom room = classroom().enrol(students.toArray(Client[]::new));
        final Client staff = room.instructor();
        final Client owner = signedIn(Role.ADMIN);
        final SmallPackage problem = withParts(PARTS.get(0), smallPackage());
        final String slug = publish(problem);
        final List<Match> contests;
        Map<Cell, BigDecimal> book;
        long lastEntry;
        int rejudgedGrades;

        Term(long seed) {
            random = new Random(seed);
            contests = List.of(room.contest(slug), room.contest(slug), room.contest(slug));
            contests.get(1).with("scoring", "icpc");
            for (int i = 0; i < contests.size(); i++) {
                Match contest = contests.get(i).with("attempts", 99);
                setDeadline(contest, contest.minute(120 + 120 * i));
            }
            book = gradebook();
            newLogEntries();
        }

        static SmallPackage withParts(String parts, SmallPackage problem) {
            return problem.parts(Stream.of(parts.split(","))
                    .map(part -> "{name: %s, points: %s, generator: 'generators/make {seed}'}"
                            .formatted((Object[]) part.split(" ")))
                    .toArray(String[]::new));
        }

        <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        /** The first steps are all work, so that there are grades to change. */
        void step(int step) {
            clock.advance(Duration.ofMinutes(8));
            int roll = step < 10 ? 0 : random.nextInt(23);
            if (roll < 6) {
                submit();
            } else if (roll < 10) {
                revise();
            } else if (roll < 11) {
                publishAnEarlierRevision();
            } else if (roll < 15) {
                rejudge(random.nextInt(4) == 0 ? pick(contests).slug() : "", random.nextBoolean());
            } else if (roll < 17) {
                moveADeadline();
            } else if (roll < 18) {
                makeAConcession();
            } else if (roll < 20) {
                importARoster();
            } else if (roll < 22) {
                takeTheProblemOffAListForAWhile();
            } else {
                hideTheProblemForAWhile();
            }
        }

        void takeTheProblemOffAListForAWhile() {
            Match contest = pick(contests);
            Map<Cell, BigDecimal> before = new HashMap<>(book);
            before.keySet().removeIf(cell -> !cell.contest().equals(contest.slug()));
            story.add("off the list of " + contest.slug());
            contest.with("problems", List.of()).save();
            expectLogged(changes());
            changeTheProblem();
            story.add("back on the list");
            contest.with("problems", List.of(slug)).save();
            expectLogged(changes());
            assertThat(book).containsAllEntriesOf(before);
        }

        void hideTheProblemForAWhile() {
            Map<Cell, BigDecimal> before = book;
            story.add("hidden");
            owner.post("problems/" + slug + "/hide", "").expect(200);
            changeTheProblem();
            String revision = pick(owner.get("problems/" + slug + "/revisions").each("revision"));
            story.add("public with revision " + revision);
            owner.post("problems/" + slug + "/revisions/" + revision + "/publish", Client.json("visibility", "public"))
                    .expect(200);
            changes();
            assertThat(book).isEqualTo(before);
        }

        void changeTheProblem() {
            if (random.nextBoolean()) {
                revise();
            }
            if (random.nextBoolean()) {
                rejudge("", false);
            }
        }

        void submit() {
            Client student = pick(students);
            Match contest = pick(contests);
            story.add("work of " + student.username() + " in " + contest.slug());
            for (String part :
                    staff.get("problems/" + slug).json().required("parts").findValuesAsText("name")) {
                boolean echoes = random.nextInt(4) > 0;
                Reply opened = contest.tryToOpen(student, slug, part);
                // It may have closed, or the student may have been dropped.
                assertThat(opened.status()).as(opened::text).isIn(200, 201, 403, 404, 409);
                if (opened.status() < 300) {
                    HeldAttempt attempt = new HeldAttempt(student, opened.field("id"));
                    attempt.judged((echoes ? attempt.input() : "faulty") + " ".repeat(story.size()));
                }
            }
            changes().forEach((cell, change) -> {
                assertThat(cell).isEqualTo(new Cell(student.username(), contest.slug()));
                assertThat(change.after()).isGreaterThan(change.before());
            });
        }

        void revise() {
            if (random.nextBoolean()) {
                String parts = pick(PARTS);
                story.add("parts " + parts);
                withParts(parts, problem);
            }
            String reference = pick(List.of("cat", "echo faulty"));
            story.add("reference " + reference);
            expectAnnounced(() -> publish(problem.reference(reference + " # " + story.size())));
        }

        void publishAnEarlierRevision() {
            List<String> revisions =
                    owner.get("problems/" + slug + "/revisions").each("revision");
            String revision = pick(revisions);
            story.add("revision " + revision);
            expectAnnounced(() -> owner.post("problems/" + slug + "/revisions/" + revision + "/publish", "")
                    .expect(200));
        }

        /** Each grade that the action changes gets a log entry and a notice of its own, with both numbers. */
        Map<Cell, Change> expectAnnounced(Runnable action) {
            Map<String, Integer> noticesBefore = students.stream()
                    .collect(Collectors.toMap(
                            Client::username, student -> notices(student).size()));
            action.run();
            Map<Cell, Change> changes = changes();
            List<JsonNode> entries = newLogEntries();
            changes.forEach((cell, change) -> assertThat(entries)
                    .as("the log of %s, %s", cell, change)
                    .anyMatch(entry -> entry.get("contest").asText().equals(cell.contest())
                            && entry.get("student").asText().equals(cell.student())
                            && entry.get("detail")
                                    .asText()
                                    .endsWith(": " + plain(change.before()) + " -> " + plain(change.after()))));
            for (Client student : students) {
                List<String> all = notices(student);
                List<String> fresh = all.subList(0, all.size() - noticesBefore.get(student.username()));
                forEachContest(contest -> {
                    Change change = changes.get(new Cell(student.username(), contest));
                    List<String> told = fresh.stream()
                            .filter(notice -> notice.contains(" in " + contest + " "))
                            .toList();
                    if (change != null) {
                        assertThat(told)
                                .singleElement()
                                .asString()
                                .contains("from " + plain(change.before()) + " to " + plain(change.after()) + ".");
                    } else if (isEnrolled(student)) {
                        assertThat(told).noneMatch(notice -> notice.matches(".*grade[^.]* went from.*"));
                    }
                });
            }
            return changes;
        }

        void setDeadline(Match contest, Instant deadline) {
            if (contest.settings().get("scoring").asText().equals("points")) {
                contest.with("late", Map.of("until", deadline.plusSeconds(7200).toString(), "percent_per_day", 15));
            }
            contest.with("ends_at", deadline.toString()).save();
        }

        void moveADeadline() {
            Match contest = pick(contests);
            int minute = 10 + random.nextInt(500);
            story.add("deadline of " + contest.slug() + " at " + minute);
            setDeadline(contest, contest.minute(minute));
            expectLogged(changes());
        }

        void makeAConcession() {
            Match contest = pick(contests);
            Client student = pick(students);
            boolean points = random.nextBoolean();
            String body = points
                    ? "{\"points\": %d, \"reason\": \"Why not\"}".formatted(random.nextInt(41) - 20)
                    : Client.json("ends_at", "" + contest.minute(10 + random.nextInt(500)));
            story.add(body + " for " + student.username() + " in " + contest.slug());
            if (isEnrolled(student)) {
                contest.grant(staff, points ? "adjustments" : "extensions", student, body)
                        .expect(200);
            }
            expectLogged(changes());
        }

        boolean isEnrolled(Client student) {
            return book.containsKey(new Cell(student.username(), contests.get(0).slug()));
        }

        void importARoster() {
            List<Client> listed = new ArrayList<>(students);
            listed.remove(random.nextBoolean() ? staff : pick(students));
            List<Client> before = students.stream().filter(this::isEnrolled).toList();
            String file = listed.stream().map(Client::username).collect(Collectors.joining("\n", "username\n", ""));
            story.add("roster " + file.lines().skip(1).toList());
            Reply preview = room.roster("?dry_run=true", file.getBytes(UTF_8)).expect(200);
            assertThat(changes()).isEmpty();
            room.enrol(listed.toArray(Client[]::new));
            assertThat(changes()).isEmpty();

            List<String> dropped = before.stream()
                    .filter(student -> !isEnrolled(student))
                    .map(Client::username)
                    .toList();
            List<String> added = students.stream()
                    .filter(student -> isEnrolled(student) && !before.contains(student))
                    .map(Client::username)
                    .toList();
            assertThat(preview.json().required("dropped_students"))
                    .extracting(JsonNode::asText)
                    .containsExactlyElementsOf(dropped);
            assertThat(preview.json().required("added").asInt()).isEqualTo(added.size());
            assertThat(newLogEntries())
                    .extracting(entry -> entry.get("student").asText())
                    .containsAll(dropped)
                    .containsAll(added);
        }

        void rejudge(String only, boolean lowerNobody) {
            story.add("rejudge " + only + (lowerNobody ? " lowering nobody" : ""));
            String path = "rejudges/"
                    + owner.post("problems/" + slug + "/rejudges?contest=" + only, "")
                            .expect(202)
                            .field("id");
            JsonNode preview = await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(40))
                    .until(() -> owner.get(path), reply -> reply.field("status").equals("ready"))
                    .json();
            assertThat(changes()).isEmpty();

            AtomicReference<JsonNode> applied = new AtomicReference<>();
            Map<Cell, Change> changes = expectAnnounced(
                    () -> applied.set(owner.post(path + "/apply", "{\"lower_nobody\": " + lowerNobody + "}")
                            .expect(200)
                            .json()));
            rejudgedGrades += changes.size();
            if (lowerNobody) {
                changes.values().forEach(change -> assertThat(change.after()).isGreaterThan(change.before()));
            }
            JsonNode promised = lowerNobody ? preview.required("with_lower_nobody") : preview;
            assertThat(applied.get().get("students")).isEqualTo(promised.get("students"));
            assertThat(previewed(promised)).isEqualTo(changes);
        }

        void forEachContest(Consumer<String> check) {
            contests.stream().map(Match::slug).forEach(check);
        }

        Map<Cell, Change> previewed(JsonNode preview) {
            Map<Cell, Change> changes = new HashMap<>();
            for (JsonNode row : preview.required("students")) {
                Cell cell = new Cell(
                        row.get("username").asText(), row.get("contest").asText());
                Change change = new Change(number(row, "grade_before"), number(row, "grade_after"));
                if (book.containsKey(cell) && change.before().compareTo(change.after()) != 0) {
                    changes.put(cell, change);
                }
            }
            return changes;
        }

        List<String> notices(Client student) {
            return student.get("me/notices?limit=1000").each("message");
        }

        void expectLogged(Map<Cell, Change> changes) {
            List<JsonNode> entries = newLogEntries();
            changes.forEach((cell, change) -> assertThat(entries)
                    .as("the log of %s, %s", cell, change)
                    .anyMatch(entry -> entry.get("contest").asText().equals(cell.contest())
                            && (entry.get("student").isNull()
                                    || entry.get("student").asText().equals(cell.student()))));
        }

        List<JsonNode> newLogEntries() {
            List<JsonNode> entries = staff.get(room.path() + "/log")
                    .json()
                    .required("items")
                    .valueStream()
                    .filter(entry -> entry.get("id").asLong() > lastEntry)
                    .toList();
            entries.stream()
                    .findFirst()
                    .ifPresent(newest -> lastEntry = newest.get("id").asLong());
            return entries;
        }

        Map<Cell, BigDecimal> gradebook() {
            List<String> lines = room.gradebook("");
            List<String> header = List.of(lines.get(0).split(","));
            Map<Cell, BigDecimal> cells = new HashMap<>();
            for (String line : lines.subList(1, lines.size())) {
                String[] row = line.split(",", -1);
                forEachContest(contest -> cells.put(new Cell(row[0], contest), number(row[header.indexOf(contest)])));
            }
            return cells;
        }

        /** Since the last call, among those who were and are enrolled. It also compares the other views of the grades. */
        Map<Cell, Change> changes() {
            Map<Cell, BigDecimal> before = book;
            book = gradebook();
            Map<Cell, Change> changes = new HashMap<>();
            book.forEach((cell, grade) -> {
                if (before.containsKey(cell) && before.get(cell).compareTo(grade) != 0) {
                    changes.put(cell, new Change(before.get(cell), grade));
                }
            });
            compareWithTheBoard();
            Cell sample = new Cell(pick(students).username(), pick(contests).slug());
            for (Client student : students) {
                forEachContest(contest -> {
                    Cell cell = new Cell(student.username(), contest);
                    if (changes.containsKey(cell) || (cell.equals(sample) && isEnrolled(student))) {
                        JsonNode own = student.get("me/score?contest=" + contest)
                                .expect(200)
                                .json();
                        assertThat(number(own, "score")).as("%s", cell).isEqualTo(book.get(cell));
                        own.required("problems")
                                .forEach(one -> assertThat(number(one, "score"))
                                        .isLessThanOrEqualTo(number(own, "full_score")));
                    }
                });
            }
            return changes;
        }

        void compareWithTheBoard() {
            Map<String, BigDecimal> totals = new HashMap<>();
            book.forEach((cell, grade) -> totals.merge(cell.student(), grade, BigDecimal::add));
            Map<String, BigDecimal> board = new HashMap<>();
            totals.keySet().forEach(student -> board.put(student, number("0")));
            staff.get(room.path() + "/leaderboard")
                    .json()
                    .required("items")
                    .forEach(row -> board.put(row.get("username").asText(), number(row, "score")));
            assertThat(board).isEqualTo(totals);
        }
    }
}
