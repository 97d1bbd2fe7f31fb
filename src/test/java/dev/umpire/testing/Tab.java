package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** One person's browser. Closing it fails the test for any console message, script error or request to another host. */
public final class Tab implements AutoCloseable {
    static final int WIDE = 1280;
    static final int HIGH = 800;
    private static final int PHONE = 360;

    /** It only ends a test that hangs, so no busy machine may reach it. */
    private static final int PATIENCE_MILLIS = 60_000;

    /** Where each page that is inspected is also saved as pictures; null for nowhere. */
    private static final String PICTURES = System.getenv("PAGE_PICTURES");

    private static final String AXE = readAxe();
    private static final String FIND_VIOLATIONS = """
            async only => (await axe.run({resultTypes: ["violations"], preload: false, ...(only ? {runOnly: only} : {})})).violations
                .filter(rule => ["serious", "critical"].includes(rule.impact))
                .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 200)} ${node.failureSummary}`))""";

    private final List<String> faults = new CopyOnWriteArrayList<>();
    private final List<Tab> others = new ArrayList<>();
    private final BrowserContext context;
    private final Page page;
    private final List<String> origins = new CopyOnWriteArrayList<>();

    Tab(BrowserContext context, String origin) {
        this(context.newPage(), List.of(origin));
        context.grantPermissions(List.of("clipboard-read", "clipboard-write"));
        context.setDefaultTimeout(PATIENCE_MILLIS);
    }

