package dev.umpire.judge;

/** What a judgement says. */
public enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RTE,
    CE,
    /** A fault of the judge or of the problem. It costs the student nothing. */
    JE
}
