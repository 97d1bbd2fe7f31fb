package dev.umpire.scoring.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodTest {
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    private static Period due(String deadline, String until) {
        return new Period(
                Instant.EPOCH,
                Instant.parse(deadline),
                new Period.Late(Instant.parse(until), BigDecimal.TEN),
                NEW_YORK);
    }

    /** Due 2027-11-03 23:59 in New York, whose clocks go back on the 7th. */
    @ParameterizedTest
    @CsvSource({
        "2027-11-04T03:59:00Z, 0, 80",
        "2027-11-04T03:59:59.999999Z, 0, 80",
        "2027-11-04T04:00:00Z, 1, 72",
        "2027-11-05T03:59:59Z, 1, 72",
        "2027-11-08T04:59:00Z, 4, 48",
        "2027-11-11T04:30:00Z, 7, 24",
        "2027-11-11T04:59:59Z, 7, 24",
        "2027-11-11T05:00:00Z, 8, 16",
        "2027-11-20T00:00:00Z, 16, 0"
    })
    void aLateDayEndsAtTheDeadlinesTimeOfDay(Instant stamp, long days, BigDecimal worth) {
        Period period = due("2027-11-04T03:59:00Z", "2027-12-01T00:00:00Z");
        assertThat(period.daysLate(stamp)).isEqualTo(days);
        assertThat(period.worth(new BigDecimal(80), stamp)).isEqualByComparingTo(worth);
    }

    @Test
    void theDayOnWhichTheClocksGoForwardHas23Hours() {
        Period period = due("2027-03-14T04:59:00Z", "2027-04-01T00:00:00Z");
        assertThat(period.daysLate(Instant.parse("2027-03-15T03:59:00Z"))).isEqualTo(1);
        assertThat(period.daysLate(Instant.parse("2027-03-15T04:00:00Z"))).isEqualTo(2);
    }

    @Test
    void aDeadlineWithSecondsEndsOnItsSecond() {
        Period period = due("2027-01-01T12:00:30Z", "2027-01-02T12:00:30Z");
        assertThat(period.daysLate(Instant.parse("2027-01-01T12:00:30Z"))).isZero();
        assertThat(period.daysLate(Instant.parse("2027-01-01T12:00:31Z"))).isEqualTo(1);
        assertThat(period.closesAt()).isEqualTo("2027-01-02T12:00:30Z");
    }

    @Test
    void noLaterTimeInTheDeadlinesMinuteCutsItShort() {
        Period period = due("2027-01-01T12:00:00Z", "2027-01-01T12:00:10Z");
        assertThat(period.closesAt()).isEqualTo("2027-01-01T12:00:59.999999Z");
        assertThat(period.with(new Period.OwnDeadline(Instant.parse("2027-01-01T12:00:30Z"), false)))
                .isEqualTo(period);
    }

    @Test
    void aLateScoreIsRoundedToTwoDecimals() {
        assertThat(due("2027-01-01T00:00:00Z", "2027-02-01T00:00:00Z")
                        .worth(new BigDecimal("33.35"), Instant.parse("2027-01-01T01:00:00Z")))
                .isEqualTo("30.02");
    }

    @Test
    void anExtensionKeepsTheNumberOfLateDays() {
        Period own = due("2027-11-04T03:59:00Z", "2027-11-06T03:59:00Z")
                .with(new Period.OwnDeadline(Instant.parse("2027-11-07T03:59:00Z"), false));
        assertThat(own.closesAt()).isEqualTo("2027-11-09T04:59:59.999999Z");
        assertThat(own.daysLate(own.closesAt())).isEqualTo(2);
    }

    @Test
    void anExtensionThatEverybodyHasOvertakenIsNoHarm() {
        Period period = due("2027-01-10T00:00:00Z", "2027-01-12T00:00:00Z");
        Instant earlier = Instant.parse("2027-01-09T00:00:00Z");
        assertThat(period.with(new Period.OwnDeadline(earlier, false))).isEqualTo(period);
        assertThat(period.with(new Period.OwnDeadline(earlier, true)).closesAt())
                .isEqualTo("2027-01-11T00:00:59.999999Z");
    }
}
