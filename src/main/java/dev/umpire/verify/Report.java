package dev.umpire.verify;

import dev.umpire.problemformat.Finding;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check found.
 *
 * @param findings errors first
 * @param timeLimit the package's own limit or the derived one; null if no solution was run
 */
public record Report(
        List<Finding> findings,
        SolutionTable table,
        @Nullable Duration timeLimit) {
    public static Report of(List<Finding> findings) {
        return new Report(findings, SolutionTable.EMPTY, null);
    }

    public boolean passed() {
        return findings.stream().noneMatch(finding -> finding.level() == Finding.Level.ERROR);
    }
}
