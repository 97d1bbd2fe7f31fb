package dev.umpire.web;

import dev.umpire.problem.PartOutline;
import dev.umpire.standings.Standing;
import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How values read on a page; templates call these as if they were the values' own methods. */
@TemplateExtension
final class Wording {
    private Wording() {}

    static String plain(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }

    static String timeToAnswer(PartOutline part) {
        Duration window = part.window();
        return window == null
                ? "no limit"
                : window.toString()
                        .substring(2)
                        .replace("H", " h ")
                        .replace("M", " min ")
                        .replace("S", " s")
                        .strip();
    }

    /** Null when the student has not submitted to the problem. */
    static Standing.@Nullable Cell cell(Standing row, String problem) {
        return row.problems().stream()
                .filter(cell -> cell.problem().equals(problem))
                .findFirst()
                .orElse(null);
    }

    static boolean isNamed(Standing row, String username) {
        return row.username().equalsIgnoreCase(username);
    }
}
