package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which revisions from the first release are found to give wrong points. */
class ScoringReviewTest {
    @TempDir
    Path folder;

    private SmallPackage problem;
    private String solution = "submissions/accepted/solve";

    @BeforeEach
    void writeASoundPackage() {
        problem = new SmallPackage(folder)
                .remove("umpire.yaml")
                .problemYaml("type: scoring")
                .file("data/secret/a/test_group.yaml", "max_score: 100")
                .secret("a/1", "1")
                .secret("a/2", "2");
    }

    private String fault(double bestScore) throws IOException {
        SolutionTable table =
                new SolutionTable(List.of(), List.of(new SolutionTable.Row(solution, List.of(), bestScore)));
        return ScoringReview.faultOf(problem.folder(), table).orElse("none");
    }

    @Test
    void aSoundOneIsLeftAlone() throws IOException {
        assertThat(fault(100)).isEqualTo("none");
    }

    @Test
    void oneThatNoSolutionEarnsInFull() throws IOException {
        assertThat(fault(0)).isEqualTo("The best of its accepted solutions scores 0 of 100.");
    }

    @Test
    void aPartialSolutionSaysNothingOfTheFullScore() throws IOException {
        solution = "submissions/partially_accepted/some";
        problem.script(solution, "cat");
        assertThat(fault(30)).isEqualTo("none");
    }

    @Test
    void oneThatWouldBeRefused() throws IOException {
        problem.file("data/secret/a/test_group.yaml", "max_score: 130");
        assertThat(fault(130)).contains("data/secret/test_group.yaml", "130");
    }

    @Test
    void oneForDomjudge() throws IOException {
        problem.file("problem.yaml", "type: scoring")
                .file("data/testdata.yaml", "on_reject: continue")
                .file("data/secret/testdata.yaml", "on_reject: continue")
                .file("data/secret/a/test_group.yaml", "accept_score: 60")
                .reference("# @EXPECTED_SCORE@: 60\ncat");
        assertThat(fault(121)).isEqualTo("Its parts are worth 120 (a), where its package means 60 (a).");
    }
}
