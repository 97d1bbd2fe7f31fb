package dev.umpire.judge;

/** What a judgement says. */
public enum Verdict {
    AC("Accepted"),
    WA("Wrong answer"),
    TLE("Time limit exceeded"),
    MLE("Memory limit exceeded"),
    OLE("Output limit exceeded"),
    RTE("Run-time error"),
    CE("Compile error"),
    /** A fault of the judge or of the problem. It costs the student nothing. */
    JE("Judge error");

    private final String meaning;

    Verdict(String meaning) {
        this.meaning = meaning;
    }

    /** Whether it says that a submission fails on some input. */
    public boolean isRefutable() {
        return this != AC && this != CE && this != JE;
    }

    public String meaning() {
        return meaning;
    }
}
