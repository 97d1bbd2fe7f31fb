package dev.umpire.campus.launch;

import dev.umpire.account.Caller;
import dev.umpire.account.LaunchScope;
import dev.umpire.account.Role;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.platform.Platform;
import dev.umpire.course.StoredSeat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The table of launches. A whole class launches at once, so each step is one plain statement. */
@Singleton
record StoredLaunches(InstantSource clock) {
    /** A launch that waits for the LMS's token. */
    record Pending(long platformId, String nonce) {}

    private static final String ACCEPTED = """
            select state, l.platform_id as lms, message, u.id, username, u.name, u.role, c.id as course, c.slug, c.title,
                   k.slug as contest, %s
            from lti_launches l join accounts u on u.id = l.account_id left join courses c on c.id = l.course_id
            left join members m on (m.course_id, m.account_id) = (c.id, u.id) left join contests k on k.id = l.contest_id
            where state = ? and expires_at >= ? and secret = coalesce(?, secret)""".formatted(StoredSeat.COLUMNS);

    /**
     * What a launch reaches while its course is not linked: the free courses that the person teaches by the word of this LMS,
     * or of one that has been removed.
     */
    private static final String LINKABLE = """
            select course_id from members m
            where account_id = ? and seat = 'INSTRUCTOR' and (platform_id = ? or platform_id not in (select id from lti_platforms))
              and not exists (select from lms_links l where l.course_id = m.course_id and (l.platform_id, context_id) <> (?, ?))""";

    void add(Ticket ticket, Platform platform, String nonce, Duration lifetime) {
        Sql.executeAnywhere(
                Sql.afterPurging("lti_launches")
                        + "insert into lti_launches (state, platform_id, nonce, secret, expires_at) values (?, ?, ?, ?, ?)",
                clock.instant(),
                ticket.state(),
                platform.id(),
                nonce,
                DigestUtils.sha256Hex(ticket.secret()),
                clock.instant().plus(lifetime));
    }

    Pending pending(String state) {
        return only(Sql.read(
                "select platform_id, nonce from lti_launches where state = ? and expires_at >= ? and message is null",
                row -> new Pending(row.getLong(1), row.getString(2)),
                Vouched.line(state),
                clock.instant()));
    }

    /** Stores a launch's message with its arrival. Of two tokens for one launch, the second is refused. */
    void accept(String state, String claims, Arrivals.Arrival arrival, Duration lifetime) {
        String sql = "update lti_launches set message = ?, expires_at = ?, account_id = ?, course_id = ?::bigint,"
                + " contest_id = ?::bigint where state = ? and message is null";
        Instant until = clock.instant().plus(lifetime);
        if (Sql.execute(sql, claims, until, arrival.accountId(), arrival.courseId(), arrival.contestId(), state) == 0) {
            throw gone();
        }
    }

    /** Stores a later arrival of an accepted launch. */
    void move(String state, Arrivals.Arrival arrival) {
        Sql.execute(
                "update lti_launches set account_id = ?, course_id = ?::bigint, contest_id = ?::bigint where state = ?",
                arrival.accountId(),
                arrival.courseId(),
                arrival.contestId(),
                state);
    }

    /** Reads an accepted launch. The secret is null for a caller who has another proof. */
    Launch accepted(List<Platform> registered, String state, @Nullable String secret) {
        Launch launch = only(Sql.read(
                ACCEPTED,
                row -> read(row, among(registered, row.getLong("lms"))),
                Vouched.line(state),
                clock.instant(),
                secret == null ? null : DigestUtils.sha256Hex(secret)));
        if (launch.course() != null) {
            return launch;
        }
        long platformId = launch.platform().id();
        List<Long> linkable = Sql.read(
                LINKABLE,
                row -> row.getLong(1),
                launch.caller().accountId(),
                platformId,
                platformId,
                launch.message().contextId());
        return new Launch(
                launch.state(),
                launch.platform(),
                launch.message(),
                launch.caller().within(new LaunchScope(platformId, linkable)),
                null);
    }

    private static Launch read(ResultSet row, Platform platform) throws SQLException {
        String slug = row.getString("slug");
        return new Launch(
                row.getString("state"),
                platform,
                LaunchMessage.read(row.getString("message")),
                new Caller(
                        row.getLong("id"),
                        0,
                        row.getString("username"),
                        row.getString("name"),
                        Role.valueOf(row.getString("role")),
                        new LaunchScope(platform.id(), slug == null ? List.of() : List.of(row.getLong("course")))),
                slug == null
                        ? null
                        : new Launch.Destination(
                                row.getLong("course"),
                                slug,
                                row.getString("title"),
                                StoredSeat.read(row),
                                row.getString("contest")));
    }

    static Platform among(List<Platform> registered, long id) {
        return only(registered.stream().filter(platform -> platform.id() == id).toList());
    }

    void replaceSecret(Ticket ticket) {
        Sql.executeAnywhere(
                "update lti_launches set secret = ? where state = ?",
                DigestUtils.sha256Hex(ticket.secret()),
                ticket.state());
    }

    /** Returns true only the first time. */
    boolean markEntered(String state) {
        return Sql.executeAnywhere("update lti_launches set entered = true where state = ? and not entered", state)
                == 1;
    }

    private static <T> T only(List<T> found) {
        return found.stream().findFirst().orElseThrow(StoredLaunches::gone);
    }

    static Refusal gone() {
        return Refusal.forbidden("This launch has been used, has expired, or began in another browser."
                + " Nobody was signed in. Open Umpire from your LMS again, with cookies allowed for this site.");
    }
}
