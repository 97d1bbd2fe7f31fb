package dev.umpire.testing;

import org.junit.jupiter.api.AfterAll;

/** The base of tests that walk the pages of the running service, whose clock they own. */
public abstract class BrowserTest extends ServiceTest {
    /** Text that would show if it were taken for HTML. */
    protected static final String HOSTILE = "<img src=x onerror=alert(1)>";

    private static Chromium chromium;

    @AfterAll
    static void closeChromium() {
        if (chromium != null) {
            chromium.close();
            chromium = null;
        }
    }

    protected static Chromium chromium() {
        if (chromium == null) {
            chromium = new Chromium();
        }
        return chromium;
    }

    protected Tab visitor() {
        return chromium().open(server);
    }

    protected Tab tabOf(Client account) {
        return visitor().signIn(account.username());
    }
}
