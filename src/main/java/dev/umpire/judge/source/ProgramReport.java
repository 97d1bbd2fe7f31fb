package dev.umpire.judge.source;

import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestData;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program did, case by case. It is stored as JSON, so only ever add to it.
 *
 * @param compiler why it could not be built; null when it was
 * @param cases those that have been run, in the order of their numbers
 * @param total the number of all cases
 * @param limitMillis the CPU time that it had for each case; null if it was not run, or if that was not recorded
 */
public record ProgramReport(
        @Nullable String compiler,
        List<Line> cases,
        int total,
        @Nullable Long limitMillis) {
    /**
     * One case. Of a secret one, students may see only the group and the verdict.
     *
     * @param group its folder under {@code data/}
     * @param detail for the problem's owners, as it can quote the case; null when there is nothing to say
     * @param failure null unless it is a sample that failed
     */
    public record Line(
            String name,
            String group,
            Verdict verdict,
            long millis,
            long memoryBytes,
            @Nullable String detail,
            @Nullable Failure failure) {
        public boolean sample() {
            return name.startsWith(TestData.SAMPLE + "/");
        }
    }

    /**
     * What a student is shown of a failed sample. The excerpts are null for an interactive problem.
     *
     * @param errors the start and the end of the program's standard error
     */
    public record Failure(
            String message,
            String errors,
            @Nullable Excerpt input,
            @Nullable Excerpt output,
            @Nullable Excerpt expected) {}
}
