package dev.umpire.standings.gradebook;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Downloads;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A gradebook as a file.
 *
 * @param unknown the students who are missing from it because the LMS could not find them
 * @param obstacle why it could not, as a sentence that their names complete
 */
public record Download(String name, String csv, List<Gradebook.Line> unknown, String obstacle) {
    private static final int MOST_NAMED = 10;

    /** Refuses with 409 if a student is missing, unless that is wanted. */
    public Response response(boolean skipUnknown) {
        if (!unknown.isEmpty() && !skipUnknown) {
            String sentence = obstacle + " "
                    + unknown.stream()
                            .limit(MOST_NAMED)
                            .map(line -> line.student().username())
                            .collect(Collectors.joining(", "))
                    + (unknown.size() > MOST_NAMED ? " and " + (unknown.size() - MOST_NAMED) + " more" : "")
                    + ". Import a roster that has it, or ";
            throw Refusal.wrongState(sentence + "add &skip_unknown=true to leave them out.")
                    .onPages(sentence + "tick the box to leave them out.");
        }
        return Downloads.csv(csv, name);
    }
}
