package dev.umpire.account;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The one rule for the name under which others see an account on a board.
 *
 * @param alias null when its holder has chosen none
 */
public record BoardIdentity(String username, @Nullable String alias, boolean fromRoster, UUID key) {
    public static BoardIdentity of(Account account) {
        return new BoardIdentity(account.username, account.alias, account.fromRoster, account.pseudonymKey);
    }

    public Pseudonym inPractice() {
        return aliasOrUsername(Pseudonym.of(key, "practice"));
    }

    /**
     * The name in a course and its contests. Anybody can be enrolled unasked, so the alias needs its holder's consent.
     */
    public Pseudonym inCourse(long courseId, boolean aliasShown) {
        Pseudonym made = Pseudonym.of(key, "course " + courseId);
        return alias != null && aliasShown ? made.named(alias) : made;
    }

    /**
     * The name in a contest outside any course. Anybody can be given points unasked, so the alias shows only once its
     * holder has submitted.
     */
    public Pseudonym inContest(long contestId, boolean submitted) {
        Pseudonym made = Pseudonym.of(key, "contest " + contestId);
        return alias != null && !submitted ? made : aliasOrUsername(made);
    }

    private Pseudonym aliasOrUsername(Pseudonym made) {
        if (alias != null) {
            return made.named(alias);
        }
        return fromRoster ? made : made.named(username);
    }
}
