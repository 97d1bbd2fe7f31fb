package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the format says of time limits, validators and programs is either done or reported. */
class FormatRulesTest {
    private static final String SOLVE = "submissions/accepted/solve";

    /** Takes that much CPU time on any machine, and then prints what follows. */
    private static final String BUSY = "import time\nwhile time.process_time() < %s: pass\nprint(%s)";

    @TempDir
    Path folder;

    private SmallPackage problem;
    private Report report;

    @BeforeEach
    void writeAGoodPackage() {
        problem = new SmallPackage(folder).inputValidator("exit 42").secret("1", "5");
    }

    /** The errors and warnings, each as "level path: message". */
    private List<String> check() throws Exception {
        report = new Verifier(Sandboxes.unconfined(), 2, (step, done, total) -> {})
                .verify(problem.folder(), Files.createTempDirectory(folder, "check"))
                .report();
        return report.findings().stream()
                .filter(finding -> finding.level() != Finding.Level.INFO)
                .map(finding -> finding.level().label() + " " + finding)
                .toList();
    }

    @Test
    void theOnlyAcceptedSolutionMustFitTheLimitOnGeneratedCases() throws Exception {
        Sandboxes.require("python3");
        problem.problemYaml("limits: {time_limit: 0.2}")
                .reference(
                        "read x; [ ${#x} = 1 ] && echo $x || exec python3 -c '" + BUSY.formatted("0.3", "'$x'") + "'");
        assertThat(check())
                .anyMatch(line -> line.startsWith("error submissions/accepted: ")
                        && line.contains(SOLVE)
                        && line.contains("TLE on part main"));
        assertThat(report.findings())
                .anyMatch(finding -> finding.message().matches("The time limit is 0.2 s.*slowest.* on part main.*"));
    }

    @Test
    void aLimitThatLeavesTooLittleRoomIsAWarning() throws Exception {
        Sandboxes.require("python3");
        problem.remove("umpire.yaml", "data/sample")
                .problemYaml("limits: {time_limit: 5, time_multipliers: {ac_to_time_limit: 50}}")
                .file("submissions/accepted/a.py", BUSY.formatted("0.15", "input()"));
        assertThat(check()).singleElement().asString().startsWith("warning submissions/accepted/a.py: ");
    }

    @Test
    void aSolutionMayBeAskedToBoundTheLimitFromBelow() throws Exception {
        Sandboxes.require("python3");
        problem.remove("umpire.yaml", "data/sample")
                .problemYaml("limits: {time_multipliers: {ac_to_time_limit: 10}}")
                .file("submissions/rejected/slow.py", BUSY.formatted("0.25", "0"))
                .file("submissions/submissions.yaml", "rejected/slow.py: {use_for_time_limit: lower}");
        assertThat(check()).isEmpty();
        assertThat(report.findings()).anyMatch(finding -> finding.message().contains("rejected/slow.py on secret/1"));
        assertThat(report.timeLimit()).isGreaterThanOrEqualTo(Duration.ofSeconds(3));
    }

    @Test
    void orFromAbove() throws Exception {
        problem.remove("umpire.yaml")
                .script("submissions/rejected/quick", "echo 0")
                .file("submissions/submissions.yaml", "rejected/quick: {use_for_time_limit: upper}");
        assertThat(check()).singleElement().asString().contains("It should get TLE, but gets only WA");
    }

    @Test
    void aGroupMayChooseItsOutputValidator() throws Exception {
        problem.remove("umpire.yaml", "data/sample")
                .file("problem.yaml", "name: Echo\nvalidation: custom")
                .script("output_validators/chosen", "read x; [ \"$4 $x\" = 'strict 5' ] && exit 42; exit 43")
                .script("output_validators/other", "exit 43")
                .file("data/secret/testdata.yaml", "output_validator_flags: {name: chosen, flags: strict}");
        assertThat(check()).isEmpty();
        problem.script("output_validators/chosen", "read x; [ \"$# $x\" = '3 5' ] && exit 42; exit 43")
                .file("data/secret/testdata.yaml", "output_validator_flags: chosen");
        assertThat(check()).isEmpty();
        problem.file("data/secret/testdata.yaml", "output_validator_flags: {name: chose}");
        assertThat(check()).anyMatch(line -> line.startsWith("error") && line.endsWith("Did you mean 'chosen'?"));
    }

    @Test
    void argumentsForAnInputValidatorThatIsNotThere() throws Exception {
        problem.remove("umpire.yaml").file("data/secret/test_group.yaml", "input_validator_args: {chek: [small]}");
        assertThat(check()).singleElement().asString().startsWith("warning").endsWith("Did you mean 'check'?");
    }

    @Test
    void aProgramInTwoLanguages() throws Exception {
        problem.file("output_validator/plot.py", "print('helper')")
                .file("output_validator/validate.cpp", "int main() { return 42; }");
        assertThat(check())
                .singleElement()
                .asString()
                .startsWith("error output_validator: ")
                .contains("plot.py", "validate.cpp");
    }

    @Test
    void aGeneratorThatPrintsNothingIsBlamed() throws Exception {
        problem.generator("true");
        assertThat(check())
                .singleElement()
                .asString()
                .startsWith("error generators/make: ")
                .contains("It printed nothing");
    }
}
