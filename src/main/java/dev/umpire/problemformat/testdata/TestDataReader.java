package dev.umpire.problemformat.testdata;

import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.yaml.ProblemYaml;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads {@code data/}. */
public final class TestDataReader {
    private static final Set<String> FOLDERS = Set.of(StringUtils.split(
            "sample secret invalid_input invalid_inputs invalid_output invalid_outputs valid_output invalid_answer"));

    /** The files that may stand beside a case's input. */
    private static final Pattern COMPANION = Pattern.compile("(.*?)\\.(ans|out|yaml|hint|desc|interaction|png|jpe?g|svg"
            + "|pdf|files|(in|ans)\\.(statement|download))");

    private final PackageFiles files;
    private final ProblemYaml problem;

    private TestDataReader(PackageFiles files, ProblemYaml problem) {
        this.files = files;
        this.problem = problem;
    }

    public static TestData read(PackageFiles files, GroupSettings root) throws IOException {
        TestDataReader reader = new TestDataReader(files, root.problem());
        for (String path : files.list("data")) {
            String name = FilenameUtils.getName(path);
            if (!FOLDERS.contains(name) && !GroupSettings.FILE_NAMES.contains(name)) {
                files.findings().warning(path, "This is ignored. Test cases belong in data/sample and data/secret.");
            }
        }
        List<TestItem> judged = new ArrayList<>();
        for (String name : List.of(TestData.SAMPLE, TestData.SECRET)) {
            reader.group(name, root).ifPresent(judged::add);
        }
        Grading grading = root.grading("", judged);
        // To DOMjudge, samples without a group file are in no group.
        if (root.problem().type().dialect() == Dialect.DOMJUDGE
                && !root.in(files, "data/sample").hasOwnFile()) {
            grading = grading.ignoringSample();
        }
        TestData data = new TestData(
                new TestGroup("", judged, grading),
                reader.cases(root, "invalid_input", "invalid_inputs"),
                reader.cases(root, "invalid_output", "invalid_outputs"),
                reader.cases(root, "valid_output"));
        data.root().allGroups().forEach(group -> reader.checkRequired(group, data.root()));
        return data;
    }

    private List<TestCase> cases(GroupSettings root, String... folders) throws IOException {
        List<TestCase> cases = new ArrayList<>();
        for (String folder : folders) {
            group(folder, root).ifPresent(group -> cases.addAll(group.cases().toList()));
        }
        return List.copyOf(cases);
    }

    /** Returns empty if the group holds no case. */
    private Optional<TestGroup> group(String name, GroupSettings parent) throws IOException {
        GroupSettings settings = parent.in(files, "data/" + name);
        List<TestItem> items = items(name, settings);
        items.sort(Comparator.comparing(TestItem::name));
        Grading grading = settings.grading(name, items);
        CaseScore score = settings.caseScore(name, grading, items.size());
        items.replaceAll(item -> item instanceof TestCase testCase ? testCase.worth(score) : item);
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(GroupBounds.settle(files, settings, new TestGroup(name, List.copyOf(items), grading)));
    }

    private List<TestItem> items(String folder, GroupSettings settings) throws IOException {
        List<TestItem> items = new ArrayList<>();
        for (String path : files.list("data/" + folder)) {
            String name = path.substring("data/".length());
            if (files.isFolder(path) && !path.endsWith(".files")) {
                if (settings.isLegacy() || GroupSettings.fileIn(files, path).isPresent()) {
                    group(name, settings).ifPresent(items::add);
                } else {
                    items.addAll(items(name, settings));
                }
            } else if (path.endsWith(".in")) {
                testCase(FilenameUtils.removeExtension(name), settings).ifPresent(items::add);
            } else if (!GroupSettings.FILE_NAMES.contains(FilenameUtils.getName(path))) {
                checkCompanion(path);
            }
        }
        return items;
    }

    private Optional<TestCase> testCase(String name, GroupSettings settings) throws IOException {
        String stem = "data/" + name;
        boolean needsAnswer = !name.startsWith("invalid_input");
        if (needsAnswer && !files.isFile(stem + ".ans")) {
            // An interactive problem's samples are often only for show.
            if (!problem.type().interactive() || !name.startsWith(TestData.SAMPLE)) {
                files.findings().error(stem + ".ans", "This file is missing. Every input needs its answer beside it.");
            }
            return Optional.empty();
        }
        return Optional.of(new TestCase(
                name,
                files.resolve(stem + ".in"),
                files.resolve(stem + ".ans"),
                files.isFolder(stem + ".files") ? files.resolve(stem + ".files") : null,
                settings.forCase(files, stem),
                CaseScore.NONE));
    }

    private void checkCompanion(String path) {
        Matcher companion = COMPANION.matcher(path);
        if (!companion.matches()) {
            files.findings().warning(path, "This is no part of a test case, and is ignored.");
        } else if (!files.isFile(companion.group(1) + ".in")
                && !(path.startsWith("data/sample/") && path.matches(".*\\.(interaction|statement|download|yaml)"))) {
            files.findings().warning(path, "This is ignored, since no .in file of the same name is beside it.");
        }
    }

    private void checkRequired(TestGroup group, TestGroup root) {
        String path = "data/" + group.name();
        for (String required : group.grading().requirePass()) {
            if (root.group(required).isEmpty()
                    || required.compareTo(group.name()) >= 0
                    || group.name().startsWith(required + "/")) {
                files.findings().error(path, "'require_pass' names " + required + ", which is no earlier test group.");
            }
        }
    }
}
