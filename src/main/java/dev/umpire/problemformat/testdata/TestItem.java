package dev.umpire.problemformat.testdata;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A test case, or a group of them. */
public sealed interface TestItem permits TestCase, TestGroup {
    /** Its path from {@code data/}, without an ending; empty for the root. */
    String name();

    /** The best score; null when there is no bound. */
    @Nullable
    Double fullScore();

    /** The test cases in it, in order. */
    Stream<TestCase> cases();
}
