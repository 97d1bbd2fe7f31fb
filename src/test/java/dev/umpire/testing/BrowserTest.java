package dev.umpire.testing;

import com.microsoft.playwright.options.Cookie;
import java.util.List;

/** The base of tests that walk the pages of the running service, whose clock they own. */
public abstract class BrowserTest extends ServiceTest {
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

    /** Opens the home page with a session from the sign-in form, which is posted without the browser to save two pages. */
    protected Tab tabOf(Client account) {
        Tab tab = visitor();
        Cookie session = new Cookie("umpire_session", Surfer.signIn(account).session());
        tab.page()
                .context()
                .addCookies(
                        List.of(session.setUrl(server.resolve("/").toString()).setHttpOnly(true)));
        return tab.go("/");
    }
}
