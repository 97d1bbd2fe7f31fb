package dev.umpire.grading.tryout;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.SingleRun;
import dev.umpire.run.Ending;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a program did in a tryout.
 *
 * @param verdict null unless the input is a counterexample
 * @param message what went wrong, or null
 * @param compiler null unless the program could not be built, and then the time and the memory are null
 * @param exitCode null unless the program ended by itself
 */
public record TryoutView(
        RunEnd ended,
        @Nullable Verdict verdict,
        @Nullable String message,
        @Nullable String compiler,
        String output,
        boolean outputTruncated,
        String errors,
        @Nullable Integer exitCode,
        @Nullable BigDecimal seconds,
        @Nullable Long memoryBytes) {
    /** How a run ended, whatever its output is worth. */
    public enum RunEnd {
        FINISHED,
        COMPILE_ERROR,
        RUN_TIME_ERROR,
        TIME_LIMIT,
        MEMORY_LIMIT,
        OUTPUT_LIMIT;

        static RunEnd of(Verdict verdict) {
            return switch (verdict) {
                case AC, WA, JE -> FINISHED;
                case CE -> COMPILE_ERROR;
                case RTE -> RUN_TIME_ERROR;
                case TLE -> TIME_LIMIT;
                case MLE -> MEMORY_LIMIT;
                case OLE -> OUTPUT_LIMIT;
            };
        }

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static TryoutView of(SingleRun.Result run, boolean wasChecked) {
        RunEnd ended = RunEnd.of(run.verdict());
        Verdict verdict = wasChecked ? run.verdict() : null;
        Ending ending = run.ending();
        if (ending == null) {
            return new TryoutView(ended, verdict, null, run.message(), "", false, "", null, null, null);
        }
        return new TryoutView(
                ended,
                verdict,
                run.message(),
                null,
                run.output(),
                run.isCut(),
                Outcome.readable(ending.errors()),
                ending.cause() == Ending.Cause.EXITED ? Integer.valueOf(ending.code()) : null,
                BigDecimal.valueOf(ending.cpuTime().toMillis(), 3),
                ending.memoryBytes());
    }
}
