package dev.umpire.cli.author;

import dev.umpire.cli.terminal.Terminal;
import dev.umpire.cli.terminal.TextTable;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Numbers;
import dev.umpire.verify.SolutionTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a check's report, the same wherever the check ran. */
final class ReportText {
    private ReportText() {}

    /** Prints the table first and the errors last, where they are easiest to see. */
    static void print(List<Finding> findings, SolutionTable table) {
        if (!table.rows().isEmpty()) {
            printTable(table);
        }
        print(findings);
    }

    static void print(List<Finding> findings) {
        findings.stream()
                .sorted(Comparator.comparing(Finding::level).reversed())
                .forEach(finding -> System.out.println(
                        Terminal.safe(finding.level().label() + ": " + finding).replace("\n", "\n    ")));
    }

    /** Such as "Passed, with 2 warnings." Errors and warnings are not mentioned where there are none. */
    static String summary(List<Finding> findings) {
        String counts = Stream.of(Finding.Level.ERROR, Finding.Level.WARNING)
                .filter(level -> count(findings, level) > 0)
                .map(level -> count(findings, level) + " " + level.label() + (count(findings, level) > 1 ? "s" : ""))
                .collect(Collectors.joining(" and "));
        return (count(findings, Finding.Level.ERROR) > 0 ? "Failed" : "Passed")
                + (counts.isEmpty() ? "." : ", with " + counts + ".");
    }

    private static long count(List<Finding> findings, Finding.Level level) {
        return findings.stream().filter(finding -> finding.level() == level).count();
    }

    private static void printTable(SolutionTable table) {
        boolean scored = table.rows().stream().anyMatch(row -> row.score() != null);
        List<List<String>> rows = new ArrayList<>();
        rows.add(line("solution", table.columns().stream(), scored ? "score" : ""));
        for (SolutionTable.Row row : table.rows()) {
            Double score = row.score();
            rows.add(line(
                    row.solution().replaceFirst("^submissions/", ""),
                    row.cells().stream().map(ReportText::cell),
                    score == null ? "" : Numbers.plain(score)));
        }
        TextTable.print(rows);
    }

    private static List<String> line(String first, Stream<String> middle, String last) {
        return Stream.concat(Stream.concat(Stream.of(first), middle), Stream.of(last))
                .toList();
    }

    private static String cell(SolutionTable.Cell cell) {
        return cell.verdict() == null ? "-" : String.format(Locale.ROOT, "%-3s %.2f s", cell.verdict(), cell.seconds());
    }
}
