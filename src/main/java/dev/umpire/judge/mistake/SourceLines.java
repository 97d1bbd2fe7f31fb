package dev.umpire.judge.mistake;

import dev.umpire.judge.Bytes;
import dev.umpire.run.fault.FaultReport;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The lines of a student's program that a hint may name.
 *
 * @param byPath the first lines of each source
 */
record SourceLines(Map<String, List<String>> byPath) {
    /** A program chooses where it crashes, so this bounds what a file and a line can tell of a secret case. */
    private static final int MOST_LINES = 2000;

    private static final int READ_BYTES = 1 << 20;

    static SourceLines of(Map<String, Bytes> texts) throws IOException {
        Map<String, List<String>> byPath = new LinkedHashMap<>();
        int left = MOST_LINES;
        for (Map.Entry<String, Bytes> text : texts.entrySet()) {
            List<String> lines = Words.head(text.getValue().decoded(), READ_BYTES)
                    .lines()
                    .limit(left)
                    .toList();
            byPath.put(text.getKey(), lines);
            left -= lines.size();
        }
        return new SourceLines(byPath);
    }

    Stream<String> all() {
        return byPath.values().stream().flatMap(List::stream);
    }

    /** Keeps a report's place only if one of the student's own files has that line. */
    Crash place(FaultReport report) {
        return report.frameIn(
                        byPath.keySet().stream().map(FilenameUtils::getName).collect(Collectors.toSet()))
                .map(frame -> new Crash(report.fault(), byPath.size() == 1 ? "" : frame.file(), frame.line()))
                .filter(crash -> at(crash).findAny().isPresent())
                .orElseGet(() -> new Crash(report.fault(), 0));
    }

    /** The text at a crash's place. A trace gives no folders, so it may be in several files of that name. */
    Stream<String> at(Crash crash) {
        return byPath.entrySet().stream()
                .filter(file -> crash.file().isEmpty()
                        || FilenameUtils.getName(file.getKey()).equals(crash.file()))
                .map(Map.Entry::getValue)
                .filter(lines -> crash.line() > 0 && crash.line() <= lines.size())
                .map(lines -> lines.get(crash.line() - 1));
    }
}
