package dev.umpire.counterexample;

import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;

/** The case that a submission failed on, and how. */
public record Failed(TestCase testCase, Verdict verdict, Kind kind) {
    /** Who may know the case's input and answer. */
    public enum Kind {
        /** A sample, a drill, or the student's own input once its attempt is over. */
        PUBLIC,
        /** One of the secret cases for programs. */
        SECRET,
        /** The student's own input while its attempt is open, or one that every student gets. */
        OPEN
    }
}
