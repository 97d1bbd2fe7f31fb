package dev.umpire.problemformat.testdata;

import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.IOException;

/** Works out the full score of a group of secret data, and reports what would make that a wrong one. */
final class GroupBounds {
    /** A relative tolerance, for rounding errors in sums of thirds and the like. */
    static final double TOLERANCE = 1e-9;

    private final PackageFiles files;
    private final GroupSettings settings;
    private final TestGroup group;
    private final String path;

    private GroupBounds(PackageFiles files, GroupSettings settings, TestGroup group) {
        this.files = files;
        this.settings = settings;
        this.group = group;
        String folder = "data/" + group.name();
        this.path = GroupSettings.fileIn(files, folder)
                .orElse(folder + (settings.isLegacy() ? "/testdata.yaml" : "/test_group.yaml"));
    }

    /** Returns the group with its bound lowered to what can be earned in it. */
    static TestGroup settle(PackageFiles files, GroupSettings settings, TestGroup group) throws IOException {
        ProblemType type = settings.problem().type();
        if (!type.scoring()
                || type.dialect() == Dialect.FIRST_RELEASE
                || !group.name().startsWith(TestData.SECRET)) {
            return group;
        }
        GroupBounds bounds = new GroupBounds(files, settings, group);
        if (type.dialect() == Dialect.DOMJUDGE) {
            bounds.checkDomjudgeLayout();
        } else if (!settings.isLegacy()) {
            bounds.checkLayout();
        }
        TestGroup settled = bounds.lowered();
        bounds.checkBounded(settled);
        return settled;
    }

    private boolean isSecret() {
        return group.name().equals(TestData.SECRET);
    }

    private boolean hasOwnCases() {
        return group.groups().size() < group.items().size();
    }

    private boolean isPassFail(TestGroup some) {
        return some.grading().aggregation() == Grading.Aggregation.PASS_FAIL;
    }

    private void checkDomjudgeLayout() {
        if (!settings.hasOwnFile()) {
            error(
                    "This file is missing or empty, so DOMjudge gives this group no score. Give its 'accept_score' here.");
        } else if (hasOwnCases() && !group.groups().isEmpty()) {
            error("DOMjudge gives no score for test cases that stand beside groups. Move them into a group.");
        }
    }

    private void checkLayout() {
        if (hasOwnCases() && !group.groups().isEmpty()) {
            error("Test cases stand beside groups here, so their score is not defined. Put each in a folder that has a"
                    + " test_group.yaml.");
        }
        if (isPassFail(group) && !group.groups().stream().allMatch(this::isPassFail)) {
            error("This is pass-fail, so the scores of its groups would be lost. Write 'score_aggregation: sum'.");
        }
    }

    private TestGroup lowered() throws IOException {
        Double bound = group.grading().maxScore();
        Double best = group.bestOfItems();
        if (bound == null || best == null || isPassFail(group)) {
            return group;
        }
        // Where the validator alone scores a case, the items' bounds need not all be within reach at once.
        boolean exact = !settings.isLegacy() || group.cases().allMatch(testCase -> testCase.fullScore() != null);
        String figures = "A program that passes everything here scores " + Numbers.plain(best) + ", but the "
                + (settings.isLegacy() ? "'range' ends at " : "'max_score' is ") + Numbers.plain(bound) + ". ";
        double slack = Math.abs(bound) * TOLERANCE;
        if (best > bound + slack && exact) {
            error(figures + "Mend one of them.");
        }
        if (best >= bound - slack) {
            return group;
        }
        if (isSecret() && !UmpireYaml.setsParts(files)) {
            files.findings().warning(path, figures + "The problem is worth " + Numbers.plain(best) + " points.");
        }
        return new TestGroup(group.name(), group.items(), group.grading().boundedBy(best));
    }

    private void checkBounded(TestGroup settled) throws IOException {
        Double full = settled.fullScore();
        boolean needsItsOwn = settings.isLegacy() ? isSecret() : hasOwnCases() || isPassFail(group);
        if (needsItsOwn && (settings.isLegacy() ? full : group.grading().maxScore()) == null) {
            error("This group's score has no upper bound, so there is no telling what full points are. Give one here,"
                    + " such as " + (settings.isLegacy() ? "'range: 0 100'." : "'max_score: 100'."));
        } else if (isSecret()
                && full != null
                && !UmpireYaml.setsParts(files)
                && (full <= 0 || full > Part.MOST_POINTS.doubleValue())) {
            error("The full score is " + Numbers.plain(full)
                    + ", but a problem is worth more than 0 points and at most " + Part.MOST_POINTS
                    + ". Scale the scores.");
        }
    }

    private void error(String message) {
        files.findings().error(path, message);
    }
}
