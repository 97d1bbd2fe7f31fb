package dev.umpire.standings.icpc;

import dev.umpire.course.Sections;
import dev.umpire.scoring.Task;
import org.apache.commons.codec.digest.DigestUtils;

/** The Contest API's ids, which have at most 36 characters. A slug never starts with an underscore. */
final class Ids {
    static final String FIRST_TO_SOLVE = "first-to-solve-";

    private static final int LONGEST = 36;

    private Ids() {}

    static String contest(String slug, long id) {
        return slug.length() <= LONGEST ? slug : "_" + id;
    }

    /** Returns a problem's id, which is short enough to fit in the id of its award. */
    static String problem(Task task) {
        return task.slug().length() <= LONGEST - FIRST_TO_SOLVE.length()
                ? task.slug()
                : "_" + task.slot().problem();
    }

    static String group(String section) {
        return DigestUtils.sha256Hex(Sections.key(section)).substring(0, 12);
    }
}
