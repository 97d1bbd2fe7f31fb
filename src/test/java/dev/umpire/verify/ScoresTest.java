package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Numbers;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The check proves the grade. Expected scores are worked out from the format's text and DOMjudge's examples. */
class ScoresTest {
    private static final String SOLVE = "submissions/accepted/solve";
    private static final String LIMIT = "limits: {time_limit: 5}\n";

    /** Accepts the answer, and "=N" with N in the file that follows. */
    private static final String SCORES_IN =
            "read said; read wanted <\"$2\"; case $said in =*) echo ${said#=} >\"$3/%s\"; exit 42;;"
                    + " $wanted) exit 42;; esac; exit 43";

    @TempDir
    Path folder;

    private SmallPackage problem;
    private Verifier.Verification checked;

    @BeforeEach
    void startWithNoParts() {
        problem = new SmallPackage(folder).remove("umpire.yaml", "generators").inputValidator("exit 42");
    }

    /** The errors and warnings, each as "level path: message". */
    private List<String> check() throws Exception {
        checked = new Verifier(Sandboxes.unconfined(), 5, (step, done, total) -> {})
                .verify(problem.folder(), Files.createTempDirectory(folder, "check"));
        return checked.report().findings().stream()
                .filter(finding -> finding.level() != Finding.Level.INFO)
                .map(finding -> finding.level().label() + " " + finding)
                .toList();
    }

    private void assertOnly(String levelAndPath, String... words) throws Exception {
        assertThat(check())
                .singleElement()
                .asString()
                .startsWith(levelAndPath + ": ")
                .contains(words);
    }

    private List<String> parts() {
        return checked.problem().orElseThrow().parts().stream()
                .map(part -> part.name() + " " + Numbers.plain(part.points().doubleValue()))
                .toList();
    }

    private List<String> points() {
        return checked.report().table().rows().stream()
                .map(row -> FilenameUtils.getName(row.solution()) + " "
                        + (row.score() == null ? "none" : Numbers.plain(row.score())))
                .toList();
    }

    private static String wrongOn(String pattern) {
        return "read x; case $x in " + pattern + ") echo no;; *) echo $x;; esac";
    }

    @Nested
    class Kattis {
        @BeforeEach
        void makeItLegacy() {
            problem.file("problem.yaml", "name: Echo\ntype: scoring\n" + LIMIT)
                    .file("data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample")
                    .file("data/secret/testdata.yaml", "grader_flags: no_errors accept_if_any_accepted")
                    .file("data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min")
                    .file("data/secret/b/testdata.yaml", "accept_score: 70\ngrader_flags: min")
                    .secret("a/1", "1")
                    .secret("b/1", "2")
                    .secret("b/2", "3");
        }

        private void validatorScores() {
            problem.file("problem.yaml", "name: Echo\ntype: scoring\nvalidation: custom score\n" + LIMIT)
                    .outputValidator(SCORES_IN.formatted("score.txt"));
        }

        @Test
        void anInheritedRangeIsNotWhatAGroupIsWorth() throws Exception {
            problem.script("submissions/partially_accepted/some", wrongOn("3"));
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("a 30", "b 70");
            assertThat(points()).containsExactly("solve 100", "some 30");
        }

        @Test
        void withoutScoreTxtACaseEarnsItsAcceptScore() throws Exception {
            validatorScores();
            problem.script("submissions/partially_accepted/some", "echo =10");
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("main 100");
            assertThat(points()).containsExactly("solve 100", "some 20");
        }

        @Test
        void aPackageFailsIfNoAcceptedSolutionEarnsTheFullScore() throws Exception {
            validatorScores();
            problem.reference("echo =45");
            assertOnly("error submissions/accepted", "full score of 100", SOLVE + ", earns 90");
        }

        @Test
        void orIfItHasNone() throws Exception {
            problem.remove(SOLVE);
            assertOnly("error submissions/accepted", "No accepted solution");
        }

        @Test
        void aScoreAboveTheRangeIsNotCutDownInSilence() throws Exception {
            validatorScores();
            problem.reference("echo =60");
            assertOnly("error " + SOLVE, "score it 120", "would get 100");
        }

        @Test
        void aScoreWithNoRangeNeedsOne() throws Exception {
            validatorScores();
            problem.file("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample")
                    .reference("echo =2500");
            assertOnly("error data/secret/testdata.yaml", "no upper bound", "'range: 0 100'");
        }

        @Test
        void scoreTxtNeedsToBeAskedFor() throws Exception {
            validatorScores();
            problem.file("problem.yaml", "name: Echo\ntype: scoring\nvalidation: custom\n" + LIMIT)
                    .reference("echo =1");
            assertOnly("error output_validator", "validation: custom score");
        }

