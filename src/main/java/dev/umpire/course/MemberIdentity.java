package dev.umpire.course;

import dev.umpire.course.rosterfile.RosterRow;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The identity that one course records for an account.
 *
 * @param namedId the account whose username that course's roster gives: the namesake, or else this one
 */
public record MemberIdentity(
        long courseId, long accountId, long namedId, String username, String name, String login, String email) {
    /** The start of a query for these records, over members {@code m} and their accounts {@code u}. */
    public static final String SELECT = """
            select m.course_id, m.account_id, coalesce(m.namesake_id, m.account_id), u.username, m.name, m.login, m.email
            from members m join accounts u on u.id = m.account_id
            """;

    /**
     * Whether the row shares a login or email with this record, and contradicts neither its name nor its email. The
     * username may have been made up, so it does not count.
     */
    public boolean fits(RosterRow row) {
        boolean sharesKey = row.namesAccount()
                || Stream.of(login, email).anyMatch(key -> same(row.login(), key) || same(row.email(), key));
        boolean otherName = hasNames(row, name, username) && PersonNames.differ(String.valueOf(row.name()), name);
        return sharesKey && !otherName && !differ(row.email(), email);
    }

    /** Whether the row and a record both have a name. A record whose roster gave no name holds the username instead. */
    public static boolean hasNames(RosterRow row, String name, String username) {
        return StringUtils.isNotEmpty(row.name()) && !name.equals(username);
    }

    /** Whether both are known and equal, ignoring case. */
    public static boolean same(@Nullable String given, String stored) {
        return !stored.isEmpty() && stored.equalsIgnoreCase(given);
    }

    /** Whether both are known and differ in more than case. */
    public static boolean differ(@Nullable String given, String stored) {
        return StringUtils.isNotEmpty(given) && !stored.isEmpty() && !stored.equalsIgnoreCase(given);
    }
}
