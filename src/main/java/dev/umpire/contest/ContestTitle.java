package dev.umpire.contest;

import java.util.Optional;

/** What a contest is called, for a page that has only its slug. */
public final class ContestTitle {
    private ContestTitle() {}

    /** Call it in a transaction. It checks no permission. */
    public static Optional<String> of(String slug) {
        return Contest.named(slug).map(contest -> contest.title);
    }
}
