package dev.umpire.problemformat;

import java.util.stream.Stream;

/** A test case, or a group of them. */
public sealed interface TestItem permits TestCase, TestGroup {
    /** Its path from {@code data/}, without an ending; empty for the root. */
    String name();

    /** The test cases in it, in order. */
    Stream<TestCase> cases();
}
