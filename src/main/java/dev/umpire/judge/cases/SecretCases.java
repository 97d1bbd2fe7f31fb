package dev.umpire.judge.cases;

import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.Folders;
import dev.umpire.run.build.CachedFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/** The secret cases that are generated for programs. */
public final class SecretCases {
    /** For a part with a generator of its own. */
    public static final int FROM_A_PROGRAM = 5;

    /** One secret case: its name, and its part with the generator for just this case. */
    public record Recipe(String name, Part part) {
        /** The seed follows from the problem's secret, so that every node and every revision makes the same case. */
        public long seed(String secret) {
            return Math.max(
                    1, ByteBuffer.wrap(DigestUtils.sha256(secret + name)).getLong() >>> 1);
        }
    }

    private SecretCases() {}

    /** A description's cases add to those that the package stores. A program's only stand in for them. */
    public static List<Recipe> of(ProblemPackage problem, Part part) throws ProblemFault {
        String group = TestData.SECRET + "/" + part.name() + "/";
        boolean stored = problem.data().hasSecretCases();
        if (part.inputs() instanceof Generator.Described described) {
            return IntStream.range(0, countOf(described))
                    .mapToObj(number -> new Recipe(
                            group + (stored ? "generated-" : "") + (number + 1),
                            part.with(described.with(Purpose.SECRET, number))))
                    .toList();
        }
        return IntStream.rangeClosed(1, countFromAProgram(problem, part))
                .mapToObj(number -> new Recipe(group + (stored ? "generated-" : "") + number, part))
                .toList();
    }

    /** A part with a generator of its own has none if stored cases judge it. */
    public static int countFromAProgram(ProblemPackage problem, Part part) {
        boolean hasGroup =
                problem.data().root().group(TestData.SECRET + "/" + part.name()).isPresent();
        return part.generator().isEmpty() || hasGroup || JudgedCases.hasRulesOfItsOwn(problem) ? 0 : FROM_A_PROGRAM;
    }

    private static int countOf(Generator.Described described) throws ProblemFault {
        try {
            return described.description().generator().secretCount();
        } catch (InvalidDescription e) {
            throw new ProblemFault(e);
        }
    }

    /**
     * Returns each part's cases, and makes those that are not in the cache.
     *
     * @param cache for one caller at a time
     */
    public static Map<String, List<TestCase>> cachedIn(Path cache, PackagePrograms programs, String secret)
            throws ProblemFault, IOException, InterruptedException {
        Map<String, List<TestCase>> byPart = new HashMap<>();
        for (Part part : programs.problem().generatedParts()) {
            List<TestCase> cases = new ArrayList<>();
            for (Recipe recipe : of(programs.problem(), part)) {
                cases.add(cached(programs, recipe.part(), recipe.seed(secret), cache)
                        .named(recipe.name()));
            }
            byPart.put(part.name(), cases);
        }
        return byPart;
    }

    static TestCase cached(PackagePrograms programs, Part part, long seed, Path cache)
            throws ProblemFault, IOException, InterruptedException {
        Path folder = cache.resolve(Long.toString(seed));
        CachedFolder kept = new CachedFolder(folder);
        if (!kept.isWhole()) {
            Path work = cache.resolve("partial");
            FileUtils.deleteQuietly(work.toFile());
            Path copy = Folders.make(work.resolve("case"));
            TestCase made = new CaseMaker(programs, work).make(part, seed);
            Files.move(made.input(), copy.resolve("case.in"));
            Files.move(made.answer(), copy.resolve("case.ans"));
            kept.replaceWith(copy);
            FileUtils.deleteDirectory(work.toFile());
        }
        return part.caseOf(folder.resolve("case.in"), folder.resolve("case.ans"));
    }
}
