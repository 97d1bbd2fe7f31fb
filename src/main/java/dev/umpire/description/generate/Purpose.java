package dev.umpire.description.generate;

/** What an input is made for. */
public enum Purpose {
    /** A student's own input. */
    GRADED,
    /** Small tests in the shapes of a graded input, from which to take those with rare answers. */
    SPARE,
    /** One of the cases on which programs are judged, by its number. */
    SECRET,
    DRILL,
    SAMPLE,
    /** One test for timing, whose number is its size. It may pass the description's limits. */
    GROWTH
}
