package dev.umpire.judge.source;

import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.problemformat.testdata.TestItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The test groups for a package that has generators and no secret case: its samples, and a group for each part. */
public final class PartGroups {
    public static final int CASES_FOR_EACH_PART = 5;

    private PartGroups() {}

    /** The samples are run, but do not count. A part earns the least share that one of its cases does. */
    public static TestGroup of(ProblemPackage problem, Map<String, List<TestCase>> casesByPart) {
        List<TestItem> groups = new ArrayList<>();
        for (Part part : problem.generatedParts()) {
            groups.add(new TestGroup(
                    TestData.SECRET + "/" + part.name(),
                    List.copyOf(casesByPart.getOrDefault(part.name(), List.of())),
                    grading(Grading.Aggregation.MIN, 1.0)));
        }
        List<TestItem> all = new ArrayList<>(
                problem.data().root().group(TestData.SAMPLE).stream().toList());
        all.add(new TestGroup(TestData.SECRET, groups, grading(Grading.Aggregation.SUM, null)));
        return new TestGroup("", all, grading(Grading.Aggregation.SUM, null));
    }

    private static Grading grading(Grading.Aggregation aggregation, @Nullable Double full) {
        boolean stops = aggregation == Grading.Aggregation.MIN;
        return new Grading(
                aggregation, Grading.VerdictRule.FIRST_ERROR, stops, false, true, 0, full, List.of(), true, null);
    }
}
