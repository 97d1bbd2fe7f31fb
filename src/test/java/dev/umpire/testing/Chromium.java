package dev.umpire.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The system's Chromium. Only one thread at a time may use it. */
public final class Chromium implements AutoCloseable {
    /** No page lives long enough to repay the optimising compilers, and a turning spinner is drawn 60 times a second. */
    private static final List<String> FRUGAL =
            List.of("--js-flags=--max-opt=1", "--disable-gpu", "--blink-settings=imageAnimationPolicy=2");

    private final Playwright playwright;
    private final Browser browser;

    public Chromium() {
        Path program = Requirements.program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(FRUGAL));
    }

    /** With no cookies, in a zone that is neither the server's nor UTC nor any test course's. */
    public Tab open(URI server) {
        return open(server, new Browser.NewContextOptions().setTimezoneId("Asia/Kolkata"));
    }

    public Tab open(URI server, Browser.NewContextOptions options) {
        String origin = server.getScheme() + "://" + server.getAuthority();
        return new Tab(
                browser.newContext(options.setBaseURL(origin).setLocale("en-GB").setViewportSize(Tab.WIDE, Tab.HIGH)),
                origin);
    }

    @Override
    public void close() {
        playwright.close();
    }
}
