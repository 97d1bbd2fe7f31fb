package dev.umpire.testing;

import org.junit.jupiter.api.parallel.ResourceLock;

/** The base of tests that walk the pages of the running service, whose clock they own. */
@ResourceLock(BrowserTest.PROCESSOR)
public abstract class BrowserTest extends ServiceTest {
    /** A test that overloads the machine on purpose takes this lock, so that it never starves the browser. */
    public static final String PROCESSOR = "processor";

    /** Text that would show if it were taken for HTML. */
    protected static final String HOSTILE = "<img src=x onerror=alert(1)>";

    private static Chromium chromium;

    /** The browser outlives a class, because it takes a second to start. {@link TestInstallation} closes it. */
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
