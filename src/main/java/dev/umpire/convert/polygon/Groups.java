package dev.umpire.convert.polygon;

import dev.umpire.convert.CannotConvert;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Arranges Polygon's groups and points as the groups of {@code data/secret}. */
final class Groups {
    /**
     * A folder of secret cases.
     *
     * @param origin the name of Polygon's group; empty for tests that are in none
     * @param isWhole whether its points need all its tests. Otherwise each test has an equal share.
     * @param needs the origins of the groups that must be passed first
     */
    record Group(
            String folder,
            String origin,
            List<TestEntry> tests,
            BigDecimal points,
            boolean isWhole,
            List<String> needs) {
        Group in(String otherFolder) {
            return new Group(otherFolder, origin, tests, points, isWhole, needs);
        }
    }

    private static final int MOST_GROUPS = 1000;
    private static final int LONGEST_NAME = 40;

    private final Xml testset;
    private final Map<String, List<TestEntry>> members = new LinkedHashMap<>();
    private final Set<String> started = new HashSet<>();
    private final Set<String> done = new HashSet<>();
    private final List<Group> groups = new ArrayList<>();

    private Groups(Xml testset) {
        this.testset = testset;
    }

    /** Each group comes after those that it needs, also by the name of its folder, as the format demands. */
    static List<Group> of(Xml testset, List<TestEntry> tests) throws CannotConvert {
        Groups arranged = new Groups(testset);
        tests.forEach(test -> arranged.members
                .computeIfAbsent(test.group(), name -> new ArrayList<>())
                .add(test));
        if (arranged.members.size() > MOST_GROUPS) {
            throw new CannotConvert("problem.xml has more than " + MOST_GROUPS + " groups.");
        }
        for (String name : arranged.members.keySet()) {
            arranged.add(name);
        }
        List<Group> groups = arranged.groups;
        List<String> folders = groups.stream().map(Group::folder).toList();
        if (!folders.equals(folders.stream().distinct().sorted().toList())) {
            int digits = Integer.toString(groups.size()).length();
            for (int i = 0; i < groups.size(); i++) {
                groups.set(
                        i,
                        groups.get(i)
                                .in(StringUtils.leftPad(Integer.toString(i + 1), digits, '0') + "-" + folders.get(i)));
            }
        }
        return groups;
    }

    private void add(String name) throws CannotConvert {
        List<TestEntry> tests = members.get(name);
        if (tests == null || done.contains(name)) {
            return;
        } else if (!started.add(name)) {
            throw new CannotConvert("In problem.xml, the group '" + name + "' depends on itself.");
        }
        Optional<Xml> declared = testset.all("groups/group").stream()
                .filter(group -> group.attribute("name").equals(name))
                .findFirst();
        List<String> needs = declared.stream()
                .flatMap(group -> group.all("dependencies/dependency").stream())
                .map(dependency -> dependency.attribute("group"))
                .toList();
        for (String needed : needs) {
            add(needed);
        }
        Map<BigDecimal, List<TestEntry>> byPoints = new TreeMap<>();
        BigDecimal total = BigDecimal.ZERO;
        for (TestEntry test : tests) {
            BigDecimal points = TestEntry.pointsOf(test.element());
            byPoints.computeIfAbsent(points, same -> new ArrayList<>()).add(test);
            total = total.add(points);
        }
        if (total.signum() == 0 && declared.isPresent()) {
            total = TestEntry.pointsOf(declared.get());
        }
        String folder = name.isEmpty() ? "tests" : StringUtils.left(name.replaceAll("[^\\w-]|^-", "_"), LONGEST_NAME);
        boolean isWhole = declared.filter(
                        group -> group.attribute("points-policy").equals("complete-group"))
                .isPresent();
        if (isWhole || byPoints.size() == 1) {
            groups.add(new Group(folder, name, tests, total, isWhole, needs));
        } else {
            // The format shares a group's points equally, so tests of different worth need groups of their own.
            byPoints.forEach((each, same) -> groups.add(new Group(
                    folder + "-worth-" + each.stripTrailingZeros().toPlainString(),
                    name,
                    same,
                    each.multiply(BigDecimal.valueOf(same.size())),
                    false,
                    needs)));
        }
        done.add(name);
    }
}
