package dev.umpire.web.course;

import dev.umpire.standings.gradebook.PolicyPreviews;
import dev.umpire.web.Form;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Wording;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shows who would gain and lose by a form of settings, and has that confirmed before the form is saved. */
final class PolicyConfirmation {

    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance policyPreview(PolicyPreviews.Preview preview, Version seen);

        static native TemplateInstance policyPreviewPage(
                PolicyPreviews.Preview preview, Version seen, List<Form.Text> fields);
    }

    private static final String FIELD = "previewed";
    private static final int MOST_SHOWN = 600;

    private PolicyConfirmation() {}

    /**
     * Saves if nobody gains or loses, or if this very request has been previewed.
     *
     * @param request what the form asks for
     */
    static Response before(
            Visit visit, Record request, Supplier<PolicyPreviews.Preview> effects, Supplier<Response> save) {
        Version seen = Version.ofValues(request);
        if (seen.text().equals(visit.form().text(FIELD))) {
            return save.get();
        }
        PolicyPreviews.Preview preview = effects.get();
        if (preview.gain() + preview.lose() == 0) {
            return save.get();
        }
        return visit.wantsFragment()
                ? visit.complain(Templates.policyPreview(preview, seen)).build()
                : visit.page(
                        Templates.policyPreviewPage(preview, seen, visit.form().textsBut(FIELD)));
    }

    /** Returns the two ends of a list that is too long for a page. */
    @TemplateExtension
    static List<PolicyPreviews.PolicyEffect> shown(PolicyPreviews.Preview preview) {
        List<PolicyPreviews.PolicyEffect> all = preview.students();
        return all.size() <= MOST_SHOWN
                ? all
                : Stream.concat(all.stream().limit(MOST_SHOWN / 2), all.stream().skip(all.size() - MOST_SHOWN / 2))
                        .toList();
    }

    @TemplateExtension
    static String inWords(PolicyPreviews.TotalView total) {
        BigDecimal percent = total.percent();
        return Wording.plain(total.total()) + " of " + Wording.plain(total.outOf())
                + (percent == null ? "" : " (" + Wording.plain(percent) + "%)");
    }
}
