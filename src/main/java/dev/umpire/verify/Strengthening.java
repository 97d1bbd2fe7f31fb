package dev.umpire.verify;

import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;

/** Says what an author can do about inputs that let a mistake pass. */
final class Strengthening {
    private Strengthening() {}

    /** One sentence, without its full stop. */
    static String adviceFor(Part part) {
        if (!(part.inputs() instanceof Generator.Described described)) {
            return "Have the generator put a test that catches it into every input";
        }
        return described.description().parsed().structure().tests() == null
                ? "Give each input several tests: start 'input' with T and 'repeat T:', and add the rule 1 <= T <= 100"
                : "Raise the limit on the number of tests, say to 100 with a limit on a sum, or give the part a generator";
    }
}
