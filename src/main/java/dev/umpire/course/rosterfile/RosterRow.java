package dev.umpire.course.rosterfile;

import org.jspecify.annotations.Nullable;

/**
 * One student. A null means that the file has no such column, and "" that the cell is empty. At least one of {@code
 * username}, {@code login}, {@code studentId} and {@code email} is filled.
 *
 * @param line the line of the file, from 1, where the record starts
 * @param username the login if an account could have it as its username, else null
 * @param login as it was written; null in our own gradebook, which has only usernames
 * @param canvasId Canvas's own user number, which only a Canvas export has
 */
public record RosterRow(
        long line,
        @Nullable String username,
        @Nullable String login,
        @Nullable String name,
        @Nullable String email,
        @Nullable String studentId,
        @Nullable String section,
        @Nullable String canvasId) {
    /** Drops the username, for a student whose login is already another account's username. */
    public RosterRow withoutUsername() {
        return new RosterRow(line, null, login, name, email, studentId, section, canvasId);
    }

    /** Whether its username is an account's and not a login, as in our own gradebook. */
    public boolean namesAccount() {
        return username != null && login == null;
    }

    public static boolean isEmail(String text) {
        return Cells.isEmail(text);
    }
}
