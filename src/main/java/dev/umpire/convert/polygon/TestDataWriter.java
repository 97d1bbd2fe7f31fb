package dev.umpire.convert.polygon;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.convert.polygon.Groups.Group;
import dev.umpire.judge.Bytes;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes {@code data/}. */
final class TestDataWriter {
    private final PolygonExport export;
    private final PackageWriter target;
    private final TestFiles files;
    private final List<TestEntry> tests;
    private final List<Group> groups;
    private long largestAnswer;

    TestDataWriter(PolygonExport export, PackageWriter target, TestFiles files) throws CannotConvert {
        this.export = export;
        this.target = target;
        this.files = files;
        this.tests = TestEntry.of(export.testset());
        this.groups = Groups.of(export.testset(), tests);
    }

    private BigDecimal points() {
        return groups.stream().map(Group::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    boolean hasPoints() {
        return points().signum() > 0;
    }

    /** In bytes, once the tests are written. */
    long largestAnswer() {
        return largestAnswer;
    }

    /** {@code examples} are the inputs that the statement shows. With {@code partial}, a test may earn some of its points. */
    void write(List<String> examples, boolean partial) throws IOException, InterruptedException, CannotConvert {
        List<TestEntry> samples = tests.stream().filter(TestEntry::isSample).toList();
        for (int i = 0; i < samples.size(); i++) {
            String stem = writeCase("data/sample", samples.get(i));
            if (examples.size() == samples.size()) {
                show(examples.get(i), stem + ".in");
                show(examples.get(i) + ".a", stem + ".ans");
            }
        }
        if (hasPoints()) {
            target.yaml("data/secret/test_group.yaml", Map.of("max_score", PackageWriter.number(points())));
            for (Group group : groups) {
                if (!isOnlyShown(group)) {
                    writeGroup(group, partial);
                }
            }
        } else {
            for (TestEntry test : tests) {
                if (!test.isSample() || samples.size() == tests.size()) {
                    writeCase("data/secret", test);
                }
            }
        }
        writeInvalidInputs();
    }

    private static boolean isOnlyShown(Group group) {
        return group.points().signum() == 0 && group.tests().stream().allMatch(TestEntry::isSample);
    }

    private void writeGroup(Group group, boolean partial) throws IOException, InterruptedException, CannotConvert {
        String folder = "data/secret/" + group.folder();
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("max_score", PackageWriter.number(group.points()));
        keys.put("score_aggregation", !group.isWhole() ? "sum" : partial ? "min" : "pass-fail");
        List<String> required = groups.stream()
                .filter(other -> group.needs().contains(other.origin()))
                .map(other -> isOnlyShown(other) ? "sample" : "secret/" + other.folder())
                .distinct()
                .toList();
        if (!required.isEmpty()) {
            keys.put("require_pass", required);
        }
        target.yaml(folder + "/test_group.yaml", keys);
        for (TestEntry test : group.tests()) {
            writeCase(folder, test);
        }
    }

    /** Returns the path of its files, without their endings. */
    private String writeCase(String folder, TestEntry test) throws IOException, InterruptedException, CannotConvert {
        String stem = folder + "/" + test.name();
        Path input = target.write(stem + ".in", Bytes.of(files.input(test)).decoded());
        Path answer =
                target.write(stem + ".ans", Bytes.of(files.answer(test, input)).decoded());
        largestAnswer = Math.max(largestAnswer, Files.size(answer));
        if (!test.group().isEmpty()) {
            target.yaml(
                    stem + ".yaml",
                    Map.of("input_validator_args", List.of("--testset", "tests", "--group", test.group())));
        }
        return stem;
    }

    /** An interactive problem's files are the interactor's, and are never what the statement shows. */
    private void show(String example, String path) throws IOException, CannotConvert {
        Bytes shown = Bytes.of(export.file(example)).decoded();
        if (export.problem().first("assets/interactor").isPresent()
                || !shown.hasSameContents(Bytes.of(target.root().resolve(path)))) {
            target.write(path + ".statement", shown);
        }
    }

    private void writeInvalidInputs() throws IOException, CannotConvert {
        int count = 0;
        for (Xml testset : export.problem().all("assets/validators/validator/testset")) {
            for (TestEntry test : TestEntry.of(testset)) {
                if (test.element().attribute("verdict").equals("invalid")
                        && test.group().isEmpty()
                        && export.files().isFile(test.input())) {
                    target.copy(export.file(test.input()), "data/invalid_input/" + ++count + ".in");
                }
            }
        }
    }
}
