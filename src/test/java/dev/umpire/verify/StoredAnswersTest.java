package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packages in which no accepted solution runs. */
class StoredAnswersTest {
    private static final String COMPARES = "read said; read wanted <\"$2\"; [ \"$said\" = \"$wanted\" ] || exit 43; ";

    /** Takes the input as the right output, whatever the answer file holds. */
    private static final String IGNORES_THE_ANSWER = COMPARES.replace("$2", "$1") + "exit 42";

    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void startWithNoSolution() {
        problem = new SmallPackage(folder)
                .remove("umpire.yaml", "generators", "submissions")
                .inputValidator("exit 42")
                .secret("1", "1");
    }

    private void assertOnly(String level, String... words) throws Exception {
        Report report = new Verifier(Sandboxes.unconfined(), 5, (step, done, total) -> {})
                .verify(problem.folder(), Files.createTempDirectory(folder, "check"))
                .report();
        assertThat(report.findings().stream()
                        .filter(finding -> finding.level() != Finding.Level.INFO)
                        .filter(finding -> !finding.path().endsWith(".zig"))
                        .map(finding -> finding.level().label() + " " + finding))
                .singleElement()
                .asString()
                .startsWith(level + " submissions/accepted: ")
                .contains(words);
    }

    @Test
    void submittedAnswersMustEarnTheFullScore() throws Exception {
        problem.problemYaml("type: [scoring, submit-answer]")
                .outputValidator(COMPARES + "echo 1 >\"$3/score.txt\"; exit 42");
        assertOnly("error", "earn 1 of 100", "scores");
        problem.outputValidator(COMPARES + "echo 100 >\"$3/score.txt\"; exit 42");
        assertOnly("warning", "earn the full score");
    }

    @Test
    void aValidatorThatRejectsEverythingFailsThePackage() throws Exception {
        problem.file("submissions/accepted/a.zig", "pub fn main() void {}").outputValidator("exit 43");
        assertOnly("error", "WA on sample/1", "Add an accepted solution in Java");
        problem.problemYaml("type: submit-answer");
        assertOnly("error", "WA on secret/1");
    }

    @Test
    void answersThatAreNoOutputsNeedASolution() throws Exception {
        problem.outputValidator(IGNORES_THE_ANSWER).file("data/secret/1.ans", "possible\n");
        assertOnly("error", "WA on secret/1", "Add an accepted solution");
    }

    @Test
    void aSamplesOutputFileStandsForItsAnswer() throws Exception {
        problem.outputValidator(IGNORES_THE_ANSWER)
                .file("data/sample/1.ans", "possible\n")
                .file("data/sample/1.out", "7\n");
        assertOnly("warning", "earn the full score");
    }

    @Test
    void answersThatAreOnlyComparedPassWithAWarning() throws Exception {
        assertOnly("warning", "No accepted solution");
    }

    @Test
    void anInteractiveProblemNeedsASolution() throws Exception {
        problem.problemYaml("type: interactive").outputValidator("exit 43");
        assertOnly("error", "No accepted solution");
    }
}
