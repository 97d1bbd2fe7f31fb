package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test case's answer file holds the verdict that it gets, so that the expected results can be worked out by eye. */
class GroupJudgeTest {
    @TempDir
    Path folder;

    private SmallPackage problem;
    private final List<String> asked = new ArrayList<>();

    @BeforeEach
    void startWithNoData() {
        problem = new SmallPackage(folder).remove("umpire.yaml", "data");
    }

    private void cases(String group, String settings, String verdicts) {
        problem.file("data/" + group + "/test_group.yaml", settings);
        String[] each = StringUtils.split(verdicts);
        for (int i = 0; i < each.length; i++) {
            problem.file("data/" + group + "/" + i + ".in", "").file("data/" + group + "/" + i + ".ans", each[i]);
        }
    }

    private String whole() throws Exception {
        Findings findings = new Findings();
        TestGroup root = PackageReader.read(problem.folder(), findings).data().root();
        assertThat(findings.errors()).isEmpty();
        GroupJudge.Result result = GroupJudge.judge(root, testCase -> {
                    asked.add(testCase.name());
                    String written = Files.readString(testCase.answer());
                    return written.equals("half")
                            ? new Outcome(Verdict.AC, null, null, 0.5, null)
                            : new Outcome(Verdict.valueOf(written), null, null);
                })
                .get("");
        return result.verdict() + " " + Numbers.plain(result.score());
    }

    @Test
    void aPassFailProblemStopsAtItsFirstFailure() throws Exception {
        cases("sample", "", "AC");
        cases("secret", "", "AC TLE RTE");
        assertThat(whole()).startsWith("TLE");
        assertThat(asked).containsExactly("sample/0", "secret/0", "secret/1");
    }

    @Test
    void groupsEarnByTheirAggregationAndSamplesNever() throws Exception {
        problem.problemYaml("type: scoring");
        cases("sample", "", "WA");
        cases("secret/a", "max_score: 10", "AC AC");
        cases("secret/b", "max_score: 20", "AC WA AC");
        cases("secret/c", "{max_score: 40, score_aggregation: sum}", "AC WA half AC");
        cases("secret/d", "{max_score: 16, score_aggregation: min, require_pass: secret/a}", "AC half");
        cases("secret/e", "{max_score: 14, require_pass: [secret/b]}", "AC");
        assertThat(whole()).isEqualTo("WA " + (10 + 25 + 8));
        assertThat(asked).doesNotContain("secret/b/2", "secret/e/0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {on_reject: continue}                                              | AC WA RTE TLE | RTE 0
            {on_reject: continue, grader_flags: first_error}                   | AC WA RTE     | WA 0
            {on_reject: break, grader_flags: always_accept, accept_score: 5}   | AC WA AC      | AC 5
            {on_reject: continue, grader_flags: avg accept_if_any_accepted}    | AC WA WA WA   | AC 0.25
            {on_reject: continue, grader_flags: max min always_accept, reject_score: -1} | AC WA | AC -1
            {on_reject: continue, grader_flags: always_accept}                 | AC JE         | JE 0
            """)
    void theLegacyGraderFollowsItsFlags(String settings, String verdicts, String expected) throws Exception {
        problem.file("problem.yaml", "type: scoring").file("data/testdata.yaml", "grader_flags: ignore_sample");
        cases("sample", "", "WA");
        cases("secret", settings, verdicts);
        assertThat(whole()).isEqualTo(expected);
    }
}
