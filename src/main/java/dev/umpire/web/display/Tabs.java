package dev.umpire.web.display;

import dev.umpire.contest.ContestView;
import dev.umpire.course.CourseView;
import dev.umpire.course.Seat;
import io.quarkus.qute.TemplateExtension;
import java.util.ArrayList;
import java.util.List;

/** Chooses the tabs of a course or contest to offer a viewer. Each page checks permissions for itself. */
@TemplateExtension
public final class Tabs {
    public static final List<Link> OF_ADMINS = List.of(
            new Link("Users", "/admin/users"),
            new Link("Problems", "/admin/problems"),
            new Link("LMS", "/admin/lms"),
            new Link("Server", "/admin/server"));

    private Tabs() {}

    static List<Link> tabs(CourseView course) {
        String home = "/courses/" + course.slug();
        List<Link> tabs =
                new ArrayList<>(List.of(new Link("Overview", home), new Link("Leaderboard", home + "/leaderboard")));
        if (course.role() == Seat.STUDENT) {
            tabs.add(new Link("Grades", home + "/grades"));
        }
        if (course.role().isStaff()) {
            tabs.addAll(List.of(
                    new Link("Roster", home + "/roster"),
                    new Link("Gradebook", home + "/gradebook"),
                    new Link("Accommodations", home + "/accommodations"),
                    new Link("LMS", home + "/lms"),
                    new Link("Log", home + "/log")));
        }
        if (course.role() == Seat.INSTRUCTOR) {
            tabs.add(new Link("Settings", home + "/settings"));
        }
        return tabs;
    }

    static List<Link> tabs(ContestView contest) {
        String home = "/contests/" + contest.slug();
        List<Link> tabs = new ArrayList<>(List.of(new Link("Overview", home)));
        if (contest.hasSittings() && contest.role().isStaff()) {
            tabs.add(new Link("Room", home + "/room"));
        }
        if (contest.leaderboard().includes(contest.role()) && (contest.role().isStaff() || !contest.sealed())) {
            tabs.add(new Link("Leaderboard", home + "/leaderboard"));
        }
        if (contest.role() != Seat.OUTSIDER) {
            tabs.add(new Link("Submissions", "/submissions?contest=" + contest.slug()));
        }
        if (contest.role().isStaff()) {
            tabs.addAll(List.of(
                    new Link("Class", home + "/insight"),
                    new Link("Sources", home + "/sources"),
                    new Link("Extensions", home + "/extensions"),
                    new Link("Outages", home + "/outages"),
                    new Link("Log", home + "/log")));
        }
        if (contest.role() == Seat.INSTRUCTOR) {
            tabs.add(new Link("Settings", home + "/settings"));
        }
        return tabs;
    }
}
