package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs here are our own, and have testlib's arguments, messages and exit codes. */
class TestlibTest {
    /** Ends as the output says: with the code in its first word, and the rest as its message. */
    private static final String OBEDIENT = "read code message <\"$2\"; echo \"$message\" >&2; exit $code";

    private static final String HEADER = """
            #include <stdio.h>
            static int numberIn(FILE *file) { int n = 0; fscanf(file, "%d", &n); return n; }
            """;

    private static final String CHECKER = """
            #include "testlib.h"
            int main(int, char **files) { return numberIn(fopen(files[2], "r")) != numberIn(fopen(files[3], "r")); }
            """;

    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void writeAPackage() {
        problem = new SmallPackage(folder)
                .remove("generators", "umpire.yaml")
                .file("data/secret/1.in", "5\n")
                .file("data/secret/1.ans", "25\n");
    }

    private JudgedPackage obedient(String type, String scale) throws IOException {
        problem.script("check", OBEDIENT)
                .problemYaml("type: " + type)
                .file("umpire.yaml", "checker: testlib check " + scale);
        return JudgedPackage.of(problem, Sandboxes.unconfined(), folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pass-fail |           | 0 ok 25                        | AC | 1
            pass-fail |           | 1 wrong answer expected 25     | WA | 0
            pass-fail |           | 2 wrong output format 25       | WA | 0
            pass-fail |           | 4 wrong output format 25       | WA | 0
            pass-fail |           | 8 unexpected eof 25            | WA | 0
            pass-fail |           | 7 points 1 of 25               | AC | 1
            pass-fail |           | 7 points 0.25                  | WA | 0
            scoring   |           | 7 points 25                    | AC | 0.25
            scoring   |           | 7 points 0 for 25              | WA | 0
            scoring   | out of 50 | 7 points 25                    | AC | 0.5
            scoring   |           | 25 partially correct (25)      | AC | 0.25
            scoring   |           | 1 partially correct (1) 25     | AC | 0.01
            scoring   |           | 0 partially correct (0) 25     | WA | 0
            scoring   |           | 1 wrong answer points 25       | WA | 0
            """)
    void theExitCodeDecidesAndOnlyStaffHearTheMessage(
            String type, String scale, String ending, Verdict verdict, double share) throws Exception {
        Outcome outcome = obedient(type, scale == null ? "" : scale).output(ending + "\n");

        assertThat(outcome.verdict()).isEqualTo(verdict);
        assertThat(outcome.share()).isEqualTo(share);
        assertThat(outcome.staffMessage()).contains("25");
        assertThat(String.valueOf(outcome.message())).doesNotContain("25");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 FAIL the jury is wrong             | the jury is wrong
            42 ok                                | exited with code 42
            7 points 101                         | no number from 0 to 100
            7 points points_info=x               | no number from 0 to 100
            1 Traceback (most recent call last): | Traceback
            """)
    void anythingElseIsTheProblemsFault(String ending, String cause) throws Exception {
        JudgedPackage checked = obedient("scoring", "");

        assertThatThrownBy(() -> checked.output(ending + "\n"))
                .isInstanceOf(ProblemFault.class)
                .hasMessageContaining(cause);
    }

    @Test
    void programsThatIncludeTheHeaderAreBuiltWithItAndRunByItsProtocol() throws Exception {
        problem.file("testlib.h", HEADER)
                .file("umpire.yaml", "checker: check.cpp")
                .file("check.cpp", CHECKER)
                .file(
                        "input_validators/small.cpp",
                        "#include \"testlib.h\"\nint main() { return 3 * (numberIn(stdin) > 9); }");
        JudgedPackage checked = JudgedPackage.of(problem, Sandboxes.require("cpp"), folder);
        CaseMaker maker = new CaseMaker(checked.programs(), checked.folder());

        assertThat(checked.findings()).isEmpty();
        assertThat(checked.output("25").verdict()).isEqualTo(Verdict.AC);
        assertThat(checked.output("5").verdict()).isEqualTo(Verdict.WA);
        assertThat(maker.objectionTo(checked.secret())).isEmpty();
        assertThat(maker.objectionTo(
                        checked.secret().answer(),
                        checked.programs().problem().parts().get(0)))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"testlib.h,// 0.9.42,true", "testlib.h,#define OK_EXIT_CODE 42,false", "build,c++ check.cpp,false"})
    void aConvertedCheckerKeepsTheFormatsProtocol(String file, String text, boolean isTestlib) throws IOException {
        problem.file("output_validator/check.cpp", CHECKER).file("output_validator/" + file, text);

        assertThat(JudgedPackage.of(problem, Sandboxes.unconfined(), folder)
                        .programs()
                        .problem()
                        .validators()
                        .conventionsOf("output_validator")
                        .testlib())
                .isEqualTo(isTestlib);
    }

    @Test
    void aChangedHeaderIsAChangedChecker() throws Exception {
        problem.file("testlib.h", HEADER)
                .file("umpire.yaml", "checker: check.cpp")
                .file("check.cpp", CHECKER);
        SmallPackage next = new SmallPackage(folder)
                .file("testlib.h", HEADER + "\n")
                .file("umpire.yaml", "checker: check.cpp")
                .file("check.cpp", CHECKER);
        PackagePrograms before =
                JudgedPackage.of(problem, Sandboxes.unconfined(), folder).programs();
        PackagePrograms after =
                JudgedPackage.of(next, Sandboxes.unconfined(), folder).programs();

        assertThat(PartChange.between(before.problem(), after, "main").sameOutputValidators())
                .isFalse();
        Files.writeString(next.folder().resolve("testlib.h"), HEADER);
        assertThat(PartChange.between(before.problem(), after, "main").sameOutputValidators())
                .isTrue();
    }

    @Test
    void theCheckerJudgesWhatTheInteractorWroteDown() throws Exception {
        problem.file("umpire.yaml", "interactor: testlib talk\nchecker: testlib check")
                .script("talk", "cat \"$1\"; read reply || exit 2; [ $reply != rude ] || exit 1; echo $reply >\"$2\"")
                .script("check", "cmp \"$2\" \"$3\" >&2")
                .reference("read n; echo $((n * n))")
                .script("submissions/wrong_answer/double", "read n; echo $((n + n))")
                .script("submissions/wrong_answer/rude", "echo rude; while :; do :; done")
                .script("submissions/run_time_error/crash", "exit 1");
        JudgedPackage talking = JudgedPackage.of(problem, Sandboxes.require(), folder);

        assertThat(talking.programs().problem().type().interactive()).isTrue();
        assertThat(talking.solution("submissions/accepted/solve").verdict()).isEqualTo(Verdict.AC);
        assertThat(talking.solution("submissions/wrong_answer/double").staffMessage())
                .contains("differ");
        assertThat(talking.solution("submissions/wrong_answer/rude").verdict()).isEqualTo(Verdict.WA);
        assertThat(talking.solution("submissions/run_time_error/crash").verdict())
                .isEqualTo(Verdict.RTE);
    }
}
