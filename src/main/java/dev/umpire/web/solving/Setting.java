package dev.umpire.web.solving;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.web.Href;
import dev.umpire.web.Visit;

/**
 * How a problem is being looked at. Each but the slug is empty when it is left to the server.
 *
 * @param revision for an owner who tries one that is not published
 */
public record Setting(String slug, String contest, String revision, String part) {
    static Setting of(String slug, Visit visit) {
        return new Setting(slug, visit.parameter("contest"), visit.parameter("revision"), visit.parameter("part"));
    }

    static Setting of(AttemptView attempt, Visit visit) {
        return new Setting(
                attempt.problem(),
                requireNonNullElse(attempt.contest(), ""),
                visit.parameter("revision"),
                attempt.part());
    }

    public Setting atPart(String other) {
        return new Setting(slug, contest, revision, other);
    }

    public String page() {
        return "/problems/" + slug + query();
    }

    /** The piece of this page that shows how a program does. */
    public String casesOf(long submission) {
        return new Href("/submissions/" + submission + "/cases" + query())
                .with("beside", "problem")
                .text();
    }

    public String drills() {
        return "/problems/" + slug + "/drills" + query();
    }

    /** With its question mark, unless it is empty. */
    public String query() {
        return new Href("")
                .with("contest", contest)
                .with("revision", revision)
                .with("part", part)
                .text();
    }

    /** The options of {@code umpire solve}, each after a space. */
    public String options() {
        return " --part " + part + (contest.isEmpty() ? "" : " --contest " + contest);
    }
}
