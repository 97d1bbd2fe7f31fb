package dev.umpire.web;

import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ApiReferenceTest extends BrowserTest {
    @Test
    void theFooterLeadsToTheReferenceWhereARouteCanBeReadAndTried() {
        try (Tab tab = visitor().go("/login")) {
            tab.at("footer a:text-is('API reference')").click();
            tab.sees("Get an input of your own");

            String route = ".opblock-get:has([data-path='/api/v1/problems/{slug}'])";
            tab.at(route + " .opblock-summary-control").click();
            tab.sees(route, "The problem's slug.").sees(route, "The largest output, in bytes.");
            tab.click("Try it out");
            tab.at(route + " [data-param-name=slug] input").fill("josephus");
            tab.click("Execute").sees(route + " .live-responses-table", "Predict the Winner");
            tab.inspect("api-reference");
        }
    }
}
