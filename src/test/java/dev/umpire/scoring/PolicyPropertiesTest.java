package dev.umpire.scoring;

import static dev.umpire.scoring.NaiveTerm.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Grades random terms by the real rules and by {@link NaiveTerm}. */
class PolicyPropertiesTest {

    private static final int TERMS = 1500;

    /** Not on a whole minute, so that each deadline ends on its second. */
    private static final Instant ZERO = Instant.parse("2027-01-04T00:00:07Z");

    /** One random term, in both forms. */
    private static final class Play {

        final Random random;
        final List<NaiveTerm.Work> works = new ArrayList<>();
        final List<Round> rounds = new ArrayList<>();
        final List<Result> results = new ArrayList<>();
        final List<Sheet.Adjustment> adjustments = new ArrayList<>();
        final Map<Long, Terms.InContest> own = new HashMap<>();
        final Map<Long, Weights.Assignment> shares = new HashMap<>();
        final NaiveTerm naive;
        final Rules rules;
        final Sheet sheet;

        Play(long seed) {
            random = new Random(seed);
            List<NaiveTerm.Group> groups = List.of(
                    new NaiveTerm.Group("homework", maybe(40), random.nextInt(3)),
                    new NaiveTerm.Group("labs", maybe(25), random.nextInt(2)));
            for (long id = 1, count = 1L + random.nextInt(7); id <= count; id++) {
                addAssignment(id);
            }
            naive = new NaiveTerm(random.nextInt(5), groups, works);
            List<Weights.Category> categories = groups.stream()
                    .map(group -> new Weights.Category(group.name(), decimal(group.weight()), group.drop()))
                    .toList();
            rules = new Rules(
                    Scoring.POINTS, rounds, SlipDays.of(naive.slipDays(), rounds), new Weights(categories, shares));
            sheet = new Sheet(Result.merge(List.of(), results), new Terms(List.of("lab"), null, own), adjustments);
        }

        private void addAssignment(long id) {
            long usual = DAY * (5 + random.nextInt(10));
            long lateFor = DAY * random.nextInt(5);
            long ofSection = random.nextBoolean() ? usual : usual + DAY * (random.nextInt(5) - 2);
            long deadline = random.nextInt(4) > 0 ? ofSection : ofSection + 3600L * (1 + random.nextInt(50));
            boolean hourly = random.nextInt(3) == 0;
            int grace = 15 * random.nextInt(3);
            List<NaiveTerm.Sent> sent = new ArrayList<>();
            for (int count = random.nextInt(7); count > 0; count--) {
                // Most fall on a boundary, or a second beside it.
                long boundary = deadline + 60L * grace + (random.nextBoolean() ? DAY : 3600) * (random.nextInt(7) - 2);
                sent.add(new NaiveTerm.Sent(
                        random.nextInt(2), random.nextInt(2), boundary + random.nextInt(3) - 1, pick(0, 17, 50, 50)));
            }
            NaiveTerm.Work work = new NaiveTerm.Work(
                    deadline,
                    deadline + lateFor,
                    grace,
                    pick(0, 3, 10, 25, 100),
                    hourly,
                    Arrays.asList(maybe(30), maybe(7)),
                    maybe(20),
                    pick("homework", "homework", "labs", null),
                    random.nextInt(8) == 0,
                    pick(0, 0, 0, 5, -20),
                    sent);
            works.add(work);
            BigDecimal percent = decimal(work.percent());
            Period.Late late =
                    new Period.Late(at(usual + lateFor), hourly ? null : percent, hourly ? percent : null, grace);
            Schedule schedule = new Schedule(
                    id,
                    new Period(ZERO, at(usual), late, ZoneOffset.UTC),
                    Map.of(ofSection == usual ? "other" : "lab", new Schedule.Times(null, at(ofSection))),
                    null);
            List<Task> tasks = IntStream.range(0, 2)
                    .mapToObj(problem -> new Task(
                                    new Slot(id, problem),
                                    "p" + problem,
                                    Map.of("0", decimal(50), "1", decimal(50)),
                                    true)
                            .worth(decimal(work.worth().get(problem))))
                    .toList();
            rounds.add(new Round(id, "c" + id, Scoring.POINTS, schedule, 0, null, null, tasks));
            Period.OwnDeadline extension = deadline == ofSection ? null : new Period.OwnDeadline(at(deadline), false);
            own.put(id, new Terms.InContest(null, extension, BigDecimal.ONE, work.excused(), Terms.Sitting.NONE));
            shares.put(id, new Weights.Assignment(decimal(work.weight()), work.group(), ZERO));
            adjustments.add(new Sheet.Adjustment(id, ZERO, decimal(work.adjustment())));
            for (NaiveTerm.Sent one : sent) {
                Result.Mark mark = new Result.Mark(one.score() == 50 ? "AC" : "WA", decimal(one.score()));
                Result.Place place = new Result.Place(new Slot(id, one.problem()), "" + one.part());
                results.add(new Result(results.size(), 1, place, at(one.second()), mark, 0));
            }
        }

