package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a new input needs to be a case.
 *
 * @param name decides whose description applies, as it does for a stored case
 */
record CaseTemplate(String name, CaseArguments arguments, CaseScore score) {
    /** The validators get the case's arguments. A program prints its own, so it gets those of a sample. */
    static CaseTemplate of(TestCase testCase, ProblemPackage problem) {
        return new CaseTemplate(
                "counterexample", problem.withPublicSolutionArguments(testCase.arguments()), testCase.score());
    }

    /** A sample's or a drill's own arguments are no secret. */
    static CaseTemplate of(Failed failed, ProblemPackage problem) {
        CaseTemplate open = of(failed.testCase(), problem);
        return failed.kind() == Failed.Kind.PUBLIC
                ? new CaseTemplate(open.name, failed.testCase().arguments(), open.score)
                : open;
    }

    /** An output's source need only solve its own part, and those before it that set the same task. */
    static List<CaseTemplate> forSourceOf(ProblemPackage problem, String part) {
        Part own = problem.part(part).orElseThrow();
        return Stream.concat(Stream.of(own), problem.parts().stream().takeWhile(earlier -> !earlier.equals(own)))
                .filter(other -> other.arguments()
                                .solution()
                                .equals(own.arguments().solution())
                        && other.arguments().output().equals(own.arguments().output()))
                .map(CaseTemplate::of)
                .toList();
    }

    /** For an input that must meet the part's own rules. */
    static CaseTemplate of(Part part) {
        return new CaseTemplate(
                TestData.SECRET + "/" + part.name() + "/counterexample", part.arguments(), CaseScore.GENERATED);
    }

    /** Writes the input into {@code folder}, where the answer is still to be written. */
    TestCase write(String input, Path folder) throws IOException {
        return new TestCase(
                name,
                Bytes.of(input).saveAs(folder.resolve("case.in")),
                folder.resolve("case.ans"),
                null,
                arguments,
                score);
    }
}
