package dev.umpire.judge.mistake;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.run.Ending;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.Fault;
import dev.umpire.run.fault.FaultReport;
import dev.umpire.run.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Names the mistake of one rejected program. It serves one thread, and builds the program at most once. */
public final class ProgramMistakes {
    /** The faults that end as a use of bad memory in the usual build. */
    private static final Set<Fault> BEHIND_BAD_MEMORY =
            Set.of(Fault.INDEX, Fault.EMPTY, Fault.MISSING_RETURN, Fault.DEEP_RECURSION);

    /** A slip must fit this many different answers, unless one of them is long. */
    private static final int FEWEST_ANSWERS = 3;

    private final PackagePrograms programs;
    private final Language language;
    private final CheckedProgram checked;
    private final Pace pace;
    private final Path folder;

    /**
     * Works in the scratch folder {@code folder}.
     *
     * @param alone whether the trials ran what {@link StudentSource#buildAlone} built
     */
    public ProgramMistakes(
            PackagePrograms programs,
            StudentSource source,
            Toolchain sandboxed,
            boolean alone,
            Pace pace,
            Path folder) {
        this.pace = pace;
        this.programs = programs.inBackground();
        this.language = source.language();
        this.checked = new CheckedProgram(programs.problem(), source, sandboxed, alone, pace, folder);
        this.folder = folder;
    }

    /** Says why the run ended early, if it did and that can be told. */
    public Optional<Crash> crashOf(Trial trial) throws IOException, InterruptedException {
        Ending ending = trial.result().ending();
        boolean checksMemory =
                language.checkedBuild().filter(CheckedBuild::checksMemory).isPresent();
        if (trial.result().verdict() == Verdict.MLE) {
            return recursionBehind(trial);
        }
        Optional<FaultReport> report = ending == null || trial.result().verdict() != Verdict.RTE
                ? Optional.empty()
                : language.crashSigns().read(ending);
        if (report.isEmpty()) {
            return Optional.empty();
        }
        Crash said = checked.placed(report.get());
        if (!checksMemory || said.line() > 0 || said.kind() == Fault.EXIT_CODE) {
            return Optional.of(said);
        }
        return Optional.of(
                checked.run(trial).flatMap(found -> explain(said.kind(), found)).orElse(said));
    }

    /** A stack can use up the memory before it overflows. In a checked run it overflows first. */
    private Optional<Crash> recursionBehind(Trial trial) throws IOException, InterruptedException {
        Optional<CheckedProgram.Findings> findings = checked.run(trial);
        Optional<FaultReport> report = findings.flatMap(
                        found -> language.crashSigns().read(found.ending()))
                .filter(said -> said.fault() == Fault.DEEP_RECURSION);
        return report.isPresent()
                ? Optional.of(checked.placed(report.get()))
                : findings.flatMap(found -> found.first(Set.of(Fault.DEEP_RECURSION)));
    }

    /** The checked build may die of something that the usual one survives, so the two must agree. */
    private static Optional<Crash> explain(Fault said, CheckedProgram.Findings found) {
        Optional<Crash> last = found.faults().stream().reduce((earlier, later) -> later);
        return switch (said) {
            case BAD_MEMORY, UNKNOWN ->
                last.filter(Crash::isDeepRecursion)
                        .or(() -> found.first(BEHIND_BAD_MEMORY))
                        .or(() -> last.filter(end -> end.kind() == Fault.BAD_MEMORY));
            case DIVISION_BY_ZERO -> last.filter(end -> end.kind() == said);
            default ->
                last.filter(end -> end.kind() == Fault.ABORT).map(end -> new Crash(said, end.file(), end.line()));
        };
    }

    /**
     * Finds one sentence for the student. It holds nothing that the program printed.
     *
     * @param failed runs on different inputs, the smallest first; at least one
     * @param passed runs that were accepted, best on inputs close to the smallest that failed
     */
    public Optional<String> hint(List<Trial> failed, List<Trial> passed) throws IOException, InterruptedException {
        Trial smallest = failed.get(0);
        if (smallest.result().verdict() == Verdict.WA
                && !programs.problem().type().interactive()) {
            Optional<String> hint = ofWrongAnswers(failed, passed);
            if (hint.isPresent()) {
                return hint;
            }
        }
        Optional<Trial> crashed = failed.stream()
                .filter(trial ->
                        Set.of(Verdict.RTE, Verdict.MLE).contains(trial.result().verdict()))
                .findFirst();
        if (crashed.isEmpty()) {
            return Optional.empty();
        }
        return crashOf(crashed.get()).map(crashed.get().equals(smallest) ? Crash::hint : Crash::hintForAnotherInput);
    }

    /** The author's hints are the most specific, and the checked build costs the most. */
    private Optional<String> ofWrongAnswers(List<Trial> failed, List<Trial> passed)
            throws IOException, InterruptedException {
        // A run that was stopped at a limit shows nothing for or against a mistake.
        List<Trial> ended = withVerdict(failed, Set.of(Verdict.WA, Verdict.RTE));
        Optional<String> hint =
                new AuthorsHints(programs, pace, Files.createTempDirectory(folder, "hints")).hint(ended, passed);
        if (hint.isPresent()) {
            return hint;
        }
        List<Trial> wrong = withVerdict(failed, Set.of(Verdict.WA));
        List<WrongOutput> outputs = wrong.stream()
                .map(trial -> WrongOutput.of(trial, programs.problem()))
                .toList();
        hint = NumberEvidence.slipOf(outputs).map(NumberSlip::hint);
        Optional<CheckedBuild> build = language.checkedBuild();
        if (hint.isEmpty() && build.isPresent()) {
            hint = new SilentFaults(checked, build.get()).find(wrong, passed).map(Crash::hint);
        }
        return hint.isPresent() ? hint : commonSlip(wrong, passed).map(Slip::hint);
    }

    private static List<Trial> withVerdict(List<Trial> trials, Set<Verdict> verdicts) {
        return trials.stream()
                .filter(trial -> verdicts.contains(trial.result().verdict()))
                .toList();
    }

    /**
     * A program that is ever right has no prompt and does not count from the wrong start, though a missed case often
     * leaves it one short. So only a missing end is named then.
     */
    private Optional<Slip> commonSlip(List<Trial> wrong, List<Trial> passed) throws IOException {
        Set<Optional<Slip>> slips = new HashSet<>();
        Set<String> answers = new HashSet<>();
        boolean isTelling = false;
        for (Trial trial : wrong) {
            WrongOutput output = WrongOutput.of(trial, programs.problem());
            slips.add(output.slip(Bytes.of(trial.testCase().input())));
            answers.add(output.answer().digest());
            isTelling |= output.hasLongAnswer();
        }
        boolean comparesTokens = programs.problem().validators().output().isEmpty();
        return slips.size() == 1 && (answers.size() >= FEWEST_ANSWERS || isTelling)
                ? slips.iterator().next().filter(slip -> passed.isEmpty() || (slip == Slip.CUT_SHORT && comparesTokens))
                : Optional.empty();
    }
}
