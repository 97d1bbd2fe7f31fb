package dev.umpire.course.roster;

import dev.umpire.account.PasswordLinks;
import dev.umpire.course.rosterfile.RosterFile;
import java.util.List;

/**
 * What an import did, or would do.
 *
 * @param added new students, and dropped ones who come back
 * @param joinLinks the password links of the new accounts; empty in a preview
 * @param newAccounts the accounts that the import creates
 * @param unverified accounts with a row's username that anybody may have registered; the import gives them no seat
 * @param shared rows that add an account which is known from another course
 * @param columns which column was read as which field
 */
public record RosterReport(
        boolean dryRun,
        int added,
        int updated,
        int unchanged,
        int dropped,
        int skipped,
        List<PasswordLinks.IssuedLink> joinLinks,
        List<Update> updates,
        List<String> droppedStudents,
        List<RowAccount> newAccounts,
        List<RowAccount> unverified,
        List<RowAccount> shared,
        List<RosterFile.SkippedRow> skippedRows,
        List<RosterFile.UsedColumn> columns) {
    /** What a row changes in the course's record of a student. */
    public record Update(long line, String username, List<String> changes) {}

    /** The account of a row. The name is the account's own, to compare with the row's. */
    public record RowAccount(long line, String username, String name) {}
}
