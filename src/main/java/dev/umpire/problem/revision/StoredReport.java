package dev.umpire.problem.revision;

import dev.umpire.platform.StoredJson;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.SolutionTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A check's report, as the JSON in a revision's row. Old rows must stay readable, so only ever add to it.
 *
 * @param runs null in a report from before checks were reused
 */
record StoredReport(
        List<Finding> findings,
        SolutionTable solutions,
        @Nullable Runs runs) {
    /**
     * What a later check may reuse, beside the table of solutions.
     *
     * @param checker the {@link UmpireBuild#ID} that ran the programs
     * @param revision the number of the one whose check ran them
     * @param findings those that did not come from reading the package
     */
    record Runs(String checker, int revision, List<Finding> findings) {}

    static final StoredReport NONE = new StoredReport(List.of(), SolutionTable.EMPTY, null);

    static StoredReport read(@Nullable String text) {
        return text == null ? NONE : StoredJson.read(text, StoredReport.class);
    }

    String write() {
        return StoredJson.write(this);
    }
}
