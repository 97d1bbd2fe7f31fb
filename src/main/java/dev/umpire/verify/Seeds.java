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
final class Seeds {
    /** A slow or bulky generator gets fewer seeds, but no fewer than this. */
    private static final int FEWEST = 10;

    private static final Duration TIME_FOR_A_ROUND = Duration.ofMinutes(2);
    private static final long MOST_BYTES = 1L << 30;
    private static final int DRILLS = 4;
    private static final int REPEATED = 3;

    /** A generator with what it has made, by the number of the seed. */
    private record Family(Part part, String label, SortedMap<Integer, TestCase> cases, AtomicBoolean broken) {
        Family(Part part, String label) {
            this(part, label, new ConcurrentSkipListMap<>(), new AtomicBoolean());
        }

        Generator generator() {
            return part.generator().orElseThrow();
        }
    }

    private final Bench bench;
    private final PackagePrograms programs;
    private final List<Family> parts = new ArrayList<>();
    private final List<Family> drills = new ArrayList<>();
    private final AtomicLong bytes = new AtomicLong();
    private int asked;

    private Seeds(Bench bench, PackagePrograms programs) {
        this.bench = bench;
        this.programs = programs;
    }

    static Seeds make(Bench bench, Builds builds, int count) throws IOException, InterruptedException {
        UmpireYaml umpire = bench.problem().umpire();
        Seeds seeds = new Seeds(bench, bench.programs().withInputValidators(builds::succeeded));
        String reference = umpire.reference();
        if (reference != null && builds.succeeded(reference)) {
            bench.problem().generatedParts().forEach(part -> seeds.parts.add(new Family(part, "part " + part.name())));
            umpire.drillPart().ifPresent(part -> seeds.drills.add(new Family(part, "the drills")));
        }
        seeds.parts.removeIf(family -> !builds.succeeded(family.generator().program()));
        seeds.drills.removeIf(family -> !builds.succeeded(family.generator().program()));
        seeds.extendTo(count);
        seeds.generate("Generating drills", seeds.drills, 0, DRILLS);
        seeds.checkDrillSizes();
        return seeds;
    }

    private void checkDrillSizes() throws IOException {
        for (TestCase drill : some(0)) {
            if (!UmpireYaml.isTiny(drill)) {
                bench.findings()
                        .warning(
                                UmpireYaml.PATH,
                                "A drill that passes " + (UmpireYaml.LARGEST_DRILL >> 10)
                                        + " KiB with its answer is not handed out, and one of " + drill.name()
                                        + " does. Make them small enough to solve by hand.");
                return;
            }
        }
    }

    /** The seed with this number, from the whole range that students get. */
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

    private void generate(String step, List<Family> families, int from, int to)
            throws IOException, InterruptedException {
        long started = System.nanoTime();
        bench.forEach(
                step,
                families.isEmpty()
                        ? List.of()
                        : IntStream.range(from, to).boxed().toList(),
                number -> {
                    if (number < FEWEST
                            || (System.nanoTime() - started < TIME_FOR_A_ROUND.toNanos() && bytes.get() < MOST_BYTES)) {
                        for (Family family : families) {
                            add(family, number);
                        }
                    }
                });
    }

    private void add(Family family, int number) throws IOException, InterruptedException {
        if (family.broken().get()) {
            return;
        }
        String name = family.label() + " with seed " + seed(number);
        try {
            TestCase made = new CaseMaker(programs, bench.newFolder()).make(family.part(), seed(number));
            bytes.addAndGet(Files.size(made.input()) + Files.size(made.answer()));
            family.cases().put(number, made.named(name));
        } catch (ProblemFault fault) {
            if (!family.broken().getAndSet(true)) {
                bench.report(fault, "For " + name);
            }
        }
    }

    List<Part> parts() {
        return parts.stream().map(Family::part).toList();
    }

    List<TestCase> casesOf(String part) {
        return parts.stream()
                .filter(family -> family.part().name().equals(part))
                .flatMap(family -> family.cases().values().stream())
                .toList();
    }

    /** For each seed that gave a case of every part, those cases: what one student would get. */
    List<List<TestCase>> students() {
        return IntStream.range(0, parts.isEmpty() ? 0 : asked)
                .filter(number ->
                        parts.stream().allMatch(family -> family.cases().containsKey(number)))
                .mapToObj(number -> parts.stream()
                        .map(family -> requireNonNull(family.cases().get(number)))
                        .toList())
                .toList();
    }

    /** The drills, and the first cases of each part. */
    List<TestCase> some(int perPart) {
        return Stream.concat(
                        drills.stream().flatMap(family -> family.cases().values().stream()),
                        parts.stream()
                                .flatMap(family ->
                                        family.cases().values().stream().limit(perPart)))
                .toList();
    }

    List<TestCase> all() {
        return some(Integer.MAX_VALUE);
    }

    /**
     * Call it late, so that a generator that reads the clock meets another second. Each run has a new process, since
     * some orders, such as that of {@code Set.of}, are drawn once for each JVM.
     */
    void checkRepeats() throws IOException, InterruptedException {
        List<Family> families = Stream.concat(parts.stream(), drills.stream()).toList();
        bench.forEach("Generating again", families, family -> {
            String program = family.generator().program();
            Collection<TestCase> cases = family.cases().values();
            if (cases.size() > 1
                    && cases.stream()
                                    .map(made -> bench.digest(made.input()))
                                    .distinct()
                                    .count()
                            == 1) {
                bench.findings()
                        .error(
                                program,
                                "For " + family.label() + ", " + cases.size()
                                        + " seeds all gave the same input. Seed its random numbers"
                                        + " with the {seed} argument.");
            }
            for (int number : family.cases().keySet().stream().limit(REPEATED).toList()) {
                if (!repeats(family, number)) {
                    bench.findings()
                            .error(
                                    program,
                                    "For " + family.label() + ", the seed " + seed(number)
                                            + " gave another input the second time. Take all chance"
                                            + " from the seed, and none from the clock or the order of a hash set.");
                    break;
                }
            }
        });
    }

    private boolean repeats(Family family, int number) throws IOException, InterruptedException {
        Path first = requireNonNull(family.cases().get(number)).input();
        try {
            return bench.inScratch(folder -> Files.mismatch(
                            first,
                            new CaseMaker(programs.inProcesses(), folder).generate(family.generator(), seed(number)))
                    < 0);
        } catch (ProblemFault failedThisTime) {
            return false;
        }
    }
}
