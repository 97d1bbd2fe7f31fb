package dev.umpire.scoring.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the end of a sitting to a stopwatch that ticks through every minute. */
class ScheduleTest {

    private static final Instant ZERO = Instant.parse("2027-01-04T09:00:07Z");

    private static Instant at(int minute) {
        return ZERO.plusSeconds(60L * minute);
    }

    /** Gives the minute at which a clock with this budget has run out. A pause that begins just then still holds it. */
    private static int stopwatch(int start, int budget, BitSet paused) {
        int minute = start;
        for (int left = budget; left > 0 || paused.get(minute); minute++) {
            left -= paused.get(minute) ? 0 : 1;
        }
        return minute;
    }

    private static Terms terms(String factor, Terms.InContest own) {
        return new Terms(List.of("lab"), factor == null ? null : new BigDecimal(factor), Map.of(1L, own));
    }

    @Test
    void aSittingEndsWhenAStopwatchSaysAndWithinThePossibleWindows() {
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            int length = 2 * (5 + random.nextInt(40));
            int opens = random.nextBoolean() ? 0 : 30 + random.nextInt(60);
            int closes = opens + length + random.nextInt(60);
            BitSet paused = new BitSet();
            List<Pause> pauses = new ArrayList<>();
            for (int count = random.nextInt(4); count > 0; count--) {
                int from = random.nextInt(250);
                int until = from + 1 + random.nextInt(40);
                paused.set(from, until);
                pauses.add(new Pause(at(from), at(until), random.nextBoolean()));
            }
            pauses.sort(Comparator.comparing(Pause::from));
            Schedule schedule = new Schedule(
                    1,
                    new Period(at(0), at(opens == 0 ? closes : 20), null, ZoneOffset.UTC),
                    opens == 0 ? Map.of() : Map.of("lab", new Schedule.Times(at(opens), at(closes))),
                    new Schedule.Sittings(Duration.ofMinutes(length), true, true, pauses));
            int halves = 2 + random.nextInt(3);
            int started = opens + random.nextInt(closes - opens);
            int extra = 5 * random.nextInt(3);
            int handedIn = started + random.nextInt(600);
            Terms.Sitting sitting = new Terms.Sitting(at(started), at(handedIn), extra);
            Terms terms = terms("" + halves / 2.0, new Terms.InContest(null, null, BigDecimal.ONE, false, sitting));

            int gained = length * halves / 2 - length + extra;
            int byClock = stopwatch(started, length + gained, paused);
            int byWindow = stopwatch(opens, closes - opens + gained, paused);
            assertThat(schedule.periodOf(terms).closesAt())
                    .as("seed %d", seed)
                    .isEqualTo(at(Math.min(handedIn, Math.min(byClock, byWindow))));
            Terms granted = new Terms(List.of(), terms.accommodation(), terms.contests());
            assertThat(schedule.possibleWindows(List.of(granted)))
                    .extracting(Period::closesAt)
                    .contains(at(byWindow));
        }
    }

    @Test
    void aClockThatStartsOnAWholeMinuteGetsNoMinuteMore() {
        Instant nine = Instant.parse("2027-01-04T09:00:00Z");
        Period window = new Period(nine, nine.plusSeconds(7200), null, ZoneOffset.UTC);
        Schedule schedule =
                new Schedule(1, window, Map.of(), new Schedule.Sittings(Duration.ofHours(1), true, true, List.of()));
        Terms started =
                terms(null, new Terms.InContest(null, null, BigDecimal.ONE, false, new Terms.Sitting(nine, null, 0)));
        assertThat(schedule.periodOf(started).closesAt()).isEqualTo("2027-01-04T10:00:00Z");
        assertThat(schedule.window(terms("1.5", Terms.InContest.USUAL)).deadline())
                .isEqualTo("2027-01-04T11:30:00Z");
    }

    @Test
    void anExamThatNeedsNoStartIsSatOnceUnlessAnExtensionGivesANewStart() {
        Schedule exam = new Schedule(
                1,
                new Period(at(0), at(60), null, ZoneOffset.UTC),
                Map.of("lab", new Schedule.Times(at(100), at(220))),
                new Schedule.Sittings(null, true, false, List.of()));
        assertThat(exam.periodOf(terms("1.5", Terms.InContest.USUAL)).closesAt())
                .isEqualTo(at(280));
        Terms.InContest moved =
                new Terms.InContest(null, null, BigDecimal.ONE, false, Terms.Sitting.NONE, List.of(List.of()));
        assertThat(exam.periodOf(terms(null, moved)).closesAt()).isEqualTo(at(60));
        Terms.InContest ill = new Terms.InContest(
                at(900),
                new Period.OwnDeadline(at(960), false),
                BigDecimal.ONE,
                false,
                new Terms.Sitting(null, at(110), 0));
        assertThat(exam.periodOf(terms(null, ill)).closesAt()).isEqualTo(at(960));
    }

    @Test
    void anAccommodationAndAnExtensionsFactorDoNotMultiply() {
        Terms.InContest extended = new Terms.InContest(null, null, new BigDecimal("1.25"), false, Terms.Sitting.NONE);
        assertThat(terms("1.5", extended).timeFactorIn(1)).isEqualTo("1.5");
        assertThat(terms(null, extended).timeFactorIn(1)).isEqualTo("1.25");
    }
}
