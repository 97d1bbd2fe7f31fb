package dev.umpire.standings.board;

/**
 * Somebody who looks at a board.
 *
 * @param accountId 0 for a viewer who has not signed in
 */
public record Viewer(long accountId, boolean staff) {
    /** An alias or a pseudonym hides a username from all but staff and its holder. */
    boolean seesUsernameOf(Person person) {
        return staff || accountId == person.id();
    }

    public String nameOf(Person person) {
        return seesUsernameOf(person) ? person.username() : person.publicName();
    }
}
