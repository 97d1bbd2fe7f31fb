package dev.umpire.verify;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.DrillCases;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases of a check that only programs meet: the secret cases of the described parts, and some drills. */
final class ProgramCases {
    /** A drill from a program takes up to three processes to make, and a described one none. */
    private static final int DRILLS_OF_A_PROGRAM = 4;

    private static final int DESCRIBED_DRILLS = 40;

    /** Stands in for the problem's secret, so that a finding does not come and go. */
    private static final String SECRET = "check";

    private final CheckContext context;
    private final PackagePrograms programs;
    private final Map<String, TestCase> secret = new ConcurrentHashMap<>();
    private final List<SecretCases.Recipe> recipes = new ArrayList<>();
    private final List<RepeatCheck.Made> madeByAProgram = new ArrayList<>();
    private Map<String, List<TestCase>> drills = Map.of();

    ProgramCases(CheckContext context, PackagePrograms programs) {
        this.context = context;
        this.programs = programs;
    }

    /** {@code parts} are those whose generators work. */
    void make(List<Part> parts, Builds builds) throws IOException, InterruptedException {
        for (Part part : parts) {
            try {
                if (part.inputs() instanceof Generator.Described) {
                    recipes.addAll(SecretCases.of(context.problem(), part));
                }
            } catch (ProblemFault fault) {
                context.report(fault, "For part " + part.name());
            }
        }
        Set<String> broken = ConcurrentHashMap.newKeySet();
        context.forEach("Generating the secret cases", recipes, recipe -> {
            try {
                TestCase made = new CaseMaker(programs, context.newFolder()).make(recipe.part(), recipe.seed(SECRET));
                secret.put(recipe.name(), made.named(recipe.name()));
            } catch (ProblemFault fault) {
                if (broken.add(recipe.part().name())) {
                    context.report(fault, "For " + recipe.name());
                }
            }
        });
        DrillRules rules = context.problem().umpire().drills();
        if (rules != null
                && !context.problem().parts().isEmpty()
                && rules.generators().stream().allMatch(builds::canRun)) {
            makeDrills(rules);
        }
    }

    private void makeDrills(DrillRules rules) throws IOException, InterruptedException {
        Generator first = rules.generators().get(0);
        boolean isProgram = first.program().isPresent();
        SortedMap<Integer, Path> inputs = new ConcurrentSkipListMap<>();
        AtomicBoolean broken = new AtomicBoolean();
        int count = isProgram ? DRILLS_OF_A_PROGRAM : Math.min(rules.most(), DESCRIBED_DRILLS);
        context.forEach("Generating drills", IntStream.range(0, count).boxed().toList(), number -> {
            try {
                inputs.put(
                        number,
                        new CaseMaker(programs, context.newFolder())
                                .validInput(rules.part(number), SeededCases.seed(number)));
            } catch (ProblemFault fault) {
                if (!broken.getAndSet(true)) {
                    context.report(fault, "For the drills with seed " + SeededCases.seed(number));
                }
            }
        });
        if (isProgram) {
            madeByAProgram.add(new RepeatCheck.Made(
                    first,
                    "the drills",
                    inputs.entrySet().stream()
                            .map(one -> new RepeatCheck.Seeded(SeededCases.seed(one.getKey()), one.getValue()))
                            .toList()));
        }
        Set<DrillCases.Drill> tiny = new LinkedHashSet<>();
        for (Path input : inputs.values()) {
            if (Files.size(input) < DrillRules.LARGEST) {
                tiny.add(DrillCases.Drill.of(Bytes.of(input), null));
            } else if (isProgram) {
                warnOfSize();
            }
        }
        try {
            Path folder = context.newFolder();
            DrillCases.write(programs, List.copyOf(tiny), folder, context.newFolder());
            drills = DrillCases.read(context.problem(), folder);
        } catch (ProblemFault fault) {
            context.report(fault, "For a drill");
        }
        for (TestCase drill : drills.values().stream().flatMap(List::stream).toList()) {
            if (isProgram && !DrillRules.isTiny(drill)) {
                warnOfSize();
            }
        }
    }

    private void warnOfSize() {
        context.warning(
                UmpireYaml.PATH,
                "A drill that passes " + (DrillRules.LARGEST >> 10)
                        + " KiB with its answer is not handed out, and some do. Make them small enough to solve by hand.");
    }

    List<TestCase> secretOf(String part) {
        return recipes.stream()
                .filter(recipe -> recipe.part().name().equals(part))
                .flatMap(recipe -> Stream.ofNullable(secret.get(recipe.name())))
                .toList();
    }

    /** By the parts that they count for. */
    Map<String, List<TestCase>> drills() {
        return drills;
    }

    List<RepeatCheck.Made> madeByAProgram() {
        return madeByAProgram;
    }
}
