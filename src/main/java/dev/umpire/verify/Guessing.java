package dev.umpire.verify;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Looks for ways to pass a part without solving it: a constant output, or a classmate's. */
final class Guessing {
    /** The share of other students' inputs that one output may be right for. */
    private static final double TOLERATED_CONSTANT = 0.10;

    /** The share of pairs of students that may have the same answer. */
    private static final double TOLERATED_PAIRS = 0.01;

    /** Each try of a constant costs a run when the package has its own validator. */
    private static final int CASES_FOR_OWN_VALIDATOR = 10;

    private static final int MOST_CONSTANTS = 10;

    private Guessing() {}

    static void check(Bench bench, Seeds seeds) throws IOException, InterruptedException {
        bench.forEach("Trying to guess", bench.problem().type().interactive() ? List.of() : seeds.parts(), part -> {
            List<TestCase> cases = seeds.casesOf(part.name());
            List<List<TestCase>> byAnswer = cases.stream()
                    .collect(Collectors.groupingBy(
                            made -> bench.digest(made.answer()), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .sorted(Comparator.comparing(same -> -same.size()))
                    .toList();
            checkPairs(bench, part, byAnswer, cases.size());
            checkConstants(
                    bench, part, byAnswer.stream().map(same -> same.get(0)).toList(), cases);
        });
    }

    private static void checkPairs(Bench bench, Part part, List<List<TestCase>> byAnswer, int count) {
        long equal = byAnswer.stream().mapToLong(same -> pairs(same.size())).sum();
        if (equal > 1 && equal > TOLERATED_PAIRS * pairs(count)) {
            warn(
                    bench,
                    part,
                    "two students get the same answer " + Math.round(100.0 * equal / pairs(count)) + "% of the time ("
                            + count + " seeds gave " + byAnswer.size()
                            + " different ones), so one could copy from the other.");
        }
    }

    private static long pairs(long count) {
        return count * (count - 1) / 2;
    }

    /** The constants tried are the commonest answers: with a tolerance or a validator, even a unique one may pass. */
    private static void checkConstants(Bench bench, Part part, List<TestCase> commonestFirst, List<TestCase> cases)
            throws IOException, InterruptedException {
        boolean runsPrograms = !bench.problem().validators().output().isEmpty();
        for (TestCase origin :
                commonestFirst.stream().limit(runsPrograms ? 2 : MOST_CONSTANTS).toList()) {
            List<TestCase> others = cases.stream()
                    .filter(other -> !other.equals(origin))
                    .limit(runsPrograms ? CASES_FOR_OWN_VALIDATOR : Integer.MAX_VALUE)
                    .toList();
            int passed = 0;
            for (TestCase other : others) {
                passed += passes(bench, Bytes.of(origin.answer()), other) ? 1 : 0;
            }
            if (passed > 1 && passed > TOLERATED_CONSTANT * others.size()) {
                warn(
                        bench,
                        part,
                        "a constant output can pass: the answer for one seed is also right for " + passed + " of "
                                + others.size() + " others.");
                return;
            }
        }
    }

    private static boolean passes(Bench bench, Bytes output, TestCase testCase)
            throws IOException, InterruptedException {
        try {
            return bench.verdict(testCase, output) == Verdict.AC;
        } catch (ProblemFault fault) {
            bench.findings()
                    .warning(
                            fault.program(),
                            "On the answer to another input this must exit with 43, or the student gets JE. "
                                    + fault.reason());
            return false;
        }
    }

    private static void warn(Bench bench, Part part, String weakness) {
        bench.findings()
                .warning(
                        part.generator().orElseThrow().program(),
                        "In part " + part.name() + ", " + weakness + " Put more tests into each input.");
    }
}
