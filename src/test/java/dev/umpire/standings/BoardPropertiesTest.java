package dev.umpire.standings;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Caller;
import dev.umpire.account.Role;
import dev.umpire.contest.Audience;
import dev.umpire.contest.ContestOutline;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import dev.umpire.problem.LanguageRules;
import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.SlipDays;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.Weights;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import dev.umpire.standings.board.Board;
import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Row;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import dev.umpire.standings.board.Standing;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Plays random contests into a board, with news that comes late, twice and out of order. */
class BoardPropertiesTest {
    private static final Map<String, List<String>> PARTS =
            new TreeMap<>(Map.of("a", List.of("x"), "b", List.of("x", "y"), "c", List.of("x", "y")));
    private static final int STUDENTS = 6;
    private static final long NO_FREEZE = Long.MAX_VALUE;
    private static final Optional<Caller> STAFF = Optional.of(new Caller(99, 0, "staff", "", Role.ADMIN, null));

    /** One contest and all who follow it. */
    private static final class Play {
        final Random random;
        final Scoring scoring;
        final List<Person> people = new ArrayList<>();
        final List<NaiveBoard.Sent> sent = new ArrayList<>();
        final Map<Long, Result> current = new HashMap<>();
        final List<Map.Entry<Long, Result>> underWay = new ArrayList<>();
        final Board board;
        long freezeSecond = NO_FREEZE;
        long judgements;

        /** What a client of the events has. */
        List<Row> followed = new ArrayList<>();

        String lastEvent = "";

        Play(long seed) {
            random = new Random(seed);
            scoring = random.nextBoolean() ? Scoring.ICPC : Scoring.POINTS;
            for (long id = 0; id < STUDENTS; id++) {
                people.add(new Person(
                        id,
                        "t" + id,
                        "s" + id,
                        null,
                        StoredSeat.outsideCourses(Seat.STUDENT),
                        Role.STUDENT,
                        List.of("lab" + id % 2),
                        Terms.NONE,
                        List.of(),
                        Set.of()));
            }
            board = new Board(setup(), people, Map.of());
        }

        Setup setup() {
            List<Task> tasks = PARTS.keySet().stream()
                    .map(slug -> new Task(
                            slot(slug),
                            slug,
                            PARTS.get(slug).stream().collect(Collectors.toMap(part -> part, part -> BigDecimal.TEN)),
                            true))
                    .toList();
            Instant freeze = freezeSecond == NO_FREEZE ? null : Instant.ofEpochSecond(freezeSecond);
            Round round = new Round(1, "c", scoring, Period.ALWAYS, 20, freeze, tasks);
            return Setup.of(
                    new ContestOutline(
                            "",
                            null,
                            99,
                            Audience.PUBLIC,
                            round,
                            List.of(),
                            LanguageRules.NONE,
                            freeze,
                            null,
                            new Weights.Assignment(null, null, Instant.MAX),
                            Instant.MAX),
                    SlipDays.NONE);
        }

        static Slot slot(String problem) {
            return new Slot(1, problem.charAt(0));
        }

        void act() {
            int action = random.nextInt(20);
            if (action == 0) {
                freezeSecond = random.nextBoolean() ? NO_FREEZE : 30L * random.nextInt(12);
                board.configure(setup());
            } else if (action < 9 || sent.isEmpty()) {
                String problem = pick(List.copyOf(PARTS.keySet()));
                store(new NaiveBoard.Sent(
                        sent.size(),
                        "s" + random.nextInt(STUDENTS),
                        problem,
                        pick(PARTS.get(problem)),
                        30L * random.nextInt(12),
                        null,
                        0));
                if (action < 7) {
                    judge(sent.get(sent.size() - 1));
                }
            } else if (action < 14) {
                judge(pick(sent));
            } else {
                deliver(random.nextInt(4));
            }
        }

        <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        /** For the first time, or again. */
        void judge(NaiveBoard.Sent old) {
            String verdict = pick(List.of("AC", "AC", "WA", "WA", "CE"));
            int score = verdict.equals("AC") ? 10 : verdict.equals("WA") ? 5 * random.nextInt(2) : 0;
            store(new NaiveBoard.Sent(
                    old.id(), old.student(), old.problem(), old.part(), old.second(), verdict, score));
        }

        void store(NaiveBoard.Sent one) {
            if (one.id() == sent.size()) {
                sent.add(one);
            }
            sent.set((int) one.id(), one);
            Result.Mark mark =
                    one.verdict() == null ? null : new Result.Mark(one.verdict(), new BigDecimal(one.score()));
            Result result = new Result(
                    one.id(),
                    mark == null ? 0 : ++judgements,
                    new Result.Place(slot(one.problem()), one.part()),
                    Instant.ofEpochSecond(one.second()),
                    mark,
                    0);
            current.put(one.id(), result);
            for (int copies = 1 + random.nextInt(2); copies > 0; copies--) {
                underWay.add(Map.entry(account(one), result));
            }
        }

        static long account(NaiveBoard.Sent one) {
            return Long.parseLong(one.student().substring(1));
        }

