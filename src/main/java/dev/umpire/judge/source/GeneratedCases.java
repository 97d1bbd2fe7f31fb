package dev.umpire.judge.source;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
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
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/** Stands in for {@code data/secret} in a package that has only generators, such as one made from the form. */
public final class GeneratedCases {
    private GeneratedCases() {}

    /**
     * The package's own cases if any is secret. Otherwise its samples, and a group for each part.
     *
     * @param secret from which the seeds follow, so that every node makes the same cases
     * @param cache where they are kept; one caller at a time
     */
    public static TestGroup orOwn(PackagePrograms programs, String secret, Path cache)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        if (!problem.data().casesIn(TestData.SECRET).isEmpty()) {
            return problem.data().root();
        }
        Map<String, List<TestCase>> byPart = new HashMap<>();
        for (Part part : problem.generatedParts()) {
            String group = TestData.SECRET + "/" + part.name();
            List<TestCase> cases = new ArrayList<>();
            for (int number = 1; number <= PartGroups.CASES_FOR_EACH_PART; number++) {
                String name = group + "/" + number;
                long seed = Math.max(
                        1, ByteBuffer.wrap(DigestUtils.sha256(secret + name)).getLong() >>> 1);
                cases.add(made(programs, part, seed, cache.resolve(Long.toString(seed)))
                        .named(name));
            }
            byPart.put(part.name(), cases);
        }
        return PartGroups.of(problem, byPart);
    }

    private static TestCase made(PackagePrograms programs, Part part, long seed, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        CachedFolder kept = new CachedFolder(folder);
        if (!kept.isWhole()) {
            Path work = folder.resolveSibling("partial");
            FileUtils.deleteQuietly(work.toFile());
            Path copy = Folders.make(work.resolve("case"));
            // Each run gets a new process, so that all nodes get the same bytes even if a generator uses identity
            // hashes.
            TestCase made = new CaseMaker(programs.inProcesses(), work).make(part, seed);
            Files.move(made.input(), copy.resolve("case.in"));
            Files.move(made.answer(), copy.resolve("case.ans"));
            kept.replaceWith(copy);
            FileUtils.deleteDirectory(work.toFile());
        }
        return part.caseOf(folder.resolve("case.in"), folder.resolve("case.ans"));
    }
}
