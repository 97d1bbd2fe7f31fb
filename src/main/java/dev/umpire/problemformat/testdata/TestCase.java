package dev.umpire.problemformat.testdata;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An input with its answer.
 *
 * @param files the folder of further files for the solution's working folder, if any
 */
public record TestCase(
        String name, Path input, Path answer, @Nullable Path files, CaseArguments arguments, CaseScore score)
        implements TestItem {
    @Override
    public @Nullable Double fullScore() {
        return score.most();
    }

    @Override
    public Stream<TestCase> cases() {
        return Stream.of(this);
    }

    /** The path of its file with this ending, from the package's root. */
    public String path(String ending) {
        return "data/" + name + ending;
    }

    public TestCase named(String newName) {
        return new TestCase(newName, input, answer, files, arguments, score);
    }

    TestCase worth(CaseScore newScore) {
        return new TestCase(name, input, answer, files, arguments, newScore);
    }
}
