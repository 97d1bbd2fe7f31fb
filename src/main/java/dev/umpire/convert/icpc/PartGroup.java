package dev.umpire.convert.icpc;

import dev.umpire.convert.CannotConvert;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.Grading.Aggregation;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A part as a test group.
 *
 * @param isOwn whether the cases are the part's own, rather than all the secret ones
 * @param aggregation {@code PASS_FAIL}, {@code MIN} or {@code SUM}
 */
record PartGroup(Part part, TestGroup source, boolean isOwn, Aggregation aggregation, List<TestCase> cases) {
    /** {@code scores} says whether the validator may give any. */
    static PartGroup of(ProblemPackage problem, Part part, JudgedCases judged, boolean scores) throws CannotConvert {
        TestGroup root = judged.root();
        Optional<TestGroup> own = root.group(
                part.inputs() instanceof Part.Secret secret ? secret.group() : TestData.SECRET + "/" + part.name());
        TestGroup group = own.or(() -> root.group(TestData.SECRET)).orElseThrow();
        Aggregation given = own.isPresent() ? group.grading().aggregation() : Aggregation.MIN;
        boolean isFlat = own.isEmpty() || group.items().stream().allMatch(TestCase.class::isInstance);
        if (!problem.type().scoring() || given == Aggregation.PASS_FAIL || (given == Aggregation.MIN && isFlat)) {
            boolean isShared = scores && given == Aggregation.MIN;
            List<TestCase> cases = Stream.concat(
                            group.cases(), judged.further().getOrDefault(part.name(), List.of()).stream())
                    .toList();
            return new PartGroup(
                    part, group, own.isPresent(), isShared ? Aggregation.MIN : Aggregation.PASS_FAIL, cases);
        } else if (given == Aggregation.SUM && isFlat && problem.format() == Format.CURRENT) {
            // Further cases would change what each is worth.
            return new PartGroup(
                    part, group, true, Aggregation.SUM, group.cases().toList());
        }
        throw new CannotConvert(
                "The scoring of data/" + group.name() + " is more than one group can say, so an export would change it."
                        + " Give each part a group of cases that is pass-fail, min or sum.");
    }
}
