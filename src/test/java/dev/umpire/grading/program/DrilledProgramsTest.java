package dev.umpire.grading.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Problems;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program cannot pass what a drill refutes. */
@QuarkusTest
class DrilledProgramsTest extends ServiceTest {
    @Inject
    Problems problems;

    private List<String> drills(String slug) {
        Client student = student();
        return await().atMost(Duration.ofMinutes(1))
                .until(() -> student.get("problems/" + slug + "/drills?count=200"), reply -> reply.status() != 503)
                .each("input");
    }

    @Test
    void aProgramThatIsWrongOnOneDrillLosesTheLastPartUnlessItsRevisionIsOlder() {
        SmallPackage problem = smallPackage()
                .parts(
                        "{name: small, points: 30, generator: 'generators/make s{seed}'}",
                        "{name: large, points: 70, generator: 'generators/make l{seed}'}")
                .drills("echo d$(($1 % 12))");
        String slug = publish(problem);
        assertThat(HeldProgram.python(student(), slug, HeldProgram.ECHO).result())
                .isEqualTo("AC 100");
        String wrongOnce =
                "x = input(); print(0 if x == '" + drills(slug).get(3).strip() + "' else x)";
        assertThat(HeldProgram.python(student(), slug, wrongOnce).result()).isEqualTo("WA 30");

        long revision = problems.published(slug).revisionId();
        Transactions.run(() -> Queries.update("update revisions set held_drills = null where id = ?1", revision));
        assertThat(HeldProgram.python(student(), slug, wrongOnce).result()).isEqualTo("AC 100");
    }

    @Test
    void whereEachStoredCaseEarnsItsShareTheDrillsCountAsOneMore() {
        String slug = publish(smallPackage()
                .problemYaml("type: scoring")
                .file("data/secret/main/test_group.yaml", "max_score: 100\nscore_aggregation: sum")
                .secret("main/1", "1")
                .secret("main/2", "2")
                .secret("main/3", "3")
                .drills("echo d$(($1 % 2))"));
        assertThat(HeldProgram.python(student(), slug, "print(input().strip('d'))")
                        .result())
                .isEqualTo("WA 75");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "large", "small large"})
    void aStoredCaseBesideADescriptionCountsOnlyForThePartsThatAllowIt(String groups) {
        SmallPackage problem = smallPackage();
        for (String group : StringUtils.split(groups.isEmpty() ? "" : groups + " corner")) {
            problem.file("data/secret/" + group + "/test_group.yaml", "");
        }
        String slug = publish(problem.file("umpire.yaml", """
                        reference: submissions/accepted/solve
                        input: n
                        where: [1 <= n <= 10^18]
                        parts: [{name: small, points: 30, where: [n <= 10^12]}, {name: large, points: 70}]
                        drills: none
                        """)
                .secret("large/own", "5555555555")
                .secret("small/own", "44")
                .secret("corner/large", "7777777777777777")
                .secret("corner/small", "333333333"));
        assertThat(Stream.of("5555555555", "7777777777777777", "333333333"))
                .map(wrong -> HeldProgram.python(
                                student(), slug, "x = input(); print(0 if x == '" + wrong + "' else x)")
                        .result())
                .containsExactly("WA 30", "WA 30", "WA 0");
    }

    @Test
    void aStoredCaseOutsideThePartsAlsoCountsForAPartWithAGenerator() {
        SmallPackage problem = smallPackage().file("umpire.yaml", """
                reference: submissions/accepted/solve
                input: n
                where: [0 <= n <= 10^20]
                parts:
                  - {name: small, points: 30, where: [n <= 10^12]}
                  - {name: large, points: 70, generator: 'generators/make {seed}'}
                drills: none
                """);
        Stream.of("small", "large", "corner")
                .forEach(group -> problem.file("data/secret/" + group + "/test_group.yaml", ""));
        String slug =
                publish(problem.secret("small/1", "4").secret("large/1", "5").secret("corner/1", "7777777777777777"));

        assertThat(HeldProgram.python(student(), slug, "x = input(); print(0 if x == '7777777777777777' else x)")
                        .result())
                .isEqualTo("WA 30");
    }

    @Test
    void aDescribedProblemRefutesAProgramThatIgnoresParallelEdges() {
        String lightest = """
                import sys
                words = map(int, sys.stdin.read().split())
                for _ in range(next(words)):
                    n, m, weight = next(words), next(words), {}
                    for _ in range(m):
                        u, v, w = next(words), next(words), next(words)
                        weight[u, v] = min(w, weight.get((u, v), w))
                    print(sum(weight.values()))
                """;
        String slug = publish(smallPackage()
                .remove("problem.yaml", "statement", "data", "generators", "submissions")
                .file("statement.md", "# Roads\nAdd up the lightest road for each pair.")
                .reference(
                        "exec awk 'NR == 1 { next } NF == 2 { done() } NF == 3 { k = $1 \" \" $2; if (!(k in w) || $3 < w[k]) w[k] = $3 }"
                                + " END { done() } function done(  k, s) { if (open) { for (k in w) s += w[k]; print s + 0 } split(\"\", w); open = 1 }'")
                .file("umpire.yaml", """
                        reference: submissions/accepted/solve
                        input: |
                          T
                          repeat T:
                            n m
                            repeat m:
                              u v w
                        where:
                          - 1 <= T <= 10
                          - 2 <= n <= 200
                          - 1 <= m <= 400
                          - 1 <= w <= 1000
                          - (u, v) is a directed graph on n
                        drills: {count: 25}
                        """));
        Reply shown = student().get("problems/" + slug).expect(200);
        assertThat(shown.field("title")).isEqualTo("Roads");
        assertThat(shown.json().required("samples")).hasSize(1);
        assertThat(drills(slug)).hasSize(25);

        HeldProgram right = HeldProgram.python(student(), slug, lightest);
        assertThat(right.result()).isEqualTo("AC 100");
        assertThat(right.cases(right.student()).json().required("cases").size())
                .as("the drills are packed")
                .isBetween(8, 12);
        assertThat(HeldProgram.python(student(), slug, lightest.replace("min(w, weight.get((u, v), w))", "w"))
                        .result())
                .isEqualTo("WA 0");
    }
}
