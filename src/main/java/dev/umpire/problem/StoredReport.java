package dev.umpire.problem;

import dev.umpire.platform.StoredJson;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.SolutionTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check's report, as the JSON in a revision's row. Old rows must stay readable, so only ever add to it. */
record StoredReport(List<Finding> findings, SolutionTable solutions) {
    static final StoredReport NONE = new StoredReport(List.of(), SolutionTable.EMPTY);

    static StoredReport read(@Nullable String text) {
        return text == null ? NONE : StoredJson.read(text, StoredReport.class);
    }

    String write() {
        return StoredJson.write(this);
    }
}
