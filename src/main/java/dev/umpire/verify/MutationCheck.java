package dev.umpire.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.verify.mutation.Mutants;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reports each mutant of the reference that is wrong on a valid input of a part, and yet passes that part. The input is
 * looked for first, among short ones, because many mutants are right and would otherwise be run on every large case.
 */
final class MutationCheck {
    private static final int LONGEST_USUAL_WITNESS = 20 << 10;
    private static final int MOST_USUAL_WITNESSES = 12;
    private static final int MOST_WITNESSES = 30;
    private static final int STUDENTS = 10;
    private static final int FAILURES_TO_BE_CAUGHT = 2;
    private static final int MOST_REPORTED = 3;
    private static final int LONGEST_QUOTE = 400;

    /** Many mutants loop for ever, so a short input gets little time. */
    private static final Duration FOR_A_SHORT_INPUT = Duration.ofMillis(250);

    /** A mutant that passes a part, as a program or on {@code passed} of {@code tried} inputs for students. */
    private record Survival(
            Mutants.Mutant mutant, Part part, TestCase witness, boolean asProgram, int passed, int tried) {
        boolean isSerious() {
            return asProgram || passed == tried;
        }
    }

    private final CheckContext context;
    private final SeededCases seeds;
    private final SolutionRuns reference;
    private final Duration limit;
    private final Witnesses witnesses;
    private final JudgedCases judged;

    private MutationCheck(CheckContext context, SeededCases seeds, SolutionRuns reference, Duration limit)
            throws IOException, InterruptedException {
        this.context = context;
        this.seeds = seeds;
        this.reference = reference;
        this.limit = limit;
        this.witnesses = new Witnesses(context, seeds);
        this.judged = seeds.judged();
    }

    /** Builds the mutants. There are none for a game, or if the reference could not be built. */
    static List<Mutants.Mutant> mutants(CheckContext context, Builds builds) throws IOException, InterruptedException {
        String reference = builds.reference();
        try {
            return reference == null || context.problem().type().interactive()
                    ? List.of()
                    : Mutants.of(context.programs(), reference, context.newFolder());
        } catch (ProblemFault fault) {
            context.report(fault, "While it was being mutated");
            return List.of();
        }
    }

    /** A package with errors is left alone, since its reference may be what is wrong. */
    static void check(
            CheckContext context,
            List<Mutants.Mutant> mutants,
            List<SolutionRuns> trials,
            SeededCases seeds,
            Duration limit)
            throws IOException, InterruptedException {
        Optional<SolutionRuns> reference = trials.stream()
                .filter(trial -> trial.path().equals(context.problem().umpire().reference()))
                .findFirst();
        if (reference.isPresent()
                && !mutants.isEmpty()
                && context.findings().errors().isEmpty()) {
            new MutationCheck(context, seeds, reference.get(), limit).check(mutants);
        }
    }

    private void check(List<Mutants.Mutant> mutants) throws IOException, InterruptedException {
        Set<Mutants.Mutant> different = ConcurrentHashMap.newKeySet();
        Map<Mutants.Mutant, Survival> survivors = new ConcurrentHashMap<>();
        context.forEach("Trying small mistakes in the reference", mutants, mutant -> {
            Map<TestCase, Verdict> known = new HashMap<>();
            for (Part part : seeds.parts()) {
                Optional<TestCase> witness = witnessOf(mutant, part, known);
                if (witness.isPresent()) {
                    different.add(mutant);
                }
                if (witness.isPresent() && isWrong(verdict(mutant, witness.get(), known))) {
                    survival(mutant, part, witness.get(), known)
                            .ifPresent(found -> survivors.merge(
                                    mutant, found, (first, later) -> first.isSerious() ? first : later));
                }
            }
        });
        List<Survival> found = mutants.stream()
                .flatMap(mutant -> Stream.ofNullable(survivors.get(mutant)))
                .sorted(Comparator.comparing(survival -> !survival.isSerious()))
                .toList();
        for (Survival survival : found.subList(0, Math.min(MOST_REPORTED, found.size()))) {
            report(survival);
        }
        String outcome = different.isEmpty()
                ? "none was seen to make it wrong."
                : different.size() + (different.size() == 1 ? " was" : " were") + " seen to make it wrong, and "
                        + (found.isEmpty() ? "none" : found.size()) + " of those to pass a part.";
        context.info(
                reference.path(),
                "Of " + mutants.size() + (mutants.size() == 1 ? " small change" : " small changes") + " to this, "
                        + outcome);
    }

    /** A mutant that only loops for ever would be caught by any input that reaches the loop, so it is not reported. */
    static boolean isWrong(Verdict verdict) {
        return verdict == Verdict.WA || verdict == Verdict.RTE;
    }

