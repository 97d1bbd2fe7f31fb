package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.run.build.Toolchain;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Breaks a good package one thing at a time. Its input is a seed, and its answer the same. */
class BrokenPackagesTest {
    private static final String GENERATOR = "generators/make";
    private static final String REFERENCE = "submissions/accepted/solve";
    private static final String OTHER = "submissions/accepted/other";
    private static final String WRONG = "submissions/wrong_answer/bad";
    private static final String SLOW = "submissions/time_limit_exceeded/slow";
    private static final String BURN = "while :; do :; done";

    /** Right on the stored inputs, which are short, and otherwise what follows. */
    private static final String ONLY_STORED = "read x; case $x in ?) echo $x;; ";

    @TempDir
    Path folder;

    private SmallPackage problem;
    private int seeds = 8;
    private Toolchain toolchain = Sandboxes.unconfined();

    @BeforeEach
    void writeAGoodPackage() {
        problem = new SmallPackage(folder)
                .problemYaml("limits: {time_limit: 0.3, validation_time: 5}")
                .inputValidator("read x; case $x in *[!0-9]*) exit 43;; esac; exit 42")
                .secret("1", "5");
    }

    private Report check() throws Exception {
        return new Verifier(toolchain, seeds, (step, done, total) -> {})
                .verify(problem.folder(), Files.createTempDirectory(folder, "check"))
                .report();
    }

    /** The errors and warnings, each as "level path: message". */
    private List<String> complaints() throws Exception {
        return check().findings().stream()
                .filter(finding -> finding.level() != Finding.Level.INFO)
                .map(finding -> finding.level().label() + " " + finding)
                .toList();
    }

    private void assertOnly(String level, String path, String words) throws Exception {
        assertThat(complaints())
                .singleElement()
                .asString()
                .startsWith(level + " " + path + ": ")
                .contains(words);
    }

    @Test
    void theGoodPackagePassesWithItsTableFilledIn() throws Exception {
        toolchain = Sandboxes.require();
        problem.script(WRONG, "echo 7").script(SLOW, BURN).script("submissions/run_time_error/crash", "exit 1");
        Report report = check();
        assertThat(report.findings()).extracting(Finding::level).containsOnly(Finding.Level.INFO);
        assertThat(report.table().columns()).containsExactly("sample", "main", "secret");
        assertThat(report.table().rows())
                .extracting(row -> row.solution() + " "
                        + row.cells().stream().map(SolutionTable.Cell::verdict).toList())
                .containsExactly(
                        REFERENCE + " [AC, AC, AC]",
                        "submissions/run_time_error/crash [RTE, RTE, RTE]",
                        SLOW + " [TLE, TLE, TLE]",
                        WRONG + " [AC, WA, WA]");
    }

    @Test
    void oneRunReportsEveryFinding() throws Exception {
        problem.partWith("windwo: 10m")
                .secret("2", "x")
                .file("data/sample/1.ans", "8\n")
                .script(WRONG, "cat");
        assertThat(complaints())
                .anyMatch(line -> line.startsWith("error umpire.yaml") && line.endsWith("Did you mean 'window'?"))
                .anyMatch(line -> line.startsWith("error data/secret/2.in: This input is invalid"))
                .anyMatch(line -> line.startsWith("error data/sample/1.ans: This answer disagrees with " + REFERENCE))
                .anyMatch(line -> line.startsWith("warning " + WRONG + ": This wrong solution slips"));
    }

    @Test
    void secretCasesThatAreTooSlightToJudgeAProgram() throws Exception {
        problem.generator("echo $1; seq 1000").reference("head -n 1");
        assertOnly("warning", "data/secret", "the part main on inputs of at most 2 bytes");
    }

    @Test
    void filesSavedOnWindowsPassTheSame() throws Exception {
        problem.file("data/secret/1.in", "\uFEFF5\r\n")
                .file("data/secret/1.ans", "5\r\n".getBytes(StandardCharsets.UTF_16));
        assertThat(complaints()).isEmpty();
    }

