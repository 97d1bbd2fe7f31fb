package dev.umpire.convert.icpc;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.Grading.Aggregation;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Folders;
import dev.umpire.run.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/**
 * Puts each solution into the folder of its verdict. A legacy folder states the one verdict on all the data, which the
 * package does not know, so for that format the solutions that are not accepted are run.
 *
 * @param folder for scratch files
 */
record SolutionWriter(PackagePrograms programs, Target target, boolean scoring, Duration timeLimit, Path folder) {
    private static final String FOLDER = "submissions/";
    private static final List<String> FAILING_FOLDERS =
            List.of("time_limit_exceeded", "run_time_error", "brute_force", "rejected");

    void write(List<TestCase> samples, List<PartGroup> groups) throws IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        for (Solution solution : problem.solutions()) {
            Optional<String> verdict = target.isLegacy() && !solution.isAccepted()
                    ? legacyFolder(solution, samples, groups)
                    : statedFolder(solution);
            if (verdict.isPresent()) {
                String name = FilenameUtils.getName(solution.path());
                while (Files.exists(target.files().root().resolve(FOLDER + verdict.get() + "/" + name))) {
                    name = "other_" + name;
                }
                target.files().copy(problem.root().resolve(solution.path()), FOLDER + verdict.get() + "/" + name);
            }
        }
        if (keepsClaims()) {
            target.files().copy(problem.root().resolve(FOLDER + "submissions.yaml"), FOLDER + "submissions.yaml");
        }
    }

    /** Whether submissions.yaml still holds. It may claim scores, and define folders of its own. */
    private boolean keepsClaims() {
        return !target.isLegacy() && (scoring || !programs.problem().type().scoring());
    }

    private Optional<String> statedFolder(Solution solution) {
        String[] names = solution.path().split("/", -1);
        String own = names.length == 3 && solution.path().startsWith(FOLDER) ? names[1] : "";
        if (!own.isEmpty() && keepsClaims()) {
            return Optional.of(own);
        } else if (solution.isAccepted()) {
            return Optional.of("accepted");
        } else if (solution.isWrong() || solution.partial()) {
            return Optional.of(solution.partial() ? "rejected" : "wrong_answer");
        }
        return FAILING_FOLDERS.contains(own) ? Optional.of(own) : leftOut(solution, "no folder has its verdicts.");
    }

    private Optional<String> leftOut(Solution solution, String reason) {
        target.findings().info(solution.path(), "This is left out, since " + reason);
        return Optional.empty();
    }

    /** Empty, with a note, for a solution that has no folder there. */
    private Optional<String> legacyFolder(Solution solution, List<TestCase> samples, List<PartGroup> groups)
            throws IOException, InterruptedException {
        String reason = "it passes every case here, and is not said to be accepted.";
        try {
            Program program = programs.buildSolution(solution.path());
            List<Verdict> verdicts = new ArrayList<>(List.of(firstFailure(program, scoring ? List.of() : samples)));
            boolean earns = false;
            for (PartGroup group : groups.stream()
                    .sorted(Comparator.comparing(one -> one.part().name()))
                    .toList()) {
                List<List<TestCase>> units = group.aggregation() == Aggregation.SUM
                        ? group.cases().stream().map(List::of).toList()
                        : List.of(group.cases());
                for (List<TestCase> unit : units) {
                    Verdict verdict = firstFailure(program, unit);
                    verdicts.add(verdict);
                    earns |= scoring && verdict == Verdict.AC;
                }
            }
            Optional<Verdict> first =
                    verdicts.stream().filter(verdict -> verdict != Verdict.AC).findFirst();
            if (first.isPresent()) {
                return Optional.of(earns ? "partially_accepted" : folderOf(first.get()));
            }
        } catch (ProblemFault fault) {
            reason = "it could not be judged. " + fault.reason();
        }
        return leftOut(solution, reason);
    }

    private static String folderOf(Verdict verdict) {
        return switch (verdict) {
            case WA, OLE -> "wrong_answer";
            case TLE -> "time_limit_exceeded";
            default -> "run_time_error";
        };
    }

    private Verdict firstFailure(Program program, List<TestCase> cases)
            throws ProblemFault, IOException, InterruptedException {
        for (TestCase testCase : cases) {
            Path scratch = Files.createTempDirectory(folder, "run");
            Outcome outcome = ProgramJudge.judge(programs, programs.runner(), program, testCase, timeLimit, scratch)
                    .outcome();
            Folders.discard(scratch);
            if (outcome.verdict() != Verdict.AC) {
                return outcome.verdict();
            }
        }
        return Verdict.AC;
    }
}
