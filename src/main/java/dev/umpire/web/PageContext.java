package dev.umpire.web;

import dev.umpire.account.Caller;
import dev.umpire.account.ExamScope;
import dev.umpire.web.display.Link;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** What any template can ask about its request, as {@code {page:user}} and so on. */
@TemplateExtension(namespace = "page")
final class PageContext {
    private PageContext() {}

    static @Nullable Caller user(@TemplateAttribute Object visit) {
        return ((Visit) visit).visitor().orElse(null);
    }

    /** Whether it is known that nobody has signed in. */
    static boolean anonymous(@TemplateAttribute Object visit) {
        return ((Visit) visit).isIdentified() && user(visit) == null;
    }

    /** Whether the template is rendered as a fragment for a page that is already open. */
    static boolean isFragment(@TemplateAttribute Object visit) {
        return ((Visit) visit).wantsFragment();
    }

    static String path(@TemplateAttribute Object visit) {
        return ((Visit) visit).context().request().path();
    }

    /** The address at which to sign in and come back here. */
    static String signIn(@TemplateAttribute Object visit) {
        HttpServerRequest request = ((Visit) visit).context().request();
        boolean worthReturning =
                request.method().equals(HttpMethod.GET) && !request.path().matches("/|/register|/login(/.*)?|/lti/.*");
        return new Href("/login")
                .with("next", worthReturning ? request.uri() : ((Visit) visit).parameter("next"))
                .text();
    }

    /** The address of this list's following page. */
    static String after(@TemplateAttribute Object visit, String cursor) {
        return with(visit, "after", cursor);
    }

    /** The address of this list's first page, with one parameter changed. */
    static String with(@TemplateAttribute Object visit, String name, String value) {
        Href href = new Href(path(visit));
        for (Map.Entry<String, String> parameter : ((Visit) visit).context().queryParams()) {
            if (parameter.getKey().matches("[a-z]+") && !List.of("after", name).contains(parameter.getKey())) {
                href = href.with(parameter.getKey(), parameter.getValue());
            }
        }
        return href.with(name, value).text();
    }

    /** The address of this page, with its query. */
    static String address(@TemplateAttribute Object visit) {
        String query = ((Visit) visit).context().request().query();
        return path(visit) + (query == null ? "" : "?" + query);
    }

    /** The attributes of an element that is fetched again when a contest on the page starts, ends or is moved. */
    static RawString followsPhase(@TemplateAttribute Object visit, String id) {
        return new RawString(
                "id=\"%1$s\" hx-get=\"%2$s\" hx-select=\"#%1$s\" hx-trigger=\"phase-changed from:body\" data-clock"
                        .formatted(id, StringEscapeUtils.escapeHtml4(address(visit))));
    }

    /** The id of the account that the page is made for, which scripts repeat in every request. */
    static String account(@TemplateAttribute Object visit) {
        return CsrfGuard.accountOf(((Visit) visit).context());
    }

    /** The hidden field with the CSRF token, which every form that posts needs. */
    static RawString proof(@TemplateAttribute Object visit) {
        return new RawString("<input type=\"hidden\" name=\"" + CsrfGuard.FIELD + "\" value=\""
                + CsrfGuard.fieldOf((Visit) visit) + "\">");
    }

    static String flash(@TemplateAttribute Object visit) {
        return ((Visit) visit).takeFlash();
    }

    static Instant now(@TemplateAttribute Object visit) {
        return ((Visit) visit).now();
    }

    static String origin(@TemplateAttribute Object visit) {
        return ((Visit) visit).origin();
    }

    static List<Link> sections(@TemplateAttribute Object visit) {
        ExamScope exam = ((Visit) visit).visitor().map(Caller::exam).orElse(null);
        if (exam != null) {
            return List.of(new Link("Exam", "/contests/" + exam.slug()), new Link("History", "/submissions"));
        }
        List<Link> links = new ArrayList<>(List.of(
                new Link("Problems", "/problems"),
                new Link("Contests", "/contests"),
                new Link("Leaderboard", "/leaderboard")));
        Caller user = user(visit);
        if (user != null) {
            links.add(new Link("History", "/submissions"));
            if (user.isInstructor()) {
                links.add(new Link("Teach", "/teach"));
            }
            if (user.isAdmin()) {
                links.add(new Link("Admin", "/admin/users"));
            }
        }
        return links;
    }
}
