package dev.umpire.standings.gradebook;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Downloads;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A gradebook as a CSV file.
 *
 * @param unknown the students who are left out because the LMS could not identify them
 * @param obstacle the reason for that, as the start of a sentence that ends with their names
 */
public record Download(String name, String csv, List<Gradebook.Line> unknown, String obstacle) {
    private static final int MOST_NAMED = 10;

    /** Returns the file. Refuses with 409 if a student is left out, unless {@code skipUnknown} is set. */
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
