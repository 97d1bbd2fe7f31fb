package dev.umpire.grading.program;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a program earns on the parts of a package with generators, and which failure it is told of. */
@QuarkusTest
class ProgramPointsTest extends ServiceTest {
    private SmallPackage twoParts() {
        return smallPackage()
                .parts(
                        "{name: small, points: 30, generator: 'generators/make s{seed}'}",
                        "{name: large, points: 70, generator: 'generators/make l{seed}'}");
    }

    @Test
    void onGeneratedCasesTheSampleDoesNotCount() {
        HeldProgram sent =
                HeldProgram.python(student(), publish(twoParts()), "x = input(); print(0 if x == '7' else x)");
        assertThat(sent.result()).isEqualTo("AC 100");
        assertThat(sent.cases(sent.student()).json().required("cases").findValuesAsText("verdict"))
                .hasSize(11)
                .startsWith("WA", "AC");
    }

    @Test
    void theHeadlineIsTheFirstFailureInTheOrderOfTheParts() {
        String slug = publish(twoParts()
                .secret("small/1", "s")
                .secret("large/1", "l")
                .file("data/secret/small/test_group.yaml", "")
                .file("data/secret/large/test_group.yaml", ""));
        HeldProgram sent = HeldProgram.python(student(), slug, "print({'7': 7, 's': 0}[input()])");
        assertThat(sent.result()).isEqualTo("WA 0");
        assertThat(sent.judged().field("message")).isEqualTo("It fails on case 3, which is secret.");
    }

    /** The small part's drills run after the large part's cases, and are listed before them. */
    @Test
    void theFailedCaseIsNumberedAsTheCasesAreListed() {
        String slug = publish(smallPackage().remove("generators").file("umpire.yaml", """
                reference: submissions/accepted/solve
                input: x
                where: [1 <= x <= 10^9]
                parts: [{name: small, points: 30, where: [x <= 50]}, {name: large, points: 70}]
                """));
        HeldProgram sent = HeldProgram.python(student(), slug, "print(min(50, int(input())))");
        assertThat(sent.result()).isEqualTo("WA 30");
        List<String> listed = sent
                .cases(sent.student())
                .json()
                .required("cases")
                .valueStream()
                .collect(groupingBy(one -> one.required("group").asText(), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .flatMap(group ->
                        group.stream().map(one -> one.required("verdict").asText()))
                .toList();
        assertThat(sent.cases(signedIn(Role.ADMIN)).text()).contains("drill");
        assertThat(sent.judged().field("message"))
                .isEqualTo("It fails on case " + (listed.indexOf("WA") + 1) + ", which is secret.");
    }

    @Test
    void aValidatorsShareOfAGeneratedCaseCountsForAProgramAsForAnOutput() {
        String slug = publish(twoParts()
                .problemYaml("type: scoring")
                .outputValidator("read x; [ $x != half ] || echo 0.5 >\"$3/score_multiplier.txt\"; exit 42"));
        assertThat(HeldProgram.python(student(), slug, "x = input(); print('half' if x[0] == 'l' else x)")
                        .result())
                .isEqualTo("AC 65");
    }
}
