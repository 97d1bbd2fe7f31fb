package dev.umpire.problem;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.SolutionTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check's report, as the JSON in a revision's row. Old rows must stay readable, so only ever add to it. */
record StoredReport(List<Finding> findings, SolutionTable solutions) {
    static final StoredReport NONE = new StoredReport(List.of(), SolutionTable.EMPTY);

    private static final ObjectMapper JSON = new ObjectMapper();

    static StoredReport read(@Nullable String text) {
        try {
            return text == null ? NONE : JSON.readValue(text, StoredReport.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String write() throws IOException {
        return JSON.writeValueAsString(this);
    }
}
