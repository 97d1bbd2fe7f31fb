package dev.umpire.problem.upload;

import io.quarkus.qute.TemplateExtension;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name under which a revision's zip is downloaded, and what browsers and file managers make of it. */
public final class DownloadNames {
    private DownloadNames() {}

    public static String of(String slug, int revision) {
        return slug + "-" + revision + ".zip";
    }

    /**
     * A pattern, in Java and in JavaScript alike, for the problem's downloads without their ending. It fits "median-3",
     * "median-3 (1)", "median-3 copy", "median-3-2" and "median (1)". Its group is the revision's number, if there is one.
     */
    @TemplateExtension(matchName = "downloadNames")
    public static String pattern(String slug) {
        return "^" + slug + "(?:-([0-9]{1,9})(?:-[0-9]+)?(?:[ (].*)?| ?[(][0-9]+[)])?$";
    }

    /** Whether a file of this name, without its ending, may be a download of a problem with that many revisions. */
    public static boolean fits(String name, String slug, int revisions) {
        Matcher found = Pattern.compile(pattern(slug)).matcher(name);
        return found.matches() && (found.group(1) == null || Integer.parseInt(found.group(1)) <= revisions);
    }
}
