package dev.umpire.judge.mistake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.judge.Bytes;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds a fault that does not stop a program but spoils its answer. Programs also overflow on purpose, and read past an
 * array without harm, so a fault is blamed only if every failing run has it and no passing run does.
 */
record SilentFaults(CheckedProgram program, CheckedBuild build) {
    private static final Set<Fault> OVERFLOWS = Set.of(Fault.OVERFLOW_32, Fault.OVERFLOW_64);
    private static final Set<Fault> OF_MEMORY = Set.of(Fault.INDEX, Fault.EMPTY, Fault.MISSING_RETURN);

    /** A line that is meant to wrap, though the passing inputs may be too short to show that. */
    private static final Pattern SCRAMBLES = Pattern.compile("(?i)hash|seed|rand|rng|\\*=? ?(31|33|131|13331)L*\\b");

    private static final Pattern LARGE_NUMBER = Pattern.compile("\\d{4}");
    private static final Pattern LARGE_CONSTANT = Pattern.compile("\\d{9}|\\d_\\d{3}_|\\de\\d|_VALUE|<<|0x");
    private static final int SHORT_TEXT = 200;

    Optional<Crash> find(List<Trial> failed, List<Trial> passed) throws IOException, InterruptedException {
        Trial smallest = failed.get(0);
        if (passed.isEmpty() || !(build.checksMemory() || mayOverflow(smallest))) {
            return Optional.empty();
        }
        CheckedProgram.Findings findings = run(smallest).orElse(null);
        Crash suspect =
                findings == null ? null : findings.faults().stream().findFirst().orElse(null);
        if (findings == null || suspect == null || suspect.line() == 0) {
            return Optional.empty();
        }
        Set<Fault> family = OVERFLOWS.contains(suspect.kind()) ? OVERFLOWS : OF_MEMORY;
        // An overflow gives the same result in both builds. What a variable holds before it is set does not.
        boolean isCause = family.equals(OVERFLOWS)
                ? Bytes.of(findings.printed()).hasSameContents(Bytes.of(smallest.printed()))
                : family.contains(suspect.kind());
        return isCause && isAbsentFrom(passed, family) && isIn(failed.subList(1, failed.size()), family)
                ? Optional.of(suspect)
                : Optional.empty();
    }

    /** Saves a build where all numbers in sight are small. */
    private boolean mayOverflow(Trial trial) throws IOException {
        for (Path file : List.of(trial.testCase().input(), trial.testCase().answer(), trial.printed())) {
            if (Files.size(file) > SHORT_TEXT
                    || LARGE_NUMBER.matcher(Files.readString(file, ISO_8859_1)).find()) {
                return true;
            }
        }
        return program.lines().all().anyMatch(LARGE_CONSTANT.asPredicate());
    }

    private boolean isAbsentFrom(List<Trial> trials, Set<Fault> family) throws IOException, InterruptedException {
        for (Trial trial : trials) {
            if (run(trial)
                    .filter(found ->
                            found.ending().exitedWith(0) && found.first(family).isEmpty())
                    .isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private boolean isIn(List<Trial> trials, Set<Fault> family) throws IOException, InterruptedException {
        for (Trial trial : trials) {
            if (run(trial).flatMap(found -> found.first(family)).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Leaves out the overflows that are meant. */
    private Optional<CheckedProgram.Findings> run(Trial trial) throws IOException, InterruptedException {
        SourceLines lines = program.lines();
        Predicate<Crash> isMeant = fault -> OVERFLOWS.contains(fault.kind())
                && fault.line() > 0
                && lines.at(fault).anyMatch(SCRAMBLES.asPredicate());
        return program.run(trial)
                .map(found -> new CheckedProgram.Findings(
                        found.faults().stream().filter(isMeant.negate()).toList(), found.ending(), found.printed()));
    }
}