    private Optional<TestCase> witnessOf(Mutants.Mutant mutant, Part part, Map<TestCase, Verdict> known)
            throws IOException, InterruptedException {
        boolean needsLarge = mutant.mutation().isNarrowing();
        List<TestCase> candidates = witnesses.of(part).stream()
                .filter(candidate -> needsLarge || candidate.input().toFile().length() <= LONGEST_USUAL_WITNESS)
                .toList();
        int most = needsLarge || part.inputs() instanceof Generator.Command ? MOST_WITNESSES : MOST_USUAL_WITNESSES;
        // A case that has already shown the difference for another part costs nothing.
        for (TestCase candidate : candidates) {
            if (known.getOrDefault(candidate, Verdict.AC) != Verdict.AC) {
                return Optional.of(candidate);
            }
        }
        for (int i = 0; i < Math.min(most, candidates.size()); i++) {
            TestCase candidate =
                    candidates.get(candidates.size() <= most ? i : i * (candidates.size() - 1) / (most - 1));
            if (verdict(mutant, candidate, known) != Verdict.AC) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** A mutant that fails on the first two students' inputs is taken to be caught, which spares nearly all further runs. */
    private Optional<Survival> survival(
            Mutants.Mutant mutant, Part part, TestCase witness, Map<TestCase, Verdict> known)
            throws IOException, InterruptedException {
        List<TestCase> students =
                seeds.casesOf(part.name()).stream().limit(STUDENTS).toList();
        int passed = 0;
        for (int tried = 0; tried < students.size() && (passed > 0 || tried < FAILURES_TO_BE_CAUGHT); tried++) {
            passed += verdict(mutant, students.get(tried), known) == Verdict.AC ? 1 : 0;
        }
        boolean asProgram = passesAll(mutant, judged.of(part), known);
        return asProgram || 2 * passed > students.size()
                ? Optional.of(new Survival(mutant, part, witness, asProgram, passed, students.size()))
                : Optional.empty();
    }

    private boolean passesAll(Mutants.Mutant mutant, List<TestCase> cases, Map<TestCase, Verdict> known)
            throws IOException, InterruptedException {
        if (cases.stream().anyMatch(testCase -> known.getOrDefault(testCase, Verdict.AC) != Verdict.AC)) {
            return false;
        }
        for (TestCase testCase : cases) {
            if (verdict(mutant, testCase, known) != Verdict.AC) {
                return false;
            }
        }
        return !cases.isEmpty();
    }

    private Verdict verdict(Mutants.Mutant mutant, TestCase testCase, Map<TestCase, Verdict> known)
            throws IOException, InterruptedException {
        Verdict verdict = known.get(testCase);
        if (verdict == null) {
            verdict = outcome(mutant, testCase).verdict();
            known.put(testCase, verdict);
        }
        return verdict;
    }

    private Outcome outcome(Mutants.Mutant mutant, TestCase testCase) throws IOException, InterruptedException {
        boolean isQuick = reference
                .cached(testCase)
                .filter(result -> result.time().multipliedBy(3).compareTo(FOR_A_SHORT_INPUT) < 0)
                .isPresent();
        PackagePrograms programs = context.programs();
        try {
            return context.inScratch(folder -> ProgramJudge.judge(
                            programs,
                            programs.runner(),
                            mutant.program(),
                            testCase,
                            isQuick ? FOR_A_SHORT_INPUT : limit,
                            folder))
                    .outcome();
        } catch (ProblemFault fault) {
            context.warning(
                    fault.program(),
                    "This failed on the output of the reference with "
                            + mutant.mutation().change() + ". A student with that mistake would get JE. "
                            + fault.reason());
            return Outcome.judgeError(fault.reason());
        }
    }

    private void report(Survival survival) throws IOException, InterruptedException {
        Mutants.Mutant mutant = survival.mutant();
        TestCase witness =
                witnesses.shorter(survival.part(), survival.witness(), testCase -> outcome(mutant, testCase));
        String how = survival.passed() * 2 > survival.tried()
                ? " on " + survival.passed() + " of " + survival.tried() + " seeds"
                        + (survival.asProgram() ? ", and as a program" : "")
                : " as a program";
        String advice = Strengthening.adviceFor(survival.part());
        String input = StringUtils.abbreviate(Bytes.of(witness.input()).head(LONGEST_QUOTE + 1, UTF_8), LONGEST_QUOTE);
        context.findings()
                .add(new Finding(
                        survival.isSerious() ? Finding.Level.WARNING : Finding.Level.INFO,
                        reference.path(),
                        "With " + mutant.mutation().change() + ", this is wrong but still passes part "
                                + survival.part().name() + how + ". "
                                + (survival.passed() * 2 > survival.tried() ? advice : "Add the input to data/secret")
                                + ". It gets "
                                + SolutionRuns.describe(
                                        new CaseResult(outcome(mutant, witness), Duration.ZERO),
                                        witness.named("this valid input"))
                                + ":\n" + input.stripTrailing()));
    }
}
