package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cases that a check generates. Every part gets the same seeds, and they are the same in every check, so that a
 * finding does not come and go.
 */
final class SeededCases {
    /** A generator that is slow or writes large inputs gets fewer seeds than were asked for, but at least these. */
    private static final int FEWEST_SEEDS = 10;

    private static final Duration TIME_FOR_A_ROUND = Duration.ofMinutes(2);
    private static final long MOST_BYTES = 1L << 30;
    private static final int DRILLS = 4;
    private static final int REPEATED = 3;

    /** The cases of one part, or of the drills, keyed by the number of the seed. */
    private record CaseSet(Part part, String label, SortedMap<Integer, TestCase> cases, AtomicBoolean broken) {
        CaseSet(Part part, String label) {
            this(part, label, new ConcurrentSkipListMap<>(), new AtomicBoolean());
        }

        Generator generator() {
            return part.generator().orElseThrow();
        }
    }

    private final CheckContext context;
    private final PackagePrograms programs;
    private final List<CaseSet> parts = new ArrayList<>();
    private final List<CaseSet> drills = new ArrayList<>();
    private final AtomicLong bytes = new AtomicLong();
    private int asked;

    private SeededCases(CheckContext context, PackagePrograms programs) {
        this.context = context;
        this.programs = programs;
    }

    static SeededCases make(CheckContext context, Builds builds, int count) throws IOException, InterruptedException {
        UmpireYaml umpire = context.problem().umpire();
        SeededCases seeds = new SeededCases(context, context.programs().withInputValidators(builds::succeeded));
        if (builds.reference() != null) {
            context.problem()
                    .generatedParts()
                    .forEach(part -> seeds.parts.add(new CaseSet(part, "part " + part.name())));
            umpire.drillPart().ifPresent(part -> seeds.drills.add(new CaseSet(part, "the drills")));
        }
        seeds.parts.removeIf(set -> !builds.succeeded(set.generator().program()));
        seeds.drills.removeIf(set -> !builds.succeeded(set.generator().program()));
        seeds.extendTo(count);
        seeds.generate("Generating drills", seeds.drills, 0, DRILLS);
        seeds.checkDrillSizes();
        return seeds;
    }

    private void checkDrillSizes() throws IOException {
        for (TestCase drill : some(0)) {
            if (!UmpireYaml.isTiny(drill)) {
                context.warning(
                        UmpireYaml.PATH,
                        "A drill that passes " + (UmpireYaml.LARGEST_DRILL >> 10)
                                + " KiB with its answer is not handed out, and one of " + drill.name()
                                + " does. Make them small enough to solve by hand.");
                return;
            }
        }
    }

    /** The seed with this number. SeededCases are drawn from the same range as those of students. */
    static long seed(int number) {
        return Math.max(1, new SplittableRandom(number).nextLong() >>> 1);
    }

    /** How many seeds have been asked for. */
    int count() {
        return asked;
    }

    void extendTo(int count) throws IOException, InterruptedException {
        generate("Generating inputs", parts, asked, count);
        asked = count;
    }

    private void generate(String step, List<CaseSet> sets, int from, int to) throws IOException, InterruptedException {
        long started = System.nanoTime();
        context.forEach(
                step,
                sets.isEmpty() ? List.of() : IntStream.range(from, to).boxed().toList(),
                number -> {
                    if (number < FEWEST_SEEDS
                            || (System.nanoTime() - started < TIME_FOR_A_ROUND.toNanos() && bytes.get() < MOST_BYTES)) {
                        for (CaseSet set : sets) {
                            add(set, number);
                        }
                    }
                });
    }

    private void add(CaseSet set, int number) throws IOException, InterruptedException {
        if (set.broken().get()) {
            return;
        }
        String name = set.label() + " with seed " + seed(number);
        try {
            TestCase made = new CaseMaker(programs, context.newFolder()).make(set.part(), seed(number));
            bytes.addAndGet(Files.size(made.input()) + Files.size(made.answer()));
            set.cases().put(number, made.named(name));
        } catch (ProblemFault fault) {
            if (!set.broken().getAndSet(true)) {
                context.report(fault, "For " + name);
            }
        }
    }

    List<Part> parts() {
        return parts.stream().map(CaseSet::part).toList();
    }

    List<TestCase> casesOf(String part) {
        return parts.stream()
                .filter(set -> set.part().name().equals(part))
                .flatMap(set -> set.cases().values().stream())
                .toList();
    }

    /** What one student would get from each seed: a case of every part. SeededCases that lack a case are left out. */
    List<List<TestCase>> students() {
        return IntStream.range(0, parts.isEmpty() ? 0 : asked)
                .filter(number -> parts.stream().allMatch(set -> set.cases().containsKey(number)))
                .mapToObj(number -> parts.stream()
                        .map(set -> requireNonNull(set.cases().get(number)))
                        .toList())
                .toList();
    }

    /** The drills, and the first cases of each part. */
    List<TestCase> some(int perPart) {
        return Stream.concat(
                        drills.stream().flatMap(set -> set.cases().values().stream()),
                        parts.stream()
                                .flatMap(set -> set.cases().values().stream().limit(perPart)))
                .toList();
    }

    List<TestCase> all() {
        return some(Integer.MAX_VALUE);
    }

    /**
     * Checks that each generator gives the same input for the same seed. This runs late in the check, so that a
     * generator that reads the clock sees another time. Each run gets a new process, because some orders, such as that
     * of {@code Set.of}, are chosen once per JVM.
     */
    void checkRepeats() throws IOException, InterruptedException {
        List<CaseSet> sets = Stream.concat(parts.stream(), drills.stream()).toList();
        context.forEach("Generating again", sets, set -> {
            String program = set.generator().program();
            Collection<TestCase> cases = set.cases().values();
            if (cases.size() > 1
                    && cases.stream()
                                    .map(made -> context.digest(made.input()))
                                    .distinct()
                                    .count()
                            == 1) {
                context.error(
                        program,
                        "For " + set.label() + ", " + cases.size()
                                + " seeds all gave the same input. Seed its random numbers"
                                + " with the {seed} argument.");
            }
            for (int number : set.cases().keySet().stream().limit(REPEATED).toList()) {
                if (!repeats(set, number)) {
                    context.error(
                            program,
                            "For " + set.label() + ", the seed " + seed(number)
                                    + " gave another input the second time. Take all chance"
                                    + " from the seed, and none from the clock or the order of a hash set.");
                    break;
                }
            }
        });
    }

    private boolean repeats(CaseSet set, int number) throws IOException, InterruptedException {
        Path first = requireNonNull(set.cases().get(number)).input();
        try {
            return context.inScratch(folder -> Files.mismatch(
                            first,
                            new CaseMaker(programs.inProcesses(), folder).generate(set.generator(), seed(number)))
                    < 0);
        } catch (ProblemFault failedThisTime) {
            return false;
        }
    }
}