    @Nested
    class Programs {
        @Test
        void whatCannotRunHereIsAWarning() throws Exception {
            problem.file("input_validators/format.ctd", "EOF")
                    .file("submissions/accepted/a.zig", "")
                    .file("submissions/accepted/b.py", "#!/usr/bin/python2");
            assertThat(complaints())
                    .hasSize(3)
                    .allMatch(line -> line.startsWith("warning") && line.contains("This is not run."));
        }

        @Test
        void unlessTheProblemNeedsIt() throws Exception {
            problem.file("output_validator/check.zig", "");
            assertOnly("error", "output_validator", "in no language");
        }

        @Test
        void aScriptBesideAProgramInACommonLanguageIsData() throws Exception {
            problem.file(OTHER + "/main.py", "print(input())")
                    .file(OTHER + "/page/draw.js", "draw(")
                    .file(OTHER + "/page/index.php", "<?php draw(");
            assertThat(complaints()).isEmpty();
            problem.remove(OTHER + "/main.py");
            assertOnly("warning", OTHER, "several languages: draw.js, index.php");
        }

        @Test
        void aSolutionThatMayNeedANewerCompilerIsLeftOut() throws Exception {
            Sandboxes.require("lua");
            problem.file(OTHER + ".lua", "global print");
            assertOnly("warning", OTHER + ".lua", "the compiler may be older than yours");
        }

        @Test
        void pyPyIsNamedByAnEndingAndTakesPythonsDriver() throws Exception {
            Sandboxes.require("pypy3");
            problem.file("include/python3/given.py", "import __pypy__\nline = input()")
                    .file(OTHER + "/main.pypy", "from show import *")
                    .file(OTHER + "/show.py", "import given\nprint(given.line)")
                    .problemYaml("limits: {time_limit: 5}");
            assertThat(complaints()).isEmpty();
        }

        @Test
        void aSolutionThatDoesNotCompile() throws Exception {
            Sandboxes.require("c");
            problem.file("submissions/accepted/a.c", "int main(void) { return missing; }");
            assertOnly("error", "submissions/accepted/a.c", "undeclared");
            problem.file("problem.yaml", "name: Legacy");
            assertOnly("warning", "submissions/accepted/a.c", "undeclared");
        }

        @Test
        void anOutputValidatorThatWouldBeLeftOutForItsName() throws Exception {
            problem.file("output_validator/my checker.py", "");
            assertOnly("error", "output_validator/my checker.py", "Rename it");
        }

        @Test
        void flagsThatDoNotReachAPart() throws Exception {
            problem.remove("data/secret")
                    .file("data/sample/test_group.yaml", "output_validator_args: [case_sensitive]");
            assertOnly("error", "umpire.yaml", "but the part main without");
        }

        @Test
        void anInputValidatorThatExitsWithZero() throws Exception {
            problem.inputValidator("exit 0");
            assertThat(complaints()).isNotEmpty().allMatch(line -> line.endsWith("only 42 means valid"));
        }

        @Test
        void aValidatorThatNeitherAcceptsNorRejects() throws Exception {
            problem.outputValidator("exit 0");
            assertThat(complaints())
                    .isNotEmpty()
                    .allMatch(line -> line.contains(" output_validator: "))
                    .anyMatch(line -> line.startsWith("error") && line.contains("code 0"));
        }

        @Test
        void anInvalidInputOrOutputThatGetsThrough() throws Exception {
            problem.file("data/invalid_input/a.in", "x\n").file("data/invalid_input/b.in", "1\n");
            for (String ending : List.of("in", "ans", "out")) {
                problem.file("data/invalid_output/c." + ending, "1\n");
            }
            assertThat(complaints())
                    .extracting(line -> StringUtils.substringBefore(line, ":"))
                    .containsExactlyInAnyOrder("error data/invalid_input/b.in", "error data/invalid_output/c.out");
        }
    }

    @Nested
    class Verdicts {
        @Test
        void anAcceptedSolutionThatIsWrong() throws Exception {
            problem.script(OTHER, "read x; [ $x = 5 ] || echo $x");
            assertOnly("error", OTHER, "WA on secret/1");
        }

