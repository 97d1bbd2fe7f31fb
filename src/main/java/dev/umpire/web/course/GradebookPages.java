package dev.umpire.web.course;

import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.platform.Fields;
import dev.umpire.standings.gradebook.Download;
import dev.umpire.standings.gradebook.Gradebook;
import dev.umpire.standings.gradebook.Gradebooks;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A course's gradebook, and its download. */
@Path("/")
public class GradebookPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance gradebook(
                CourseView course, Gradebook book, @Nullable String next, String search);

        static native TemplateInstance gradebookGaps(
                CourseView course, String lms, List<Gradebook.Line> unknown, String withoutThem);
    }

    private static final int ROWS = 200;

    private final Courses courses;
    private final Gradebooks gradebooks;

    GradebookPages(Courses courses, Gradebooks gradebooks) {
        this.courses = courses;
        this.gradebooks = gradebooks;
    }

    @GET
    @Path("/courses/{slug}/gradebook")
    public Response gradebook(@RestPath String slug, @Context Visit visit) {
        String search = visit.parameter("search");
        Gradebooks.GradebookPage page = gradebooks.page(visit.caller(), slug, search, visit.paging(ROWS));
        return visit.page(Templates.gradebook(courses.get(visit.caller(), slug), page.book(), page.next(), search));
    }

    /** Where the LMS could not find a student, a page names them and offers the file without them. */
    @GET
    @Path("/courses/{slug}/gradebook.csv")
    public Response download(@RestPath String slug, @RestQuery List<String> contest, @Context Visit visit) {
        String format = visit.parameter("format");
        boolean skipUnknown = Fields.flag("skip_unknown", StringUtils.stripToNull(visit.parameter("skip_unknown")));
        Download file = gradebooks.download(visit.caller(), slug, contest, format);
        if (skipUnknown || file.unknown().isEmpty()) {
            return file.response(true);
        }
        // The format and the slugs have been found valid, so they need no escaping.
        String withoutThem = "/courses/" + slug + "/gradebook.csv?skip_unknown=true&format=" + format
                + contest.stream().map(one -> "&contest=" + one).collect(Collectors.joining());
        return visit.page(Templates.gradebookGaps(
                courses.get(visit.caller(), slug), StringUtils.capitalize(format), file.unknown(), withoutThem));
    }
}
