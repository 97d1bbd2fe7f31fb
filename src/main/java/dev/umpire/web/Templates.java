package dev.umpire.web;

import dev.umpire.account.Profile;
import dev.umpire.course.CourseView;
import dev.umpire.platform.http.ProblemDetails;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ProblemView;
import dev.umpire.standings.Standing;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page templates, whose expressions are checked against these parameters at build time. */
@CheckedTemplate(basePath = "")
final class Templates {
    private Templates() {}

    static native TemplateInstance problems(List<Outline> problems);

    static native TemplateInstance problem(Outline problem, ProblemView view, RawString statement, String api);

    static native TemplateInstance leaderboard(
            List<Outline> problems, List<Standing> rows, @Nullable String next, String around, boolean missing);

    /** The complaint is empty when there is none. */
    static native TemplateInstance welcome(Profile holder, boolean done, String complaint);

    static native TemplateInstance join(
            CourseView course, boolean registrationOpen, String username, boolean done, String complaint);

    static native TemplateInstance error(ProblemDetails problem);
}
