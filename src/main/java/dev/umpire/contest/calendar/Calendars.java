package dev.umpire.contest.calendar;

import biweekly.Biweekly;
import biweekly.ICalendar;
import biweekly.component.VEvent;
import dev.umpire.account.Anonymising;
import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.InstantSource;
import java.util.Date;

/** Gives out the addresses of calendars, and writes the calendar behind one. */
@Singleton
public record Calendars(InstantSource clock) {

    /** Anybody who has the address can read the calendar. */
    public record CalendarAddress(String url) {}

    public static final String PATH = "/calendars/";

    private static final String CONTESTS = """
            select k.* from contests k join members m on m.course_id = k.course_id
            where m.account_id = ?1 and m.seat = 'STUDENT' order by k.ends_at, k.id""";

    /** Returns the caller's address, which is made when it is first asked for. */
    public CalendarAddress address(Caller caller, String origin) {
        return store(caller, origin, "calendars.secret");
    }

    /** Gives the caller a new address. The old one stops working. */
    public CalendarAddress replace(Caller caller, String origin) {
        return store(caller, origin, "excluded.secret");
    }

    private static CalendarAddress store(Caller caller, String origin, String ifPresent) {
        String sql = "insert into calendars values (?, ?) on conflict (account_id) do update set secret = " + ifPresent
                + " returning secret";
        String secret = Sql.read(sql, row -> row.getString(1), caller.accountId(), Secrets.of(24))
                .get(0);
        return new CalendarAddress(origin + PATH + secret + ".ics");
    }

    /** Writes an event for each of the student's assignments, at their own times. */
    public String write(String secret, String origin) {
        return Transactions.call(() -> {
            long student = Sql.list(
                            "select account_id from calendars where secret = ?",
                            row -> row.getLong(1),
                            secret.matches("[\\w-]+") ? secret : "")
                    .stream()
                    .findFirst()
                    .orElseThrow(
                            () -> Refusal.notFound("There is no calendar at this address. It may have been replaced."));
            ICalendar calendar = new ICalendar();
            calendar.setProductId("-//Umpire//Deadlines//EN");
            calendar.setName("Umpire deadlines");
            for (Contest contest :
                    Queries.select(Contest.class, CONTESTS, student).list()) {
                Terms terms = StoredTerms.of(contest, student);
                if (!terms.in(contest.id).excused()) {
                    calendar.addEvent(event(
                            contest,
                            contest.schedule().resumedAt(clock.instant()).window(terms),
                            origin));
                }
            }
            return Biweekly.write(calendar).go();
        });
    }

    /** A sitting spans its window. A deadline is an instant. */
    private VEvent event(Contest contest, Period own, String origin) {
        boolean sat = contest.supervision.hasSittings();
        String url = origin + "/contests/" + contest.slug;
        VEvent event = new VEvent();
        event.setUid("contest-" + contest.id + "@" + URI.create(origin).getAuthority());
        event.setDateTimeStamp(Date.from(clock.instant()));
        event.setSummary(contest.course().orElseThrow().title + ": " + contest.title + (sat ? "" : " is due"));
        event.setDateStart(Date.from(sat ? own.start() : own.deadline()));
        if (sat) {
            event.setDateEnd(Date.from(own.deadline()));
        }
        event.setUrl(url);
        event.setDescription(url);
        return event;
    }

    void erase(@Observes Anonymising event) {
        Sql.execute("delete from calendars where account_id = ?", event.accountId());
    }
}
