package dev.umpire.problemformat.statement;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of a package that students see.
 *
 * @param title empty when the package has none
 * @param statement Markdown, with formulas between dollar signs; empty when there is only a PDF
 * @param statementFile the path of the file that the statement came from, or where one is due
 * @param embargoUntil from when it may be public; null for always
 */
public record Presentation(
        String title,
        String statement,
        String statementFile,
        List<Sample> samples,
        List<PublicFile> files,
        @Nullable Instant embargoUntil) {
    public Presentation with(List<Sample> others) {
        return new Presentation(title, statement, statementFile, List.copyOf(others), files, embargoUntil);
    }
}