        void deliver(int most) {
            Map<Long, List<Result>> news = new HashMap<>();
            for (int i = 0; i < most && !underWay.isEmpty(); i++) {
                Map.Entry<Long, Result> entry = underWay.remove(random.nextInt(underWay.size()));
                news.computeIfAbsent(entry.getKey(), account -> new ArrayList<>())
                        .add(entry.getValue());
            }
            board.update(List.of(), news);
        }

        void deliverAll() {
            while (!underWay.isEmpty()) {
                deliver(1 + random.nextInt(3));
            }
        }

        Board rebuilt() {
            return new Board(
                    setup(),
                    people,
                    sent.stream()
                            .collect(Collectors.groupingBy(
                                    Play::account,
                                    Collectors.mapping(one -> current.get(one.id()), Collectors.toList()))));
        }

        /** As the manual tells a client to. */
        void follow() {
            BoardView view = board.viewFor(Optional.empty());
            Optional<BoardView.Rows> changes = view.changesSince(lastEvent, "");
            BoardView.Rows rows = changes.orElseGet(() -> view.whole(""));
            followed.removeIf(row -> changes.isEmpty()
                    || rows.placed().stream().anyMatch(placed -> placed.row().id() == row.id()));
            rows.placed().forEach(placed -> followed.add(placed.position(), placed.row()));
            lastEvent = rows.state();
        }
    }

    private static String text(Standing row) {
        return row.rank() + " " + row.username() + " " + row.score().intValueExact() + " " + row.penalty()
                + row.problems().stream()
                        .map(cell -> NaiveBoard.cell(
                                cell.problem(),
                                cell.score().intValueExact(),
                                cell.solved(),
                                cell.submissions(),
                                requireNonNullElse(cell.pending(), 0),
                                cell.first() != null))
                        .collect(Collectors.joining());
    }

    /** Read in pages of two, so that a rank must also be right at the start of one. */
    private static List<String> lines(Board board, Optional<Caller> viewer, String section) {
        return IntStream.range(0, STUDENTS / 2)
                .mapToObj(page -> board.viewFor(viewer).standings(new BoardQuery(2, 2L * page, "", section)))
                .flatMap(page -> page.items().stream())
                .map(BoardPropertiesTest::text)
                .toList();
    }

    private static List<String> unranked(Stream<Row> rows) {
        return rows.map(row -> text(row.standing(0, row.person().username(), Scope.OVERALL)))
                .toList();
    }

    @Property(tries = 300, seed = "20270301")
    void theLiveBoardEqualsOneRebuiltFromAllJudgements(@ForAll long seed) {
        Play play = new Play(seed);
        for (int round = 0; round < 6; round++) {
            IntStream.range(0, 15).forEach(i -> play.act());
            play.deliverAll();
            Board rebuilt = play.rebuilt();
            for (Optional<Caller> viewer : List.of(STAFF, Optional.<Caller>empty())) {
                NaiveBoard naive = new NaiveBoard(
                        play.scoring == Scoring.ICPC,
                        PARTS,
                        viewer.isPresent() ? NO_FREEZE : play.freezeSecond,
                        play.sent);
                assertThat(lines(play.board, viewer, ""))
                        .isEqualTo(lines(rebuilt, viewer, ""))
                        .isEqualTo(naive.lines(student -> true));
                assertThat(lines(play.board, viewer, "lab1"))
                        .isEqualTo(naive.lines(student -> student.matches("s[135]")));
                assertThat(play.board.viewFor(viewer).state())
                        .isEqualTo(rebuilt.viewFor(viewer).state());
            }
        }
    }

    @Property(tries = 300, seed = "20270302")
    void aClientThatAppliesTheChangesHasTheBoardHoweverLongItWasAway(@ForAll long seed) {
        Play play = new Play(seed);
        for (int step = 0; step < 120; step++) {
            play.act();
            if (play.random.nextInt(4) == 0) {
                play.follow();
                assertThat(unranked(play.followed.stream()))
                        .isEqualTo(unranked(play.board.viewFor(Optional.empty()).whole("").placed().stream()
                                .map(Ranking.Placed::row)));
            }
        }
    }

    @Property(tries = 200, seed = "20270303")
    void noFrozenVerdictChangesAnythingThatOthersSee(@ForAll long seed) {
        Play play = new Play(seed);
        IntStream.range(0, 60).forEach(i -> play.act());
        play.freezeSecond = 150;
        play.board.configure(play.setup());
        play.deliverAll();
        BoardView view = play.board.viewFor(Optional.empty());
        BoardQuery all = new BoardQuery(STUDENTS, 0, "", "");
        List<Object> before = List.of(view.state(), view.standings(all), view.histories(all));
        List.copyOf(play.sent).stream().filter(one -> one.second() >= 150).forEach(play::judge);
        play.deliverAll();
        assertThat(List.of(view.state(), view.standings(all), view.histories(all)))
                .isEqualTo(before);
        assertThat(view.changesSince(view.state(), "").orElseThrow().placed()).isEmpty();
    }
}
