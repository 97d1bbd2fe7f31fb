package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Sandboxes;
import dev.umpire.verify.SolutionTable;
import dev.umpire.verify.Verifier;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks every package in {@code problems/}, and compares its programs with values that are known from elsewhere. For the
 * games those stand here. For the course's problems they are the sample and what the brute force prints.
 */
@Tag("slow")
@ParameterizedClass
@MethodSource("slugs")
class BundledPackagesIT {
    /** Every run starts a JVM, so the usual 30 would double the time. Ask for them with -Dseeds=30. */
    private static final int SEEDS = Integer.getInteger("seeds", 5);

    /** A pattern for the slugs to check, as in -Dproblems='maze|route'. */
    private static final String WANTED = System.getProperty("problems", ".*");

    /** The problems about games. All others belong to the course, and have nothing but a description for their inputs. */
    private static final Set<String> GAMES = Set.of(
            "digits",
            "guess",
            "guesscount",
            "josephus",
            "josephusfn",
            "marbles",
            "marbleshow",
            "multiply",
            "nim",
            "sumgame");

    private record Known(String input, String answer) {}

    private static final Known JOSEPHUS =
            new Known("8;4;2;1;1;5;2;7;3;41;3;100000;1;100000;2;100000;1000000000", "1;1;3;4;31;100000;68929;79266");

    /** Semicolons stand for line breaks. */
    private static final Map<String, Known> KNOWN = Map.of(
            "josephus",
            JOSEPHUS,
            "josephusfn",
            JOSEPHUS,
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
    Path folder;

    @Parameter
    String slug;

    static Stream<String> slugs() {
        return Stream.of(new File("problems").listFiles(File::isDirectory))
                .map(File::getName)
                .filter(name -> name.matches(WANTED))
                .sorted();
    }

    /** One check, whose builds then serve the rest. Only the Josephus problems run in the sandbox, which is slower. */
    @Test
    void itPassesItsCheckWithNoWarningAndGivesTheKnownValues() throws Exception {
        Toolchain toolchain = slug.startsWith("josephus")
                ? Sandboxes.require("java", "python3", "cpp")
                : new Toolchain(new TrustedRunner(), folder);
        Verifier.Verification checked =
                new Verifier(toolchain, SEEDS, (step, done, total) -> {}).verify(Path.of("problems", slug), folder);
        ProblemPackage problem = checked.problem().orElseThrow();

        assertThat(checked.report().findings()).allMatch(finding -> finding.level() == Finding.Level.INFO);
        assertThat(checked.report().findings())
                .filteredOn(finding -> finding.message().startsWith("Its growth"))
                .hasSize(problem.umpire().growth() == null ? 0 : 1);
        assertThat(problem.solutions()).anyMatch(solution -> solution.path().contains("brute_force"));
        assertThat(problem.parts().stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo("100");
        List<String> wrong = problem.solutions().stream()
                .filter(Solution::isWrong)
                .map(Solution::path)
                .toList();
        if (problem.generatedParts().isEmpty()) {
            // A package with only stored cases takes no outputs, so it has no hints.
            assertThat(wrong).isNotEmpty();
        } else {
            assertThat(wrong)
                    .hasSizeGreaterThanOrEqualTo(GAMES.contains(slug) ? 3 : 1)
                    .containsExactlyInAnyOrderElementsOf(
                            problem.umpire().hints().keySet());
        }

        assertThat(Path.of("problems", slug, "solution/solution.en.md")).isNotEmptyFile();
        assertThat(problem.validators().input()).isEmpty();
        assertThat(Path.of("docs/setting/library.md")).content().contains("| `" + slug + "` |");

        if (!GAMES.contains(slug)) {
            assertThat(problem.parts()).allMatch(part -> part.inputs() instanceof Generator.Described);
            assertTheBruteForceAgrees(checked.report().table());
        } else if (problem.type().interactive()) {
            // BundledGamesIT plays the games with strategies of its own.
            assertThat(problem.modes()).contains(Mode.PLAY);
        } else {
            assertKnownValues(PackagePrograms.of(problem, folder.resolve("built"), toolchain));
        }
    }

    /** The check alone would also pass a brute force that crashes on every input, and so confirms nothing. */
    private void assertTheBruteForceAgrees(SolutionTable table) {
        // Without a stored sample, the reference would make one, and be compared with itself.
        assertThat(Path.of("problems", slug, "data/sample/1.ans")).isNotEmptyFile();
        assertThat(table.columns()).containsExactly("sample", "small", "large");
        assertThat(verdicts(table, "accepted/")).containsExactly(Verdict.AC, Verdict.AC, Verdict.AC);
        assertThat(verdicts(table, "brute_force/")).containsExactly(Verdict.AC, Verdict.AC, Verdict.RTE);
    }

    private static Stream<Verdict> verdicts(SolutionTable table, String verdictFolder) {
        return table.rows().stream()
                .filter(row -> row.solution().contains(verdictFolder))
                .flatMap(row -> row.cells().stream())
                .map(SolutionTable.Cell::verdict);
    }

    private void assertKnownValues(PackagePrograms programs) throws Exception {
        assertThat(KNOWN)
                .as("the known values, which every game with an input needs")
                .containsKey(slug);
        ProblemPackage problem = programs.problem();
        CaseMaker maker = new CaseMaker(programs, folder);
        Part widest = problem.parts().get(problem.parts().size() - 1);
        Path input = Files.writeString(
                folder.resolve("known"), KNOWN.get(slug).input().replace(';', '\n') + "\n");
        String answer = KNOWN.get(slug).answer().replace(';', '\n');
        TestCase known = widest.caseOf(input, Files.writeString(folder.resolve("known.ans"), answer));

        assertThat(maker.objectionTo(input, widest)).isEmpty();
        assertThat(maker.objectionTo(known)).isEmpty();
        if (problem.umpire().reference() != null) {
            assertThat(maker.answer(input, widest.arguments())).hasContent(answer);
        } else {
            assertThat(problem.solutions())
                    .filteredOn(Solution::isAccepted)
                    .isNotEmpty()
                    .extracting(accepted -> ProgramJudge.judge(
                                    programs,
                                    programs.runner(),
                                    programs.buildSolution(accepted.path()),
                                    known,
                                    Duration.ofSeconds(30),
                                    Files.createTempDirectory(folder, "run"))
                            .verdict())
                    .containsOnly(Verdict.AC);
        }
        Files.writeString(input, "1\n", StandardOpenOption.APPEND);
        assertThat(maker.objectionTo(known)).get().asString().contains("expected the end of the input");
    }
}