        private Integer maybe(int most) {
            return random.nextBoolean() ? null : 1 + random.nextInt(most);
        }

        @SafeVarargs
        private <T> T pick(T... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }

    private static Instant at(long second) {
        return ZERO.plusSeconds(second);
    }

    private static BigDecimal decimal(Integer number) {
        return number == null ? null : BigDecimal.valueOf(number);
    }

    private static Stream<Play> terms() {
        return IntStream.range(0, TERMS).mapToObj(Play::new);
    }

    @Test
    void gradesAndSlipDaysAreThoseOfTheNaiveRules() {
        assertThat(terms().filter(play -> Arrays.stream(play.naive.spent())
                                .filter(days -> days > 0)
                                .count()
                        > 1))
                .as("terms that spend days in several assignments")
                .hasSizeGreaterThan(TERMS / 20);
        terms().forEach(play -> {
            Sheet counted = play.rules.counted(play.sheet);
            assertThat(play.rounds.stream()
                            .mapToInt(round -> counted.periodIn(round).slipDays())
                            .toArray())
                    .as("%s", play.naive)
                    .isEqualTo(play.naive.spent());
            assertThat(play.rules.grades(counted))
                    .as("%s", play.naive)
                    .usingElementComparator(BigDecimal::compareTo)
                    .isEqualTo(play.naive.grades());
        });
    }

    @Test
    void theTotalIsTheNaiveOneToWithinItsRoundingAndTheBoardHasTheSame() {
        terms().forEach(play -> {
            Weights.Total total = play.rules
                    .weights()
                    .total(new Grader(play.rules).grade(play.sheet).entries());
            double[] expected = play.naive.total();
            assertThat(total.points().doubleValue()).as("%s", play.naive).isCloseTo(expected[0], within(0.01501));
            assertThat(total.outOf().doubleValue()).isEqualTo(expected[1]);
            assertThat(play.rules.tally(play.rules.counted(play.sheet)).score()).isEqualTo(total.points());
        });
    }

    @Test
    void oneContestsRulesAndItsDerivationGiveTheCoursesGrade() {
        terms().forEach(play -> {
            List<BigDecimal> expected = play.naive.grades();
            for (int i = 0; i < expected.size(); i++) {
                Round round = play.rounds.get(i);
                Rules alone = play.rules.ofGrade(round.contest());
                Sheet counted = alone.counted(play.sheet);
                assertThat(alone.tally(counted).score()).isEqualByComparingTo(expected.get(i));
                Derivation steps = Derivation.of(round, counted, expected.get(i));
                assertThat(steps.adjustment())
                        .isEqualByComparingTo(alone.tally(counted).adjustment());
                assertThat(steps.problems())
                        .allMatch(problem -> problem.earned().compareTo(problem.score()) >= 0);
            }
        });
    }

    @Test
    void nothingThatAStudentSeesDependsOnAWithheldResult() {
        terms().forEach(play -> {
            Round first = play.rounds.get(0);
            List<Round> rounds = new ArrayList<>(play.rounds);
            rounds.set(
                    0,
                    new Round(
                            1, "c1", Scoring.POINTS, first.schedule(), 0, null, Round.NOTHING_RELEASED, first.tasks()));
            Rules rules =
                    new Rules(Scoring.POINTS, rounds, SlipDays.of(play.naive.slipDays(), rounds), play.rules.weights());
            List<Result> failed = play.sheet.results().stream()
                    .map(one -> one.place().slot().contest() == 1
                            ? new Result(
                                    one.submission(),
                                    1,
                                    one.place(),
                                    one.at(),
                                    new Result.Mark("WA", BigDecimal.ZERO),
                                    0)
                            : one)
                    .toList();
            assertThat(rules.forSender().counted(play.sheet))
                    .isEqualTo(rules.forSender().counted(new Sheet(failed, play.sheet.terms(), play.adjustments)));
            assertThat(rules.forStaff()).isEqualTo(play.rules);
        });
    }

    @Test
    void gradesThatAreTakenOverFromOtherRulesAreTheNaiveOnes() {
        terms().forEach(play -> {
            List<Round> rounds = new ArrayList<>(play.rounds);
            Collections.shuffle(rounds, play.random);
            Round changed = rounds.remove(0);
            if (play.random.nextBoolean()) {
                rounds.add(new Round(changed.contest(), "", Scoring.POINTS, Period.ALWAYS, 0, null, changed.tasks()));
            }
            Rules other = new Rules(Scoring.POINTS, rounds, SlipDays.of(play.random.nextInt(5), rounds), null);
            assertThat(new Grader(play.rules)
                            .regrade(new Grader(other).grade(play.sheet))
                            .entries())
                    .map(Weights.Entry::score)
                    .as("%s", play.naive)
                    .usingElementComparator(BigDecimal::compareTo)
                    .isEqualTo(play.naive.grades());
        });
    }
}
