package dev.umpire.web;

import dev.umpire.contest.ContestView;
import java.util.List;

/**
 * The one request by which a page that lists contests learns that any has been moved, or has joined or left the list.
 *
 * @param query tells {@code /phases} which list to read
 * @param known the version of that list when the page was made
 */
public record PhasePoll(String query, String known) {
    /** For what is due for the visitor. */
    public static PhasePoll ofDue(List<ContestView> due, Visit visit) {
        return new PhasePoll("due=true", version(due, visit));
    }

    /** For all of a course's contests, or with an empty slug, for all that the visitor may see. */
    public static PhasePoll ofCourse(String slug, List<ContestView> contests, Visit visit) {
        return new PhasePoll("course=" + slug, version(contests, visit));
    }

    /** For all contests that the visitor may see. */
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