        @Test
        void aPenaltyInOneGroupIsTakenFromTheOthers() throws Exception {
            problem.file("data/secret/a/testdata.yaml", "accept_score: 30\nreject_score: -10")
                    .script("submissions/partially_accepted/some", wrongOn("1"));
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("main 100");
            assertThat(points()).containsExactly("solve 100", "some 60");
        }

        @Test
        void theOldKeysOfProblemYamlOverrideTheGroups() throws Exception {
            problem.file("problem.yaml", "name: Echo\ntype: scoring\ngrading: {accept_score: 50}\n" + LIMIT);
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("a 50", "b 50");
        }

        @Test
        void samplesThatScoreGiveNoPoints() throws Exception {
            problem.file("data/testdata.yaml", "on_reject: continue");
            assertOnly("warning data/sample", "ignore_sample");
            assertThat(points()).containsExactly("solve 100");
        }
    }

    @Nested
    class Domjudge {
        @BeforeEach
        void writeItAsItsExamplesAre() {
            problem.file("problem.yaml", "name: Echo\ntype: scoring\n" + LIMIT)
                    .file("data/testdata.yaml", "on_reject: continue\ngrader_flags: sum")
                    .file("data/secret/testdata.yaml", "on_reject: continue\ngrader_flags: sum")
                    .file("data/secret/a/testdata.yaml", "accept_score: 10")
                    .file("data/secret/b/testdata.yaml", "accept_score: 50")
                    .secret("a/1", "1")
                    .secret("a/2", "2")
                    .secret("b/1", "3")
                    .secret("b/2", "4");
        }

        private static String tagged(String result, String score, String script) {
            return "# @EXPECTED_RESULTS@: " + result + "\n# @EXPECTED_SCORE@: " + score + "\n" + script;
        }

        @Test
        void aGroupEarnsItsAcceptScoreOnceAndARejectedProgramKeepsIt() throws Exception {
            problem.reference(tagged("CORRECT", "60", "cat"))
                    .script("submissions/partial/some", tagged("WRONG-ANSWER", "10", wrongOn("4|7")));
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("a 10", "b 50");
            assertThat(points()).containsExactly("solve 60", "some 10");
        }

        @Test
        void aValidatorScoresUnaskedAndAlsoWhenItRejects() throws Exception {
            problem.file("problem.yaml", "name: Echo\ntype: scoring\nvalidation: custom\n" + LIMIT)
                    .file("data/secret/b/testdata.yaml", "range: 0 90\non_reject: continue")
                    .outputValidator("read said; read x <\"$1\"; case $x/$said in [127]/$x) exit 42;;"
                            + " */$x) echo 45 >\"$3/score.txt\"; exit 42;;"
                            + " [34]/no) echo 2.5 >\"$3/score.txt\";; esac; exit 43")
                    .reference(tagged("CORRECT", "100", "cat"))
                    .script("submissions/partial/some", tagged("WRONG-ANSWER", "57.5", wrongOn("3")));
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("a 10", "b 90");
            assertThat(points()).containsExactly("solve 100", "some 57.5");
        }

        @Test
        void aDeclaredScoreThatIsMissedFailsThePackage() throws Exception {
            problem.reference(tagged("CORRECT", "60", "cat"))
                    .script("submissions/partial/some", "# @EXPECTED_SCORE@: 30\n" + wrongOn("4"));
            assertOnly("error submissions/partial/some", "It scores 10, but @EXPECTED_SCORE@ says 30");
        }

        @Test
        void aPackageThatCouldBeEithersIsToldWhatToAdd() throws Exception {
            assertOnly("error data/testdata.yaml", "@EXPECTED_SCORE@", "worst_error");
            problem.file("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample worst_error");
            assertThat(check()).isEmpty();
            assertThat(parts()).containsExactly("a 20", "b 100");
        }
    }

    @Nested
    class Current {
        @BeforeEach
        void giveItTwoGroups() {
            problem.problemYaml("type: scoring\n" + LIMIT).secret("a/1", "1").secret("b/1", "2");
            groups("max_score: 30", "max_score: 70");
        }

        private void groups(String first, String second) {
            problem.file("data/secret/a/test_group.yaml", first).file("data/secret/b/test_group.yaml", second);
        }

        @Test
        void aGroupNeedsItsMaxScore() throws Exception {
            groups("", "max_score: 70");
            assertOnly("error data/secret/a/test_group.yaml", "max_score");
        }

        @Test
        void groupsMayNotPassTheMaximum() throws Exception {
            groups("max_score: 60", "max_score: 70");
            assertOnly("error data/secret/test_group.yaml", "130", "100");
        }

        @Test
        void groupsThatFallShortOfItAreNamed() throws Exception {
            groups("max_score: 20", "max_score: 70");
            assertOnly("warning data/secret/test_group.yaml", "90", "100");
        }

