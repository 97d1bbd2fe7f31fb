package dev.umpire.judge.source;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Runs the program that came with an output on the same input, to see whether it makes that output. */
public final class Replaying {
    /** The result of a replay. */
    public enum Finding {
        SAME,
        DIFFERENT,
        /** It could not be built, or did not end well. */
        FAILED
    }

    /** The detail is null for the same output. */
    public record Result(Finding finding, @Nullable String detail) {}

    private Replaying() {}

    /**
     * No time limit applies to an output, so the program gets what the package's reference does. Works in the scratch
     * folder {@code folder}.
     */
    public static Result replay(
            PackagePrograms programs,
            StudentSource source,
            Toolchain sandboxed,
            Bytes input,
            Bytes sent,
            ComparisonRules rules,
            Path folder)
            throws IOException, InterruptedException {
        Program program;
        try {
            program = source.buildAlone(programs.problem(), sandboxed, folder);
        } catch (BuildFailure failure) {
            return new Result(Finding.FAILED, Outcome.readable("It does not compile: " + failure.forItsAuthor()));
        }
        Run run = programs.runOf(program, input.saveAs(folder.resolve("case.in")), folder.resolve("printed"));
        Ending ending = sandboxed.runner().run(run);
        if (!ending.exitedWith(0)) {
            return new Result(Finding.FAILED, Outcome.readable("It " + ending.description()));
        }
        return OutputJudge.firstDifference(
                        sent.decoded(), Bytes.of(run.output()).decoded(), rules)
                .map(difference -> new Result(
                        Finding.DIFFERENT, "Held against the output that was sent: " + difference.staffMessage()))
                .orElse(new Result(Finding.SAME, null));
    }
}
