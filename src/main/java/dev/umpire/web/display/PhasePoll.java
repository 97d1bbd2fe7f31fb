package dev.umpire.web.display;

import dev.umpire.contest.ContestView;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import java.util.List;

/**
 * The one request by which a page that lists contests learns that any has been moved, or has joined or left the list.
 *
 * @param query tells {@code /phases} which list to read
 * @param known the version of that list when the page was made
 */
public record PhasePoll(String query, String known) {
    /** Polls the contests that are due for the visitor. */
    public static PhasePoll ofDue(List<ContestView> due, Visit visit) {
        return new PhasePoll("due=true", version(due, visit));
    }

    /** Polls a course's contests. An empty slug means all that the visitor may see. */
    public static PhasePoll ofCourse(String slug, List<ContestView> contests, Visit visit) {
        return new PhasePoll("course=" + slug, version(contests, visit));
    }

    public static PhasePoll ofAll(List<ContestView> contests, Visit visit) {
        return ofCourse("", contests, visit);
    }

    private static String version(List<ContestView> contests, Visit visit) {
        return Version.ofValues(contests.stream()
                        .map(contest -> contest.slug() + " " + Phase.phaseVersion(contest, visit))
                        .sorted()
                        .toList())
                .text();
    }
}
