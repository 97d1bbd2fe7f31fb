package dev.umpire.counterexample;

import java.util.List;

/** What the server knows about the inputs that may be shown. */
public interface Disclosure {
    /** Whether an input that is open now, anybody's, has a test with this digest from {@code SearchBase.testsOf}. */
    boolean isOpen(long test);

    /** The inputs of all the problem's counterexamples with this {@link Counterexample#origin}, each once. */
    List<String> shownFrom(String origin);

    /** The inputs of the revision's commonest counterexamples from searches on programs, which are tried first. */
    List<String> commonest(int most);
}