        @Test
        void anAcceptedSolutionThatIsTooSlow() throws Exception {
            problem.script(OTHER, "read x; echo $x; [ $x != 5 ] || " + BURN);
            assertOnly("error", OTHER, "raise the time limit of 0.3 s");
        }

        @Test
        void aWrongSolutionThatCrashesInstead() throws Exception {
            problem.script(WRONG, "exit 3");
            assertOnly("error", WRONG, "RTE on sample/1 (It exited with code 3)");
        }

        @Test
        void aWrongSolutionThatIsRight() throws Exception {
            problem.script(WRONG, "cat");
            assertThat(complaints())
                    .anyMatch(line -> line.startsWith("error " + WRONG + ": It should get WA, but gets only AC"));
        }

        @Test
        void aSlowSolutionThatMerelyFits() throws Exception {
            problem.script(SLOW, "cat");
            assertOnly("warning", SLOW, "fits the time limit of 0.3 s on this machine");
        }

        @Test
        void aScoreOtherThanTheOneClaimed() throws Exception {
            problem.problemYaml("type: scoring")
                    .secret("2", "6")
                    .script(WRONG, "echo 6")
                    .file("submissions/submissions.yaml", "wrong_answer/{bad,worse}: {score: [60, 70]}");
            assertOnly("error", WRONG, "It scores 50, but submissions.yaml says 60 to 70");
        }

        @Test
        void aLimitThatIsNotGivenIsDerived() throws Exception {
            Sandboxes.require("python3");
            problem.remove("umpire.yaml")
                    .problemYaml("limits: {time_multipliers: {ac_to_time_limit: 10}}")
                    .file(
                            "submissions/accepted/a.py",
                            "import time\nwhile time.process_time() < 0.33: pass\nprint(input())");
            Report report = check();
            double slowest = report.table().rows().stream()
                    .flatMap(row -> row.cells().stream())
                    .mapToDouble(SolutionTable.Cell::seconds)
                    .max()
                    .orElseThrow();
            assertThat(slowest).isGreaterThan(0.3);
            assertThat(report.timeLimit()).hasSeconds((long) Math.ceil(Math.round(slowest * 1000) / 100.0));
        }
    }

    @Nested
    class Games {
        @BeforeEach
        void makeItAGame() {
            problem.game();
        }

        @Test
        void anEndingThatIsNotListed() throws Exception {
            problem.outputValidator(SmallPackage.GAME.replace("echo win", "echo won"))
                    .reference("while read line && [ \"$line\" != won ]; do echo 2; done");
            assertThat(complaints())
                    .filteredOn(line -> line.startsWith("error"))
                    .singleElement()
                    .asString()
                    .contains("'won'", "play.ends_on");
        }

        @Test
        void aValidatorThatRepliesOtherwiseEachTime() throws Exception {
            problem.outputValidator(SmallPackage.GAME.replace("echo $sum", "date +%s%N"));
            assertThat(complaints())
                    .filteredOn(line -> line.startsWith("error"))
                    .singleElement()
                    .asString()
                    .contains("output_validator", "replied otherwise");
        }
    }

    @Test
    void drillsTooLargeToHandOut() throws Exception {
        problem.drills("printf '%0100000d\\n' $1");
        assertOnly("warning", "umpire.yaml", "small enough to solve by hand");
    }

    @Nested
    class Generators {
        @Test
        void oneThatIgnoresItsSeed() throws Exception {
            problem.generator("echo 4");
            assertThat(complaints())
                    .anyMatch(
                            line -> line.startsWith("error " + GENERATOR) && line.contains("all gave the same input"));
        }

        @Test
        void oneThatDoesNotRepeatItself() throws Exception {
            problem.generator("echo $1$(date +%N)");
            assertOnly("error", GENERATOR, "gave another input the second time");
        }

