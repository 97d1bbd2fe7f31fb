package dev.umpire.problemformat.testdata;

/** Whose rules turn a package's group files into scores. */
public enum Dialect {
    /** The format's own, which Kattis follows. */
    STANDARD,
    /**
     * DOMjudge reads the legacy keys in its own way: no group inherits one, a group earns its {@code accept_score} once,
     * any validator may give scores, and a rejected program keeps its score.
     */
    DOMJUDGE,
    /**
     * How Umpire 0.1.0 read every package. The revisions that it stored keep these rules, so that their grades change
     * only by a rejudge.
     */
    FIRST_RELEASE
}
