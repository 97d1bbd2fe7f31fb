package dev.umpire.course;

import dev.umpire.course.rosterfile.RosterRow;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Who some course says that an account is.
 *
 * @param namedId the account whose username that course's roster gives: the namesake, or else this one
 */
record Listing(long courseId, long accountId, long namedId, String username, String name, String login, String email) {
    /** The start of a query for these, over members {@code m} and their accounts {@code u}. */
    static final String SELECT = """
            select m.course_id, m.account_id, coalesce(m.namesake_id, m.account_id), u.username, m.name, m.login, m.email
            from members m join accounts u on u.id = m.account_id
            """;

    /** Whether the row has this login or email, and no other name or email. The username may have been made up. */
    boolean fits(RosterRow row) {
        boolean sharesKey = row.namesAccount()
                || Stream.of(login, email).anyMatch(key -> same(row.login(), key) || same(row.email(), key));
        boolean otherName = hasNames(row, name, username) && PersonNames.differ(String.valueOf(row.name()), name);
        return sharesKey && !otherName && !differ(row.email(), email);
    }

    /** Whether the row and a record both have a name. Where no roster gave one, the record has the username. */
    static boolean hasNames(RosterRow row, String name, String username) {
        return StringUtils.isNotEmpty(row.name()) && !name.equals(username);
    }

    /** False where either is unknown. */
    static boolean same(@Nullable String given, String stored) {
        return !stored.isEmpty() && stored.equalsIgnoreCase(given);
    }

    /** False where either is unknown. */
    static boolean differ(@Nullable String given, String stored) {
        return StringUtils.isNotEmpty(given) && !stored.isEmpty() && !stored.equalsIgnoreCase(given);
    }
}