        @Test
        void oneThatMakesAnInvalidInput() throws Exception {
            problem.generator("echo x$1");
            assertOnly("error", GENERATOR, "Its input is invalid: input_validators/check exited with code 43");
        }

        @Test
        void oneThatCrashes() throws Exception {
            problem.generator("echo no good >&2; exit 1");
            assertOnly("error", GENERATOR, "exited with code 1: no good");
        }
    }

    @Nested
    class Luck {
        @Test
        void acceptedSolutionsThatDisagreeOnlyOnSomeSeeds() throws Exception {
            problem.script(OTHER, ONLY_STORED + "*[02468]) echo 0;; *) echo $x;; esac");
            assertOnly("error", OTHER, "disagrees with the reference");
        }

        @Test
        void aBrokenPartHidesNoDisagreementOnAnother() throws Exception {
            problem.parts(
                            "{name: good, points: 30, generator: 'generators/make {seed}'}",
                            "{name: bad, points: 70, generator: 'generators/make x{seed}'}")
                    .script(OTHER, ONLY_STORED + "*) echo 0;; esac");
            assertThat(complaints())
                    .extracting(line -> StringUtils.substringBefore(line, ":"))
                    .containsExactlyInAnyOrder("error " + GENERATOR, "error " + OTHER);
        }

        @Test
        void anAnswerThatCanBeGuessed() throws Exception {
            problem.reference(ONLY_STORED + "*[02468]) echo yes;; *) echo no;; esac");
            assertThat(complaints())
                    .allMatch(line -> line.startsWith("warning " + GENERATOR))
                    .anyMatch(line -> line.contains("a constant output can pass"))
                    .anyMatch(line -> line.contains("two students get the same answer"));
        }

        @Test
        void answersThatDifferOnlyWithinTheTolerance() throws Exception {
            problem.flags("float_tolerance, 0.1").reference(ONLY_STORED + "*) echo 1.00$x;; esac");
            assertOnly("warning", GENERATOR, "a constant output can pass");
        }

        @Test
        void aWrongSolutionThatSlipsThroughOnOneSeedInFive() throws Exception {
            seeds = 20;
            problem.script(WRONG, "read x; case $x in *[12]) echo $x;; esac");
            long expected = IntStream.range(0, 100)
                    .filter(i -> List.of(1L, 2L).contains(SeededCases.seed(i) % 10))
                    .count();
            assertOnly("warning", WRONG, "slips through every part on " + expected + " of 100 seeds");
        }

        @Test
        void aWrongSolutionThatAnotherPartCatches() throws Exception {
            problem.parts(
                            "{name: easy, points: 30, generator: 'generators/make {seed}'}",
                            "{name: hard, points: 70, generator: 'generators/make {seed}00'}")
                    .script(WRONG, "read x; case $x in *00) echo 0;; *) echo $x;; esac");
            assertThat(complaints()).isEmpty();
        }
    }

    /** The validator says a number and wants it back. The check passes only if each solution gets its folder's verdict. */
    @Test
    void anInteractiveProblemGivesItsVerdictsInTheRightOrder() throws Exception {
        toolchain = Sandboxes.require();
        problem.problemYaml("type: interactive\nlimits: {time_limit: 0.2}")
                .remove("umpire.yaml", "data/sample")
                .outputValidator("cat \"$1\"; read said && [ \"$said\" = $(cat \"$1\") ] && exit 42; exit 43")
                .reference("read x; echo $x")
                .script("submissions/wrong_answer/then_loops", "echo 0; " + BURN)
                .script("submissions/wrong_answer/then_crashes_at_the_end_of_input", "echo 0; cat >/dev/null; exit 1")
                .script("submissions/wrong_answer/silent", "exit 0")
                .script("submissions/run_time_error/at_once", "exit 1")
                .script("submissions/run_time_error/after_winning", "read x; echo $x; cat; exit 1")
                .script("submissions/time_limit_exceeded/before", BURN)
                .script("submissions/time_limit_exceeded/after_winning", "read x; echo $x; " + BURN);
        assertThat(complaints()).isEmpty();
    }
}
