package dev.umpire.account;

import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Rate-limits password guesses by their source, so that nobody can lock another person out of their account.
 *
 * <p>Each source has its own allowance for each account. Limits on a whole account or a whole address would let one
 * guesser stop a classmate or a campus. So when those are used up, they refuse only a source that has itself just been
 * wrong about that account.
 */
@Singleton
final class SignInLimits {
    /**
     * One try at a password.
     *
     * @param target the account and its current password, so that a new password starts with a full allowance
     * @param source an address, a known browser, or the account's own sessions
     * @param known false for an address
     */
    record Try(String target, String source, boolean known) {
        private String pair() {
            return target + " " + source;
        }
    }

    private final RateLimit tries;
    private final RateLimit wrong;
    private final RateLimit wrongForAccount;
    private final RateLimit wrongFromAddress;
    private final RateLimit wrongDuringAttack;

    SignInLimits(RateLimits limits) {
        String wrongHere = "wrong passwords for this account from here";
        this.tries = limits.create("sign-ins to this account from here", 30, Duration.ofSeconds(2));
        this.wrong = limits.create(wrongHere, 10, Duration.ofSeconds(30));
        this.wrongForAccount = limits.create("wrong passwords for this account", 50, Duration.ofSeconds(20));
        this.wrongFromAddress = limits.create("wrong passwords from this address", 300, Duration.ofSeconds(1));
        this.wrongDuringAttack = limits.create(wrongHere, 1, Duration.ofMinutes(5));
    }

    /** Counts a try, or refuses with 429. */
    void admit(Try next) {
        check(next);
        tries.take(next.pair());
    }

    /** Refuses with 429 if the source has been wrong too often. */
    void check(Try next) {
        if (!next.known() && (wrongForAccount.isUsedUp(next.target()) || wrongFromAddress.isUsedUp(next.source()))) {
            wrongDuringAttack.check(next.pair());
        }
        wrong.check(next.pair());
    }

    void countWrong(Try failed) {
        wrong.count(failed.pair());
        if (!failed.known()) {
            wrongForAccount.count(failed.target());
            wrongFromAddress.count(failed.source());
            wrongDuringAttack.count(failed.pair());
        }
    }
}
