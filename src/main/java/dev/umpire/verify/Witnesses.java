package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The valid inputs on which a mutant may show that it differs from the reference. */
final class Witnesses {
    private static final int DRILLS_TO_SHOW_ONE = 40;

    private final CheckContext context;
    private final SeededCases seeds;
    private final Map<String, List<TestCase>> byPart = new HashMap<>();

    Witnesses(CheckContext context, SeededCases seeds) throws IOException, InterruptedException {
        this.context = context;
        this.seeds = seeds;
        for (Part part : seeds.parts()) {
            byPart.put(part.name(), gather(part));
        }
    }

    /** The inputs that are valid for the part, the shortest first. */
    List<TestCase> of(Part part) {
        return requireNonNull(byPart.get(part.name()));
    }

    /** Without a description, only the last part is known to allow what the samples and the drills have. */
    private List<TestCase> gather(Part part) throws IOException, InterruptedException {
        TestData data = context.problem().data();
        List<TestCase> found = new ArrayList<>(seeds.onlyForPrograms(part.name()));
        found.addAll(data.casesIn(TestData.SECRET + "/" + part.name()));
        Description description = part.description();
        for (TestCase sample : data.casesIn(TestData.SAMPLE)) {
            try (InputStream input = Files.newInputStream(sample.input())) {
                if (description == null
                        ? part.equals(seeds.parts().get(seeds.parts().size() - 1))
                        : description.objectionTo(input).isEmpty()) {
                    found.add(sample);
                }
            }
        }
        if (part.inputs() instanceof Generator.Command) {
            found.addAll(seeds.casesOf(part.name()));
            found.addAll(described(part));
        }
        found.sort(Comparator.comparing(testCase -> testCase.input().toFile().length()));
        return found;
    }

    /** For a part with a generator of its own, the description makes the inputs that the generator may lack. */
    private List<TestCase> described(Part part) throws IOException, InterruptedException {
        Description description = part.description();
        List<TestCase> made = new ArrayList<>();
        try {
            for (SecretCases.Recipe recipe : description == null
                    ? List.<SecretCases.Recipe>of()
                    : SecretCases.of(context.problem(), part.with(Generator.Described.graded(description)))) {
                made.add(new CaseMaker(seeds.programs(), context.newFolder())
                        .make(recipe.part(), recipe.seed("mutants")));
            }
            return made;
        } catch (ProblemFault needsTheGenerator) {
            return made;
        }
    }

    /** Looks for a single drill that is shorter than {@code known} and shows the same difference. */
    TestCase shorter(Part part, TestCase known, GroupJudge.Cases mutant) throws IOException, InterruptedException {
        Description description = part.description();
        try {
            for (int number = 0; description != null && number < DRILLS_TO_SHOW_ONE; number++) {
                Generator drill = Generator.Described.graded(description).with(Purpose.DRILL, number);
                TestCase made = new CaseMaker(seeds.programs(), context.newFolder())
                        .make(part.with(drill), SeededCases.seed(number));
                if (Files.size(made.input()) < Files.size(known.input())
                        && MutationCheck.isWrong(mutant.judge(made).verdict())) {
                    return made;
                }
            }
            return known;
        } catch (ProblemFault needsTheGenerator) {
            return known;
        }
    }
}
