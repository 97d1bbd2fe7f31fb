package dev.umpire.problemformat.testdata;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Test cases and further groups, in the order in which they are judged. */
public record TestGroup(String name, List<TestItem> items, Grading grading) implements TestItem {
    @Override
    public Stream<TestCase> cases() {
        return items.stream().flatMap(TestItem::cases);
    }

    List<TestGroup> groups() {
        return items.stream()
                .filter(TestGroup.class::isInstance)
                .map(TestGroup.class::cast)
                .toList();
    }

    /** This group and all within it. */
    public Stream<TestGroup> allGroups() {
        return Stream.concat(Stream.of(this), groups().stream().flatMap(TestGroup::allGroups));
    }

    public Optional<TestGroup> group(String path) {
        return allGroups().filter(group -> group.name().equals(path)).findFirst();
    }

    @Override
    public @Nullable Double fullScore() {
        return grading.maxScore() != null ? grading.maxScore() : bestOfItems();
    }

    /** The best total of the items, ignoring the group's own bound. Null if an item is unbounded. */
    @Nullable
    Double bestOfItems() {
        List<Double> scores = new ArrayList<>();
        for (TestItem item : items.stream().filter(grading::counts).toList()) {
            Double score = item.fullScore();
            if (score == null) {
                return null;
            }
            scores.add(score);
        }
        return grading.aggregation().of(scores);
    }
}
