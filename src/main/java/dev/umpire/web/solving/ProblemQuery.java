package dev.umpire.web.solving;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.web.Href;
import dev.umpire.web.Visit;

/**
 * The address of a problem's page. Each field but the slug is empty when the server is to choose.
 *
 * @param revision set when an owner is trying an unpublished revision
 */
public record ProblemQuery(String slug, String contest, String revision, String part) {
    static ProblemQuery of(String slug, Visit visit) {
        return new ProblemQuery(slug, visit.parameter("contest"), visit.parameter("revision"), visit.parameter("part"));
    }

    static ProblemQuery of(AttemptView attempt, Visit visit) {
        return new ProblemQuery(
                attempt.problem(),
                requireNonNullElse(attempt.contest(), ""),
                visit.parameter("revision"),
                attempt.part());
    }

    public ProblemQuery atPart(String other) {
        return new ProblemQuery(slug, contest, revision, other);
    }

    public String page() {
        return "/problems/" + slug + text();
    }

    /** The fragment of this page that shows how a program does. */
    public String casesOf(long submission) {
        return beside(submission, "cases");
    }

    public String counterexampleOf(long submission) {
        return beside(submission, "counterexample");
    }

    public String giveUpFor(long submission) {
        return beside(submission, "give-up");
    }

    private String beside(long submission, String route) {
        return new Href("/submissions/" + submission + "/" + route + text())
                .with("beside", "problem")
                .text();
    }

    /** This page with a submission's program in the editor, and its counterexample below. */
    public String mending(long submission) {
        return new Href(page()).with("mend", submission).text();
    }

    public String drafts() {
        return "/problems/" + slug + "/drafts" + text();
    }

    public String tryouts() {
        return "/problems/" + slug + "/tryouts" + text();
    }

    public String tryoutsOn(long submission) {
        return new Href(tryouts()).with("counterexample", submission).text();
    }

    public String drills() {
        return "/problems/" + slug + "/drills" + text();
    }

    /** Returns the query string with its question mark, or an empty string. */
    public String text() {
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
