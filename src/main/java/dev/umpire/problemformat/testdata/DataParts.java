package dev.umpire.problemformat.testdata;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The parts of a package that has no {@code umpire.yaml}, which follow from its test data. */
public final class DataParts {
    private static final double DEFAULT_POINTS = 100;

    private DataParts() {}

    public static List<Part> of(TestData data, ProblemType type, Findings findings) {
        Optional<TestGroup> secret = data.root().group(TestData.SECRET);
        if (secret.isEmpty()) {
            findings.error(
                    "data/secret",
                    "There is nothing to judge on. Add test cases here, or an umpire.yaml with generated parts.");
            return List.of();
        }
        if (type.submitAnswer()) {
            return fixed(secret.get(), type, findings);
        }
        TestGroup all = secret.get();
        boolean byGroup = type.scoring()
                && all.grading().aggregation() == Grading.Aggregation.SUM
                && all.groups().size() == all.items().size()
                && all.groups().stream()
                        .allMatch(group -> group.fullScore() != null
                                && Part.NAME.matcher(nameOf(group)).matches())
                && (type.dialect() == Dialect.FIRST_RELEASE || isSumOfItsGroups(all));
        if (byGroup) {
            return all.groups().stream()
                    .map(group -> secretPart(nameOf(group), group, requireNonNull(group.fullScore())))
                    .toList();
        }
        Double full = type.scoring() ? all.fullScore() : null;
        return List.of(secretPart("main", all, requireNonNullElse(full, DEFAULT_POINTS)));
    }

    /** False if the group's bound caps the sum, or if a rejection scores below 0, which a part cannot. */
    private static boolean isSumOfItsGroups(TestGroup secret) {
        return requireNonNull(secret.bestOfItems()) <= requireNonNull(secret.fullScore()) * (1 + GroupBounds.TOLERANCE)
                && secret.allGroups().allMatch(group -> group.grading().rejectScore() >= 0);
    }

    private static Part secretPart(String name, TestGroup group, double points) {
        return new Part(
                name,
                points(points),
                new Part.Secret(group.name()),
                null,
                null,
                Part.DEFAULT_TRIES,
                CaseArguments.NONE);
    }

    /** Points are rounded as a running total, so that three cases of a third each still add up to the whole. */
    private static List<Part> fixed(TestGroup secret, ProblemType type, Findings findings) {
        List<Part> parts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        long count = secret.cases().count();
        double total = 0;
        for (TestGroup group : secret.allGroups().toList()) {
            if (type.scoring()
                    && group.items().size() > 1
                    && group.grading().aggregation() != Grading.Aggregation.SUM) {
                findings.warning(
                        "data/" + group.name(),
                        "Each case is a part of its own, and earns its share of this group's score by itself.");
            }
            if (!group.grading().requirePass().isEmpty()) {
                findings.warning(
                        "data/" + group.name(),
                        "Each case is a part of its own, so 'require_pass' holds none of them back.");
            }
            for (TestItem item : group.items()) {
                if (item instanceof TestCase testCase) {
                    double share = type.scoring() ? share(testCase, group, findings) : DEFAULT_POINTS / count;
                    String name = nameOf(testCase);
                    if (!Part.NAME.matcher(name).matches() || !names.add(name)) {
                        findings.error(
                                testCase.path(".in"),
                                "As a part's name, " + name + " is too long or taken. Rename the case.");
                    }
                    BigDecimal points = points(total + share).subtract(points(total));
                    total += share;
                    parts.add(new Part(
                            name,
                            points,
                            new Part.Fixed(testCase),
                            null,
                            null,
                            Part.DEFAULT_TRIES,
                            testCase.arguments()));
                }
            }
        }
        return List.copyOf(parts);
    }

    private static double share(TestCase testCase, TestGroup group, Findings findings) {
        Double full = testCase.fullScore();
        if (full == null) {
            findings.error(
                    "data/" + group.name(), "A part needs a fixed number of points. Give this group a 'max_score'.");
            return 0;
        }
        return group.grading().aggregation() == Grading.Aggregation.MIN
                ? full / group.items().size()
                : full;
    }

    private static String nameOf(TestItem item) {
        return item.name().substring(TestData.SECRET.length() + 1).replace('/', '-');
    }

    private static BigDecimal points(double score) {
        return BigDecimal.valueOf(score)
                .max(BigDecimal.ZERO)
                .min(Part.MOST_POINTS)
                .setScale(2, RoundingMode.HALF_EVEN);
    }
}
