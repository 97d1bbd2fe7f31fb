package dev.umpire.judge.cases;

import dev.umpire.description.Description;
import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says for which parts an input counts that belongs to none: a drill, or a stored case outside the parts' folders. */
final class PartsOfAnInput {
    private PartsOfAnInput() {}

    /**
     * It counts for each described part whose rules it meets. A part's generator may keep to narrower inputs than any
     * rule says, so of those parts it counts only for the last, which by custom is the most general.
     */
    static List<String> of(ProblemPackage problem, Bytes input) throws IOException {
        Part last = problem.parts().get(problem.parts().size() - 1);
        List<String> names = new ArrayList<>();
        for (Part part : problem.parts()) {
            if ((part.inputs() instanceof Generator.Described || part.equals(last))
                    && allows(part.description(), input)) {
                names.add(part.name());
            }
        }
        return names.isEmpty() ? List.of(last.name()) : names;
    }

    static boolean allows(@Nullable Description description, Bytes input) throws IOException {
        try (InputStream text = input.open()) {
            return description == null || description.objectionTo(text).isEmpty();
        }
    }
}
