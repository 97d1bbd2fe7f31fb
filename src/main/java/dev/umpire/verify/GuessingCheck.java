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
final class GuessingCheck {
    /** The share of other students' inputs that one output may be right for. */
    private static final double TOLERATED_CONSTANT = 0.10;

    /** The share of pairs of students that may have the same answer. */
    private static final double TOLERATED_PAIRS = 0.01;

    /** With a custom output validator each comparison starts a process, so only this many cases are tried. */
    private static final int CASES_FOR_OWN_VALIDATOR = 10;

    private static final int MOST_CONSTANTS = 10;

    private GuessingCheck() {}

    static void check(CheckContext context, SeededCases seeds) throws IOException, InterruptedException {
        context.forEach("Trying to guess", context.problem().type().interactive() ? List.of() : seeds.parts(), part -> {
            List<TestCase> cases = seeds.casesOf(part.name());
            List<List<TestCase>> byAnswer = cases.stream()
                    .collect(Collectors.groupingBy(
                            made -> context.digest(made.answer()), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .sorted(Comparator.comparing(same -> -same.size()))
                    .toList();
            checkPairs(context, part, byAnswer, cases.size());
            checkConstants(
                    context, part, byAnswer.stream().map(same -> same.get(0)).toList(), cases);
        });
    }

    private static void checkPairs(CheckContext context, Part part, List<List<TestCase>> byAnswer, int count) {
        long equal = byAnswer.stream().mapToLong(same -> pairs(same.size())).sum();
        if (equal > 1 && equal > TOLERATED_PAIRS * pairs(count)) {
            warn(
                    context,
                    part,
                    "two students get the same answer " + Math.round(100.0 * equal / pairs(count)) + "% of the time ("
                            + count + " seeds gave " + byAnswer.size()
                            + " different ones), so one could copy from the other.");
        }
    }

    private static long pairs(long count) {
        return count * (count - 1) / 2;
    }

    /** Tries the most common answers as constants. With a tolerance or a validator, even a unique one may pass. */
    private static void checkConstants(
            CheckContext context, Part part, List<TestCase> commonestFirst, List<TestCase> cases)
            throws IOException, InterruptedException {
        boolean runsPrograms = context.hasOutputValidator();
        for (TestCase origin :
                commonestFirst.stream().limit(runsPrograms ? 2 : MOST_CONSTANTS).toList()) {
            List<TestCase> others = cases.stream()
                    .filter(other -> !other.equals(origin))
                    .limit(runsPrograms ? CASES_FOR_OWN_VALIDATOR : Integer.MAX_VALUE)
                    .toList();
            int passed = 0;
            for (TestCase other : others) {
                passed += passes(context, Bytes.of(origin.answer()), other) ? 1 : 0;
            }
            if (passed > 1 && passed > TOLERATED_CONSTANT * others.size()) {
                warn(
                        context,
                        part,
                        "a constant output can pass: the answer for one seed is also right for " + passed + " of "
                                + others.size() + " others.");
                return;
            }
        }
    }

    private static boolean passes(CheckContext context, Bytes output, TestCase testCase)
            throws IOException, InterruptedException {
        try {
            return context.outcome(testCase, output).verdict() == Verdict.AC;
        } catch (ProblemFault fault) {
            context.warning(
                    fault.program(),
                    "On the answer to another input this must exit with 43, or the student gets JE. " + fault.reason());
            return false;
        }
    }

    private static void warn(CheckContext context, Part part, String weakness) {
        context.warning(
                part.generator().orElseThrow().path(),
                "In part " + part.name() + ", " + weakness + " Put more tests into each input.");
    }
}
