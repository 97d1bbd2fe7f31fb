package dev.umpire.judge.source;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Part;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program's verdict, with its points by part and its cases. */
public record ProgramResult(Outcome outcome, List<PartResult> parts, ProgramReport report) {
    /** The result of a program that was not run on any case. */
    public static ProgramResult of(Outcome outcome, List<Part> parts, @Nullable String compiler) {
        return new ProgramResult(
                outcome,
                parts.stream()
                        .map(part -> new PartResult(part.name(), outcome.verdict(), BigDecimal.ZERO))
                        .toList(),
                new ProgramReport(compiler, List.of(), 0, null));
    }

    /** Tells the author of a rejected program which of its files was run, since it may be the wrong one. */
    ProgramResult startedAt(String start) {
        return outcome.verdict() == Verdict.AC
                ? this
                : new ProgramResult(
                        new Outcome(
                                outcome.verdict(),
                                ("The program was started at " + start + ". "
                                                + requireNonNullElse(outcome.message(), ""))
                                        .strip(),
                                outcome.staffMessage()),
                        parts,
                        report);
    }

    public BigDecimal score() {
        return parts.stream().map(PartResult::score).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
