package dev.umpire.verify;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.problemformat.testdata.TestItem;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Builds the {@link SolutionTable}. */
final class SolutionTableBuilder {
    private SolutionTableBuilder() {}

    static SolutionTable of(
            CheckContext context, List<SolutionRuns> trials, SeededCases seeds, Duration limit, @Nullable Grader grader)
            throws IOException, InterruptedException {
        TestData data = context.problem().data();
        Map<String, List<TestCase>> stored = new LinkedHashMap<>();
        data.root()
                .group(TestData.SAMPLE)
                .ifPresent(group -> stored.put(group.name(), group.cases().toList()));
        context.problem().generatedParts().forEach(part -> stored.putIfAbsent(part.name(), List.of()));
        for (TestItem item :
                data.root().group(TestData.SECRET).map(TestGroup::items).orElse(List.of())) {
            String column = item instanceof TestGroup ? FilenameUtils.getName(item.name()) : TestData.SECRET;
            stored.merge(
                    column,
                    item.cases().toList(),
                    (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
        }
        Map<SolutionRuns, SolutionTable.Row> rows = new ConcurrentHashMap<>();
        context.forEach("Filling in the table", trials, trial -> {
            List<SolutionTable.Cell> cells = new ArrayList<>();
            for (Map.Entry<String, List<TestCase>> column : stored.entrySet()) {
                cells.add(cell(trial, column.getValue(), seeds.allOf(column.getKey()), limit));
            }
            Double score = grader != null && context.problem().type().scoring()
                    ? grader.earned(trial).points()
                    : null;
            rows.put(trial, new SolutionTable.Row(trial.path(), cells, score));
        });
        return new SolutionTable(
                List.copyOf(stored.keySet()), trials.stream().map(rows::get).toList());
    }

    private static SolutionTable.Cell cell(
            SolutionRuns trial, List<TestCase> stored, List<TestCase> generated, Duration limit)
            throws IOException, InterruptedException {
        for (TestCase testCase : stored) {
            if (trial.result(testCase, limit).verdict() != Verdict.AC) {
                break;
            }
        }
        List<CaseResult> results = trial.cached(Stream.concat(stored.stream(), generated.stream()))
                .map(result -> result.under(limit))
                .toList();
        return new SolutionTable.Cell(
                results.stream()
                        .map(CaseResult::verdict)
                        .reduce((first, next) -> first == Verdict.AC ? next : first)
                        .orElse(null),
                results.stream()
                                .mapToLong(result -> result.time().toMillis())
                                .max()
                                .orElse(0)
                        / 1000.0);
    }
}
