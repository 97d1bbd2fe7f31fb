package dev.umpire.description.prose;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The small pieces that the Input section is made of. */
final class Markdown {
    private Markdown() {}

    static String formula(String tex) {
        return "$" + tex + "$";
    }

    /** Shows printable ASCII as it is. */
    static String code(String text) {
        String fence = "`";
        while (text.contains(fence)) {
            fence += "`";
        }
        String padding = fence.length() > 1 ? " " : "";
        return fence + padding + text + padding + fence;
    }

    /** Joins items as in "a, b and c". */
    static String listed(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
