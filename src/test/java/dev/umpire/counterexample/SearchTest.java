package dev.umpire.counterexample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final String LONG = IntStream.range(0, 3000)
            .mapToObj(i -> Integer.toString(i * 7919 % 10_007 + 50))
            .collect(Collectors.joining(" ", "3000/", "/"));
    private static final String RISING = IntStream.range(0, 14)
            .mapToObj(i -> Integer.toString(1009 + 37 * i))
            .collect(Collectors.joining(" "));

    /** Sets {@code most} to the length of the longest rising run. */
    private static final String LONGEST_RISE =
            "int run = 1, most = 1; for (int i = 1; i < n; i++) if ((run = a[i] > a[i - 1] ? run + 1 : 1) > most) most = run;";

    /** Sets {@code odd} if the input has 998877, without the program naming that number. */
    private static final String HOLDS_ON =
            "int odd = 0; for (int i = 0; i < n; i++) odd |= a[i] > 900000 && a[i] % 100 == 77 && a[i] % 7 == 5;";

    @TempDir
    Path folder;

    private Searches largest(String... more) throws Exception {
        return new Searches(
                Searches.largest(folder, ArrayUtils.addAll(more, "2/-731 -58213/", "5/77 4021 13 998877 6/", LONG)),
                folder);
    }

    /** The generator's inputs have these values, and differ only in one more. */
    private Searches withNearlyEqualInputs(String values) throws Exception {
        return new Searches(
                Searches.largest(folder)
                        .generator(
                                "echo %d; echo %s $(($1 %% 1000))".formatted(values.split(" ", -1).length + 1, values))
                        .file("umpire.yaml", """
                                reference: submissions/accepted/solve.c
                                parts: [{name: main, points: 100, generator: 'generators/make {seed}'}]
                                """),
                folder);
    }

    /** Searches on the source of a wrong output for an open input of {@link #withNearlyEqualInputs}. */
    private SearchResult ofSourceWhileOpen(String source) throws Exception {
        Searches searches = withNearlyEqualInputs(RISING + " 998877");
        String input = "16\n" + RISING + " 998877 1234\n";
        searches.open(input);
        Path own = searches.newFolder();
        TestCase given = searches.base
                .problem()
                .parts()
                .get(0)
                .caseOf(Files.writeString(own.resolve("in"), input), Files.writeString(own.resolve("ans"), "998877\n"));
        return searches.search(
                new StudentSource(Languages.ofCode("c").orElseThrow(), Bytes.of(source)),
                true,
                new Failed(given, Verdict.WA, Failed.Kind.OPEN));
    }

    @Test
    void aPackageWithNoDescriptionGivesATinyInputWithItsAnswer() throws Exception {
        Counterexample found =
                largest().of("c", Searches.largestIn("", "best < 0 ? 0 : best")).found();

        assertThat(found)
                .extracting("input", "expected", "output", "verdict", "varies", "summary", "origin")
                .containsExactly("1\n-1\n", "-1\n", "0\n", Verdict.WA, false, "a single negative number", null);
    }

    @Test
    void aRareFailureIsCutOutOfTheSecretCaseWithPlainValues() throws Exception {
        String rising = IntStream.range(0, 2000)
                .mapToObj(i -> Integer.toString(1009 + 37 * i))
                .collect(Collectors.joining(" ", "2000/", "/"));
        Counterexample found = largest(rising)
                .of("c", Searches.largestIn(LONGEST_RISE, "best + (most >= 12)"))
                .found();

        assertThat(found.input()).isEqualTo("12\n0 1 2 3 4 5 6 7 8 9 10 11\n");
        assertThat(found.origin()).isNotNull();
    }

    @Test
    void withNoValidatorNoInputIsInvented() throws Exception {
        SmallPackage problem = Searches.largest(folder, "2/-731 -58213/").remove("input_validators");
        Searches searches = new Searches(problem, folder);

        SearchResult passesTheSample = searches.of("c", Searches.largestIn("", "best < 0 ? 0 : best"));
        SearchResult failsTheSample = searches.of("c", Searches.largestIn("", "a[0]"));

        assertThat(passesTheSample.found()).isNull();
        assertThat(passesTheSample.reason()).contains("no input validator");
        assertThat(failsTheSample.found().input()).isEqualTo("3\n4 9 2\n");
    }

    @Test
    void besideAValidatorThatDoesNotRunInputsKeepToTheRangesOfTheTestData() throws Exception {
        SmallPackage problem = Searches.largest(folder, "2/-731 -58213/").file("input_validators/rules.ctd", "EOF\n");

        Counterexample found = new Searches(problem, folder)
                .of("c", Searches.largestIn("", "best < 0 ? 0 : best"))
                .found();

        assertThat(found.input()).as("no list in the test data is shorter").isEqualTo("2\n-1 -1\n");
        assertThat(found.message()).contains("check that the statement allows this input");
    }

    @Test
    void aValidatorThatTakesAnythingIsAsGoodAsNone() throws Exception {
        SmallPackage problem = Searches.largest(folder, "2/-731 -58213/")
                .remove("input_validators")
                .inputValidator("exit 42");

        assertThat(new Searches(problem, folder)
                        .of("c", Searches.largestIn("", "best < 0 ? 0 : best"))
                        .reason())
                .contains("no input validator");
    }

    @Test
    void anInputOnWhichTheAcceptedSolutionsDisagreeIsNotShown() throws Exception {
        SmallPackage problem = Searches.largest(folder, "2/-731 -58213/")
                .file("submissions/accepted/first.c", Searches.largestIn("", "n == 1 ? 5 : best"));

        Counterexample found = new Searches(problem, folder)
                .of("c", Searches.largestIn("", "best < 0 ? 0 : best"))
                .found();

        assertThat(found.expected()).isEqualTo(Searches.largestOf(found.input()) + "\n");
        assertThat(Searches.largestOf(found.input())).isNegative();
    }

    @Test
    void aProgramThatVariesIsSaidTo() throws Exception {
        String noise =
                "struct timeval now; gettimeofday(&now, 0); if (best < 0) printf(\"%ld%ld\", now.tv_sec, now.tv_usec);";

        Counterexample found =
                largest().of("c", Searches.largestIn(noise, "best")).found();

        assertThat(found.varies()).isTrue();
        assertThat(found.message()).contains("differently from run to run");
    }

    @Test
    void deepRecursionIsNamedWithTheSizeAtWhichItBegins() throws Exception {
        SearchResult result = largest().of("python3", """
                def best(a, i):
                    return a[i] if i == 0 else max(a[i], best(a, i - 1))
                n = int(input())
                print(best(list(map(int, input().split())), n - 1))
                """);

        assertThat(result.hint()).contains("recursion goes too deep", "line 2", "n = 1,000");
    }

    @Test
    void aRecursionThatNeverEndsOnOneValueIsNotBlamedOnTheSize() throws Exception {
        String late = "600/" + "5 ".repeat(500) + "4096 " + "5 ".repeat(98) + "5/";

        SearchResult result = largest(late).of("python3", """
                def down(x):
                    return down(x) if x == 4096 else x
                input()
                print(max(map(down, map(int, input().split()))))
                """);

        assertThat(result.found().input()).isEqualTo("1\n4096\n");
        assertThat(result.hint()).contains("recursion").doesNotContain("begins at");
    }

    @Test
    void aSourceThatReadsANamedFileIsNotRefuted() throws Exception {
        Searches searches = largest();
        StudentSource source =
                new StudentSource(Languages.ofCode("python3").orElseThrow(), Bytes.of("open('input.txt')"));

        SearchResult result = searches.search(
                source,
                true,
                new Failed(
                        searches.base.problem().parts().get(0).caseOf(folder, folder), Verdict.WA, Failed.Kind.OPEN));

        assertThat(result.found()).isNull();
        assertThat(result.reason()).contains("standard input");
    }

    @Test
    void aSecretCaseIsNotShownToAProgramThatFailsOnlyThere() throws Exception {
        SearchResult result =
                largest("2/3 2/").of("c", Searches.largestIn("", "best + (n == 2 && a[0] == 3 && a[1] == 2)"));

        assertThat(result.found()).isNull();
    }

    @Test
    void noValueOfASecretCaseIsShownToAProgramThatHoldsOnToIt() throws Exception {
        SearchResult result = largest().of("c", Searches.largestIn(HOLDS_ON, "best + odd"));

        assertThat(result.toString()).doesNotContain("998877");
    }

    @Test
    void aGeneratorThatMostlyIgnoresItsSeedGivesNoSecretCaseAway() throws Exception {
        SearchResult result =
                withNearlyEqualInputs(RISING + " 998877").of("c", Searches.largestIn(HOLDS_ON, "best + odd"));

        assertThat(result.toString()).contains("too much of a secret case").doesNotContain("998877");
    }

    @Test
    void aFailureThatIsHeldBackIsSaidToBeEvenIfItsCaseIsLarge() throws Exception {
        SearchResult result = new Searches(
                        Searches.largest(folder, "4000/998877" + " 12345".repeat(3999) + "/"), folder)
                .of("c", Searches.largestIn(HOLDS_ON, "best + odd"));

        assertThat(result.reason()).contains("too much of a secret case");
    }

    @Test
    void aGeneratorThatMostlyIgnoresItsSeedGivesNoOpenAnswerAway() throws Exception {
        assertThat(ofSourceWhileOpen(Searches.largestIn(HOLDS_ON, "best + odd")).toString())
                .contains("would give away too much")
                .doesNotContain("998877");
    }

    @Test
    void whileAnInputIsOpenARareFailureIsCutOutOfAnotherFromItsGenerator() throws Exception {
        Counterexample found = ofSourceWhileOpen(Searches.largestIn(LONGEST_RISE, "best + (most >= 12)"))
                .found();

        assertThat(found.input())
                .as("the test data has no value below 1")
                .isEqualTo("12\n1 2 3 4 5 6 7 8 9 10 11 12\n");
        assertThat(found.origin()).isNotNull();
    }

    /** The timestamps of a folder are the one thing that outlasts a run in a shared sandbox. */
    @Test
    void aProgramCannotCarryASecretFromOneRunIntoTheOutputThatIsShown() throws Exception {
        String carries = """
                struct stat seen; stat(".", &seen);
                if (best == 998877) { struct timeval both[2] = {{best, 0}, {best, 0}}; utimes(".", both); }
                if (seen.st_mtime < 1000000) { printf("%ld\\n", seen.st_mtime); return 0; }
                """;

        SearchResult result = largest().of("c", Searches.largestIn(carries, "best + (best == 998877)"));

        assertThat(result.toString()).doesNotContain("998877");
    }

    @Test
    void allStudentsTogetherGetNoMoreThanHalfOfASecretCase() throws Exception {
        String secret = "12\n11 12 13 14 15 16 17 18 19 20 21 22\n";
        Searches searches = new Searches(Searches.largest(folder, secret), folder);

        assertThat(learnedInThrees(searches, round -> "1")).hasSizeBetween(3, 6);
    }

    @Test
    void nearlyEqualCasesOfOneGeneratorGiveNoMoreThanHalfTogether() throws Exception {
        Searches searches = withNearlyEqualInputs("11 12 13 14 15 16 17 18 19 20 21 22");
        List<String> lastValues = new ArrayList<>();
        for (TestCase secret : searches.base.task.cases().cases().skip(1).toList()) {
            lastValues.add(StringUtils.substringAfterLast(
                    Files.readString(secret.input()).strip(), " "));
        }

        assertThat(learnedInThrees(searches, round -> "n < 13 || a[12] == " + lastValues.get(round)))
                .hasSizeBetween(3, 6);
    }

    /** The values shown to four programs, each of which fails on another three of 11 to 22 if its condition holds. */
    private static Set<String> learnedInThrees(Searches searches, IntFunction<String> condition) throws Exception {
        Set<String> learned = new HashSet<>();
        String holds =
                "int has = 0; for (int i = 2; i < n; i++) has |= a[i - 2] == %d && a[i - 1] == %1$d + 1 && a[i] == %1$d + 2;";
        for (int round = 0; round < 4; round++) {
            String program = Searches.largestIn(
                    holds.formatted(11 + 3 * round), "best + (has && (" + condition.apply(round) + "))");
            Optional.ofNullable(searches.of("c", program).found())
                    .ifPresent(found -> learned.addAll(
                            List.of(found.input().lines().toList().get(1).split(" "))));
        }
        return learned;
    }

    /** Failing on everything above the test leads the shrinker straight down to it. */
    @Test
    void aProgramThatLeadsTheSearchToAnOpenTestDoesNotGetIt() throws Exception {
        String leads = Searches.largestIn("", "best + (n >= 2 && a[0] >= 20 && a[1] >= 30)");
        assertThat(largest().of("c", leads).found().input()).isEqualTo("2\n20 30\n");
        Searches searches = largest();
        searches.open("2\n20 30\n");

        assertThat(searches.of("c", leads).found().input()).isNotIn("2\n20 30\n", "2\n30 20\n");
    }

    @Test
    void theArgumentsOfASecretCaseAreNotShown() throws Exception {
        SmallPackage problem =
                Searches.largest(folder, "2/-731 -58213/").file("data/secret/test_group.yaml", "args: [hush]\n");

        Counterexample found = new Searches(problem, folder).of("python3", """
                import sys
                input()
                print(max(0, *map(int, input().split())))
                print(sys.argv[1:], file=sys.stderr)
                """).found();

        assertThat(found.errors()).isEqualTo("[]");
    }

    @Test
    void anOpenInputIsNotShownInAnyOrder() throws Exception {
        Searches searches = largest();
        searches.open("2\n-2 -1\n");
        searches.open("1\n-1\n");

        Counterexample found =
                searches.of("c", Searches.largestIn("", "best < 0 ? 0 : best")).found();

        assertThat(found.input()).isNotIn("1\n-1\n", "2\n-1 -2\n", "2\n-2 -1\n").hasSizeLessThan(12);
    }
}