        @Test
        void anUnboundedScoreNeedsABound() throws Exception {
            problem.remove("data/secret")
                    .secret("1", "1")
                    .file("data/secret/test_group.yaml", "max_score: unbounded")
                    .outputValidator(SCORES_IN.formatted("score.txt"))
                    .reference("echo =5000");
            assertOnly("error data/secret/test_group.yaml", "no upper bound", "max_score");
        }

        @Test
        void aPassFailGroupTakesNoMultiplier() throws Exception {
            problem.outputValidator(SCORES_IN.formatted("score_multiplier.txt")).reference("echo =0.1");
            assertOnly("error output_validator", "score_multiplier.txt", "pass-fail");
        }

        @Test
        void anEmptyScoreFileIsNoFullScore() throws Exception {
            groups("{max_score: 30, score_aggregation: sum}", "{max_score: 70, score_aggregation: min}");
            problem.outputValidator(SCORES_IN.formatted("score.txt")).reference("echo =");
            assertOnly("error output_validator", "It wrote '' to score.txt");
        }

        @Test
        void aScoreIsClaimedForEachGroupThatAGlobNames() throws Exception {
            problem.file("submissions/submissions.yaml", "accepted/solve: {'secret/*': {score: 30}}");
            assertOnly("error " + SOLVE, "It scores 70 on secret/b, but submissions.yaml says 30");
        }

        @Test
        void aScoreIsAlsoMissedByASlowSolutionThatFits() throws Exception {
            problem.script("submissions/time_limit_exceeded/slow", "cat")
                    .file("submissions/submissions.yaml", "time_limit_exceeded/slow: {score: 30}");
            assertThat(check()).anyMatch(line -> line.matches("error .*slow: It scores 100, but .* says 30.*"));
        }

        @Test
        void claimsThatHoldNothingAreNamed() throws Exception {
            problem.file("submissions/submissions.yaml", "accepted/slove: {score: 5}");
            assertOnly("warning submissions/submissions.yaml", "matches no solution");
            problem.file("submissions/submissions.yaml", "accepted/solve: {secret/a/1: {score: 5}}");
            assertOnly("warning " + SOLVE, "secret/a/1", "no test group");
        }

        @Test
        void scoresInAPassFailProblemAreNamed() throws Exception {
            problem.problemYaml(LIMIT);
            groups("max_score: 30", "");
            assertOnly("warning data/secret/a/test_group.yaml", "type: scoring");
        }

        @Test
        void whereAnswersAreSubmittedADeclaredScoreIsHeldToThePoints() throws Exception {
            problem.problemYaml("type: [scoring, submit-answer]")
                    .secret("b/2", "3")
                    .script("submissions/rejected/some", wrongOn("3"))
                    .file("submissions/submissions.yaml", "rejected/some: {score: 30}");
            assertThat(check()).anyMatch(line -> line.matches("error .*some: It scores 65, but .* says 30.*"));
        }

        @Test
        void whereAnswersAreSubmittedWhatCannotBeDoneOrProvedIsNamed() throws Exception {
            groups("max_score: 30", "{max_score: 70, require_pass: secret/a}");
            problem.problemYaml("type: [scoring, submit-answer]");
            assertOnly("warning data/secret/b", "require_pass");
            groups("max_score: 30", "max_score: 70");
            problem.remove(SOLVE).outputValidator(SCORES_IN.formatted("score.txt"));
            assertOnly("warning submissions/accepted", "full score");
        }

        @Test
        void pointsThatDepartFromADeclaredScoreAreNamed() throws Exception {
            problem.generator("echo $1")
                    .parts("{name: all, points: 100, generator: 'generators/make {seed}'}")
                    .script("submissions/rejected/some", wrongOn("2"))
                    .file("submissions/submissions.yaml", "rejected/some: {score: 30}");
            assertOnly("warning submissions/rejected/some", "30 of 100 as declared", "gets 0 of 100 points");
        }

        @Test
        void aCaseInNoPartIsNamed() throws Exception {
            problem.generator("echo $1").parts("{name: a, points: 100, generator: 'generators/make {seed}'}");
            assertOnly("warning data/secret/b/1.in", "no part's group");
        }

        @Test
        void theReferenceMustEarnAllOfAGeneratedPart() throws Exception {
            problem.generator("echo $1")
                    .parts("{name: a, points: 30, generator: 'generators/make {seed}'}")
                    .remove("data/secret")
                    .outputValidator("read said; read wanted <\"$2\"; [ \"$said\" = $wanted ] || exit 43;"
                            + " echo 0.5 >\"$3/score_multiplier.txt\"; exit 42");
            assertOnly("error submissions/accepted", "full score of 30", "earns 15");
        }
    }
}
