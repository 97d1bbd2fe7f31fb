package dev.umpire.problemformat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An input with its answer.
 *
 * @param files the folder of further files for the solution's working folder, if any
 * @param fullScore what passing it earns in its group; null when the validator alone decides
 */
public record TestCase(
        String name,
        Path input,
        Path answer,
        @Nullable Path files,
        CaseArguments arguments,
        @Nullable Double fullScore) implements TestItem {
    @Override
    public Stream<TestCase> cases() {
        return Stream.of(this);
    }

    /** The path of its file with this ending, from the package's root. */
    public String path(String ending) {
        return "data/" + name + ending;
    }

    public TestCase named(String newName) {
        return new TestCase(newName, input, answer, files, arguments, fullScore);
    }

    TestCase worth(@Nullable Double score) {
        return new TestCase(name, input, answer, files, arguments, score);
    }
}
