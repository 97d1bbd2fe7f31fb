package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    /** The cases of one part, keyed by the number of the seed. */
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
    private final ProgramCases forPrograms;
    private final AtomicLong bytes = new AtomicLong();
    private int asked;

    private SeededCases(CheckContext context, PackagePrograms programs) {
        this.context = context;
        this.programs = programs;
        this.forPrograms = new ProgramCases(context, programs);
    }

    static SeededCases make(CheckContext context, Builds builds, int count) throws IOException, InterruptedException {
        SeededCases seeds = new SeededCases(context, context.programs().withInputValidators(builds::succeeded));
        if (builds.reference() != null) {
            context.problem().generatedParts().stream()
                    .filter(part -> builds.canRun(part.generator().orElseThrow()))
                    .forEach(part -> seeds.parts.add(new CaseSet(part, "part " + part.name())));
            seeds.extendTo(count);
            seeds.forPrograms.make(
                    seeds.parts.stream()
                            .filter(set -> !set.broken().get())
                            .map(CaseSet::part)
                            .toList(),
                    builds);
        }
        return seeds;
    }

    /** The seed with this number. Seeds are drawn from the same range as those of students. */
    static long seed(int number) {
        return Math.max(1, new SplittableRandom(number).nextLong() >>> 1);
    }

    /** How many seeds have been asked for. */
    int count() {
        return asked;
    }

    void extendTo(int count) throws IOException, InterruptedException {
        long started = System.nanoTime();
        context.forEach(
                "Generating inputs",
                parts.isEmpty()
                        ? List.of()
                        : IntStream.range(asked, count).boxed().toList(),
                number -> {
                    if (number < FEWEST_SEEDS
                            || (System.nanoTime() - started < TIME_FOR_A_ROUND.toNanos() && bytes.get() < MOST_BYTES)) {
                        for (CaseSet set : parts) {
                            add(set, number);
                        }
                    }
                });
        asked = count;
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

    /** What one student would get from each seed: a case of every part. Seeds that lack a case are left out. */
    List<List<TestCase>> students() {
        return IntStream.range(0, parts.isEmpty() ? 0 : asked)
                .filter(number -> parts.stream().allMatch(set -> set.cases().containsKey(number)))
                .mapToObj(number -> parts.stream()
                        .map(set -> requireNonNull(set.cases().get(number)))
                        .toList())
                .toList();
    }

    /** With only the input validators that could be built. */
    PackagePrograms programs() {
        return programs;
    }

    /** The part's generated cases that no student downloads. */
    List<TestCase> onlyForPrograms(String part) {
        return Stream.concat(
                        forPrograms.secretOf(part).stream(),
                        forPrograms.drills().getOrDefault(part, List.of()).stream())
                .toList();
    }

    List<TestCase> allOf(String part) {
        return Stream.concat(casesOf(part).stream(), onlyForPrograms(part).stream())
                .toList();
    }

    /** The first of each part's cases for students. */
    List<TestCase> first(int perPart) {
        return parts.stream()
                .flatMap(set -> set.cases().values().stream().limit(perPart))
                .toList();
    }

    /** The drills and then, part by part, the secret cases and the first of the students' cases. */
    List<TestCase> some(int perPart) {
        return Stream.concat(
                        parts.stream()
                                .flatMap(
                                        set -> forPrograms
                                                .drills()
                                                .getOrDefault(set.part().name(), List.of())
                                                .stream())
                                .distinct(),
                        parts.stream()
                                .flatMap(set -> Stream.concat(
                                        forPrograms.secretOf(set.part().name()).stream(),
                                        set.cases().values().stream().limit(perPart))))
                .toList();
    }

    /** Cases like those that a program is judged on. For a part with a generator of its own, its first seeds stand in. */
    JudgedCases judged() throws IOException {
        Map<String, List<TestCase>> generated = new HashMap<>();
        for (Part part : parts()) {
            generated.put(
                    part.name(),
                    part.inputs() instanceof Generator.Described
                            ? forPrograms.secretOf(part.name())
                            : casesOf(part.name()).stream()
                                    .limit(SecretCases.countFromAProgram(context.problem(), part))
                                    .toList());
        }
        return JudgedCases.of(context.problem(), generated, forPrograms.drills());
    }

    List<TestCase> all() {
        return some(Integer.MAX_VALUE);
    }

    /** This runs late in the check, so that a generator that reads the clock sees another time. */
    void checkRepeats() throws IOException, InterruptedException {
        List<RepeatCheck.Made> made = new ArrayList<>(forPrograms.madeByAProgram());
        for (CaseSet set : parts) {
            made.add(new RepeatCheck.Made(
                    set.generator(),
                    set.label(),
                    set.cases().entrySet().stream()
                            .map(one -> new RepeatCheck.Seeded(
                                    seed(one.getKey()), one.getValue().input()))
                            .toList()));
        }
        context.forEach("Generating again", made, some -> RepeatCheck.check(context, some));
    }
}
