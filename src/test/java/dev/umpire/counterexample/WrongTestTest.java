package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.problemformat.Part;
import dev.umpire.run.language.Languages;
import dev.umpire.shrink.Shrinker;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test is a list, whose answer is its positive values, one to a line, and then their number. */
class WrongTestTest {
    private static final String INPUT = "4\n3\n5 6 7\n1\n-4\n2\n81 93\n1\n44\n";
    private static final String ANSWER = "5\n6\n7\nCase 1: 3\nCase 2: 0\n81\n93\nCase 3: 2\n44\nCase 4: 1\n";

    @TempDir
    Path folder;

    private Searches searches;

    @BeforeEach
    void positives() throws Exception {
        searches = new Searches(
                new SmallPackage(folder)
                        .remove("data", "generators")
                        .reference(
                                "read t; i=0; while [ $i -lt $t ]; do i=$((i + 1)); read n; read all; k=0;"
                                        + " for a in $all; do if [ $a -gt 0 ]; then echo $a; k=$((k + 1)); fi; done; echo Case $i: $k; done")
                        .file("umpire.yaml", """
                                reference: submissions/accepted/solve
                                input: |
                                  T
                                  repeat T:
                                    n
                                    a[n]
                                where: [1 <= T <= 10, 1 <= n <= 9, -99 <= a <= 99]
                                parts: [{name: small, points: 30, where: [n <= 3]}, {name: large, points: 70}]
                                """),
                folder);
    }

    private SearchResult find(String output) throws Exception {
        return WrongTest.find(
                searches.base,
                searches.base.problem().parts().get(0),
                Bytes.of(INPUT),
                Bytes.of(ANSWER),
                Bytes.of(output),
                searches,
                searches.newFolder());
    }

    @Test
    void theSmallestWrongTestIsShownAsAnInputOfItsOwn() throws Exception {
        Counterexample found = find(ANSWER.replace("6", "0").replace("93", "39").replace("\n", "\r\n"))
                .found();

        assertThat(found)
                .extracting("input", "expected", "output")
                .containsExactly("1\n2\n81 93\n", "81\n93\nCase 1: 2\n", "81\n39\nCase 1: 2\n");
        assertThat(found.message()).contains("test 3");
    }

    @Test
    void afterAMissingLineNoLaterTestIsBlamed() throws Exception {
        assertThat(find(ANSWER.replace("81\n", "")).found().input()).isEqualTo("1\n2\n81 93\n");
    }

    @Test
    void anEndlessOutputIsReadOnlyAsFarAsTheAnswerGoes() throws Exception {
        Bytes endless = () -> new InfiniteCircularInputStream("1\n".getBytes(UTF_8));

        SearchResult result = WrongTest.find(
                searches.base,
                searches.base.problem().parts().get(0),
                Bytes.of(INPUT),
                Bytes.of(ANSWER),
                endless,
                searches,
                searches.newFolder());

        assertThat(result.found().input()).isEqualTo("1\n3\n5 6 7\n");
    }

    @Test
    void aSourceIsNotRefutedOutsideTheLimitsOfItsPart() throws Exception {
        StudentSource upToThree = new StudentSource(Languages.ofCode("c").orElseThrow(), Bytes.of("""
                #include <stdio.h>
                int main() {
                    int tests, n, a;
                    scanf("%d", &tests);
                    for (int test = 1; test <= tests; test++) {
                        int count = 0;
                        scanf("%d", &n);
                        for (int i = 0; i < n && scanf("%d", &a); i++) if (a > 0 && i < 3) printf("%d\\n", a), count++;
                        printf("Case %d: %d\\n", test, count);
                    }
                }"""));
        List<Boolean> refuted = new ArrayList<>();

        for (Part part : searches.base.problem().parts()) {
            Failed own = new Failed(part.caseOf(folder, folder), Verdict.WA, Failed.Kind.OPEN);
            refuted.add(searches.search(upToThree, true, own).found() != null);
        }

        assertThat(refuted).containsExactly(false, true);
    }

    @Test
    void halvingKeepsOnlyTheTestsThatAFailureNeeds() throws Exception {
        Shrinker.Test has93 = new Shrinker.Test() {
            @Override
            public boolean fails(String input) {
                return input.contains("93");
            }

            @Override
            public boolean isSpent() {
                return false;
            }
        };

        assertThat(FailingTests.of(searches.base, INPUT, has93)).isEqualTo("1\n2\n81 93\n");
    }

    @Test
    void testsAreFoundWithoutADescriptionWhateverNumbersTheirAnswers() throws Exception {
        SmallPackage problem = new SmallPackage(folder)
                .remove("umpire.yaml", "generators")
                .reference("read t; echo Sums; i=0; while read a b; do i=$((i + 1)); echo $i $((a + b)); done")
                .file("data/sample/1.in", "3\n1 2\n7 7\n4 0\n")
                .file("data/sample/1.ans", "Sums\n1 3\n2 14\n3 4\n")
                .file("data/secret/1.in", "2\n10 20\n30 40\n")
                .file("data/secret/1.ans", "Sums\n1 30\n2 70\n");
        Searches inferred = new Searches(problem, folder);

        inferred.open("2\n5 6\n8 9\n");

        Guard guard = new Guard(inferred.base, inferred);
        assertThat(List.of(guard.allows("1\n8 9\n", null), guard.allows("1\n8 8\n", null)))
                .containsExactly(false, true);
    }

    @Test
    void lineBreaksDoNotMatter() throws Exception {
        assertThat(find(ANSWER.replace("44", "45").replace('\n', ' ')).found().input())
                .isEqualTo("1\n1\n44\n");
    }

    @Test
    void aTestThatAClassmateHasOpenIsPassedOver() throws Exception {
        searches.open("2\n2\n1 1\n1\n44\n");

        assertThat(find(ANSWER.replace("44", "45").replace("93", "39")).found().input())
                .isEqualTo("1\n2\n81 93\n");
        assertThat(find(ANSWER.replace("44", "45")))
                .extracting("found", "isWithheld")
                .containsExactly(null, true);
    }
}