    private Tab(Page opened, List<String> allowed) {
        context = opened.context();
        page = opened;
        origins.addAll(allowed);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> faults.add(message.text()));
        page.onDialog(Dialog::accept);
        page.onRequest(request -> {
            if (origins.stream()
                    .noneMatch(
                            origin -> request.url().replaceFirst("^blob:", "").startsWith(origin + "/"))) {
                faults.add("a request to " + request.url());
            }
        });
    }

    private static String readAxe() {
        try {
            return IOUtils.resourceToString("axe.min.js", UTF_8, Tab.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lets it go to another server too, such as a provider or an LMS. */
    public Tab alsoVisiting(String origin) {
        origins.add(origin);
        return this;
    }

    /** Does something that opens a new tab, and returns that. Its faults count as this one's. */
    public Tab opening(Runnable click) {
        Tab opened = new Tab(context.waitForPage(click), origins);
        others.add(opened);
        return opened;
    }

    public Page page() {
        return page;
    }

    public Tab go(String address) {
        page.navigate(address);
        return this;
    }

    public Tab signIn(String username) {
        return go("/login")
                .fill("Username", username)
                .fill("Password", Client.PASSWORD)
                .follow("Sign in");
    }

    public Locator at(String selector) {
        return page.locator(selector);
    }

    /** The first field whose label starts like this. */
    public Locator field(String label) {
        return page.getByLabel(Pattern.compile("^\\s*" + label))
                .and(at("input, textarea, select"))
                .first();
    }

    public Tab fill(String label, String value) {
        Locator editor = field(label).locator("+ .CodeMirror");
        if (editor.count() > 0) {
            return type(editor, value);
        }
        field(label).fill(value);
        return this;
    }

    private Locator control(String text) {
        Pattern whole = Pattern.compile("^\\s*" + text.replaceAll("[^\\w\\s]", "\\\\$0") + "\\s*$");
        return at("main :is(a, button, summary), header :is(a, button)")
                .filter(new Locator.FilterOptions().setHasText(whole))
                .last();
    }

    /** The last link or button with this text. */
    public Tab click(String text) {
        control(text).click();
        return this;
    }

    /** Clicks, and waits for the page that comes of it. */
    public Tab follow(String text) {
        at("html").evaluate("html => html.dataset.left = ''");
        click(text);
        at("html:not([data-left]), .complaint").first().waitFor();
        assertThat(at(".complaint").allInnerTexts()).isEmpty();
        page.waitForLoadState();
        return this;
    }

    /** Replaces the text in the editor. */
    public Tab type(String source) {
        return type(at(".CodeMirror"), source);
    }

    private Tab type(Locator editor, String source) {
        editor.click();
        page.keyboard().press("Control+A");
        page.keyboard().insertText(source);
        return this;
    }

    /** Lets {@link #skip} move the clock of the pages that are opened from now on. */
    public Tab holdTimers() {
        page.clock().install();
        return this;
    }

    /** Moves the browser's clock, and fires the timers that were due meanwhile. */
    public Tab skip(Duration time) {
        page.waitForLoadState();
        page.clock().fastForward(time.toMillis());
        return this;
    }

    /** What the first table with this heading shows under it. */
    public List<String> column(String heading) {
        Locator table = at("table:has(thead th:text-is('" + heading + "'))").first();
        table.waitFor();
        int index = table.locator("thead th").allTextContents().indexOf(heading);
        return table.locator("tbody tr > :nth-child(" + (index + 1) + ")").allInnerTexts().stream()
                .map(StringUtils::normalizeSpace)
                .toList();
    }

    /** What that table shows under the heading, in the row that the selector fits. */
    public String cell(String row, String heading) {
        Locator table = at("table:has(thead th:text-is('" + heading + "'))").first();
        table.waitFor();
        int index = table.locator("thead th").allTextContents().indexOf(heading);
        return StringUtils.normalizeSpace(table.locator("tbody tr" + row + " > :nth-child(" + (index + 1) + ")")
                .innerText());
    }

    /** What the list of problems shows as the viewer's practice on one. */
    public String practiceOn(String slug) {
        return cell(":has([href='/problems/" + slug + "'])", "Your practice");
    }

    /** Waits until the first list of terms with this one gives exactly this value for it. */
    public Tab seesFact(String term, String value) {
        PlaywrightAssertions.assertThat(at("dt:text-is('" + term + "') + dd").first())
                .hasText(value, new LocatorAssertions.HasTextOptions().setTimeout(PATIENCE_MILLIS));
        return this;
    }

    /** Drags a file onto the element, as from the desktop. */
    public Tab drop(String selector, String name, byte[] bytes) {
        JSHandle transfer =
                page.evaluateHandle("""
                ([name, text]) => {
                  const transfer = new DataTransfer();
                  transfer.items.add(new File([Uint8Array.from(atob(text), letter => letter.charCodeAt(0))], name));
                  return transfer;
                }""", List.of(name, Base64.getEncoder().encodeToString(bytes)));
        at(selector).dispatchEvent("drop", Map.of("dataTransfer", transfer));
        return this;
    }

    public String download(String text) {
        try {
            return Files.readString(page.waitForDownload(() -> click(text)).path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String clipboard() {
        at("[data-copy]:text('Copied')").first().waitFor();
        return (String) page.evaluate("navigator.clipboard.readText()");
    }

    public Tab sees(String text) {
        return sees("main", text);
    }

    /** Waits until the first such element shows the text. */
    public Tab sees(String selector, String text) {
        PlaywrightAssertions.assertThat(at(selector).first())
                .containsText(
                        text,
                        new LocatorAssertions.ContainsTextOptions()
                                .setUseInnerText(true)
                                .setTimeout(PATIENCE_MILLIS));
        return this;
    }

    /** Holds the page to what all must meet: wide and light, and on a phone in the dark. */
    public Tab inspect(String name) {
        page.evaluate(AXE);
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertThat((List<?>) page.evaluate(FIND_VIOLATIONS, null)).as(name).isEmpty();
        assertThat(at("form[method=post]:not(:has([name=proof], [name=secret])), main img[onerror]")
                        .count())
                .as(name)
                .isZero();
        picture(name + "-wide");
        page.setViewportSize(PHONE, HIGH);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertThat((List<?>) page.evaluate(FIND_VIOLATIONS, List.of("color-contrast", "scrollable-region-focusable")))
                .as(name + " in the dark")
                .isEmpty();
        picture(name + "-narrow");
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of %s on a phone", name)
                .isEqualTo(PHONE);
        page.setViewportSize(WIDE, HIGH);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
        // A resized page would otherwise jump when the focus next moves, and that click would miss its button.
        page.evaluate("scrollTo(0, 0)");
        return this;
    }

    private void picture(String name) {
        if (PICTURES != null) {
            page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of(PICTURES, name + ".png")));
        }
    }

    /** For a test that provokes the browser's own report of a failed request. */
    public void forgive(String text) {
        assertThat(faults.removeIf(fault -> fault.contains(text)))
                .as("%s among %s", text, faults)
                .isTrue();
    }

    @Override
    public void close() {
        context.close();
        others.forEach(other -> faults.addAll(other.faults));
        assertThat(faults).isEmpty();
    }
}
