package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.Builder;
import dev.umpire.run.TrustedRunner;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each bundled package's programs against one another, and against values known from elsewhere. */
@ParameterizedClass
@ValueSource(strings = {"digits", "guesscount", "josephus", "marbles", "multiply", "nim", "sumgame"})
class BundledPackagesTest {
    private record Known(String input, String answer) {}

    /** Semicolons stand for line breaks. */
    private static final Map<String, Known> KNOWN = Map.of(
            "josephus",
            new Known("8;4;2;1;1;5;2;7;3;41;3;100000;1;100000;2;100000;1000000000", "1;1;3;4;31;100000;68929;79266"),
            "guesscount",
            new Known(
                    "11;1 1 6;1 2 6;1 3 6;1 4 6;1 8 6;1 10 6;1 63 6;1 64 6;1 100 6;1 128 6;1 1000000 20",
                    "YES 1;YES 2;YES 2;YES 3;YES 4;YES 4;YES 6;NO 7;NO 7;NO 8;YES 20"),
            "marbles",
            new Known(
                    "7;15 3 2 3 5;16 3 2 3 5;17 3 2 3 5;18 3 2 3 5;19 3 2 3 5;20 3 2 3 5;994 3 2 3 5",
                    "SECOND;FIRST;FIRST;FIRST;FIRST;FIRST;SECOND"),
            "multiply",
            new Known(
                    "11;1;8;18;161;324;34012225;9;16;17;162;323",
                    "ALICE;ALICE;ALICE;ALICE;ALICE;ALICE;BOB;BOB;BOB;BOB;BOB"),
            "digits",
            new Known("4;4;33;771;1234", "FIRST;SECOND;SECOND;SECOND"),
            "sumgame",
            new Known("4;4;4 -10 -20 7;4;1 2 3 4;1;-5;5;3 -8 6 -1 2", "7;10;-5;2"),
            "nim",
            new Known("3;2 5 5;3 1 2 3;2 3 8", "LOSE;LOSE;WIN 2 5"));

    @TempDir
    static Path cache;

    @TempDir
    Path folder;

    @Parameter
    String slug;

    private ProblemPackage problem;
    private PackagePrograms programs;
    private CaseMaker maker;
    private Part widest;

    @BeforeEach
    void readThePackage() throws Exception {
        problem = PackageReader.read(Path.of("problems", slug).toAbsolutePath());
        programs = new PackagePrograms(
                problem, new Builder(problem.root(), cache.resolve(slug)), TrustedRunner.foreground());
        maker = new CaseMaker(programs, folder);
        widest = problem.parts().get(problem.parts().size() - 1);
    }

    private List<Path> files(String under, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(problem.root().resolve(under))) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        }
    }

    private Verdict verdictOf(String solution, CaseMaker.CaseFiles files) throws Exception {
        Path output = folder.resolve("printed");
        assertThat(programs.run(programs.build(solution), files.input(), output).exitedWith(0))
                .as(solution)
                .isTrue();
        return OutputJudge.judge(programs, widest, files, Bytes.of(output), folder)
                .verdict();
    }

    @Test
    void theReferenceGivesTheKnownValues() throws Exception {
        Known known = KNOWN.get(slug);
        Path input = Files.writeString(folder.resolve("known"), known.input().replace(';', '\n') + "\n");
        assertThat(maker.objectionTo(input, widest)).isEmpty();
        assertThat(maker.answer(input)).hasContent(known.answer().replace(';', '\n'));
    }

    @Test
    void theReferenceAgreesWithTheBruteForce() throws Exception {
        String bruteForce = problem.root()
                .relativize(files("submissions/brute_force", ".java").get(0))
                .toString();
        for (long seed : new SplittableRandom(1).longs(8, 1, Long.MAX_VALUE).toArray()) {
            Path input = maker.generate(problem.drills(), seed);
            assertThat(verdictOf(bruteForce, new CaseMaker.CaseFiles(input, maker.answer(input))))
                    .as("seed %d", seed)
                    .isEqualTo(Verdict.AC);
        }
    }

    @Test
    void everyStoredAnswerIsTheReferences() throws Exception {
        List<Path> inputs = files("data", ".in");
        assertThat(inputs).hasSizeGreaterThan(3);
        for (Path input : inputs) {
            assertThat(maker.answer(input))
                    .hasSameBinaryContentAs(Path.of(input.toString().replaceFirst("in$", "ans")));
        }
    }

    @Test
    void aSeedDecidesAValidInputAndItsAnswer() throws Exception {
        for (Part part : problem.parts()) {
            String otherAnswer =
                    Files.readString(maker.make(part, Long.MAX_VALUE).answer());
            CaseMaker.CaseFiles files = maker.make(part, 1);
            String input = Files.readString(files.input());
            assertThat(Files.readString(files.answer())).isNotEqualTo(otherAnswer);
            assertThat(maker.generate(part.generator(), 1)).content().isEqualTo(input);
            assertThat(maker.objectionTo(Files.writeString(folder.resolve("damaged"), input + "1\n"), part))
                    .isPresent();
        }
        assertThat(problem.parts().stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo("100");
    }

    @Test
    void everyWrongSolutionIsCaught() throws Exception {
        assertThat(problem.hints())
                .hasSameSizeAs(files("submissions/wrong_answer", ".java"))
                .hasSizeGreaterThanOrEqualTo(3);
        CaseMaker.CaseFiles files = maker.make(widest, 2);
        for (String solution : problem.hints().keySet()) {
            assertThat(verdictOf(solution, files)).as(solution).isEqualTo(Verdict.WA);
        }
    }
}
