package dev.umpire.grading.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A problem in which each test is two numbers and its answer is their sum, with programs for it. */
final class Sums {
    /** The settings without the parts. */
    static final String DESCRIPTION = """
                        reference: submissions/accepted/solve
                        input: |
                          T
                          repeat T:
                            a b
                        where:
                          - 1 <= T <= 40
                          - -10^8 <= a <= 10^8
                          - -10^8 <= b <= 10^8
                        """;

    static final String RIGHT = wrongIf("0");

    /** It passes the sample. */
    static final String WRONG_FOR_NEGATIVES = wrongIf("a < 0");

    private Sums() {}

    static SmallPackage in(SmallPackage problem) {
        return problem.remove("generators")
                .reference("awk 'NR > 1 { print $1 + $2 }'")
                .file("data/sample/1.in", "1\n3 4\n")
                .file("data/sample/1.ans", "7\n")
                .file("umpire.yaml", DESCRIPTION + "parts: [{name: main, points: 100}]\n");
    }

    /** A C program that prints one too many for the tests that meet the condition. */
    static String wrongIf(String condition) {
        return """
                #include <stdio.h>
                int main(void) {
                    long tests, a, b;
                    scanf("%%ld", &tests);
                    while (tests-- && scanf("%%ld %%ld", &a, &b) == 2) printf("%%ld\\n", a + b + (%s));
                }
                """.formatted(condition);
    }

    /** One test of an input. */
    record Pair(long a, long b) {
        String line() {
            return a + " " + b;
        }

        String condition() {
            return "(a == " + a + " && b == " + b + ")";
        }

        /** Its numbers and its answer, without their signs. */
        String[] secrets() {
            return LongStream.of(a, b, a + b)
                    .mapToObj(n -> Long.toString(Math.abs(n)))
                    .toArray(String[]::new);
        }
    }

    static List<Pair> pairsIn(String input) {
        return input.lines()
                .skip(1)
                .map(line -> line.split(" ", -1))
                .map(words -> new Pair(Long.parseLong(words[0]), Long.parseLong(words[1])))
                .toList();
    }

    /** The test that is least likely to be in any other input: its numbers have the most different digits. */
    static Pair rarestIn(String input) {
        return Collections.max(
                pairsIn(input),
                Comparator.comparing(pair -> Stream.of(pair.secrets())
                        .mapToLong(number -> number.chars().distinct().count())
                        .min()
                        .orElseThrow()));
    }

    static String output(String input, Predicate<Pair> isWrong) {
        return pairsIn(input).stream()
                .map(pair -> pair.a() + pair.b() + (isWrong.test(pair) ? 1 : 0) + "\n")
                .collect(Collectors.joining());
    }

    /** Sends an output that is wrong on one test, and gives the submission's id. */
    static String sendWrongOn(HeldAttempt attempt, Pair wrong) {
        return attempt.judged(output(attempt.input(), wrong::equals)).field("id");
    }

    /** Sends the output with a C source, and gives the submission's id. */
    static String sendWithSource(HeldAttempt attempt, String output, String source) {
        Sandboxes.require("c");
        String field = "--edge\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n%s\r\n";
        String form =
                field.formatted("output", "out", output) + field.formatted("source", "mine.c", source) + "--edge--\r\n";
        return attempt.submit(form.getBytes(UTF_8), "Content-Type", "multipart/form-data; boundary=edge")
                .expect(201)
                .field("id");
    }

    /** Checks that the reply is one test on which {@link #WRONG_FOR_NEGATIVES} fails, with both outputs. */
    static void assertRefutesNegatives(Reply found) {
        assertThat(found.field("status")).as(found.text()).isEqualTo("found");
        String input = found.field("input");
        assertThat(pairsIn(input)).singleElement().matches(pair -> pair.a() < 0);
        assertThat(found.field("expected")).isEqualTo(output(input, pair -> false));
        assertThat(found.field("output")).isEqualTo(output(input, pair -> true));
        assertThat(found.field("verdict")).isEqualTo("WA");
    }
}
