package dev.umpire.standings.board;

import dev.umpire.course.Seat;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Sheet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a board knows of an account besides its results.
 *
 * @param publicId stands for the account in the Contest API, where its own id would tell who it is
 * @param alias the alias or pseudonym that others see on this board; null where they see the username
 * @param sections as the roster spells them
 * @param ownProblems on which it earns nothing
 */
public record Person(
        long id,
        String publicId,
        String username,
        @Nullable String alias,
        Seat seat,
        List<String> sections,
        Map<Long, Period.OwnDeadline> deadlines,
        List<Sheet.Adjustment> adjustments,
        Set<Long> ownProblems) {

    public String publicName() {
        return alias == null ? username : alias;
    }

    /** Picks this participant's results from those of many, which may be in any order. */
    public Sheet sheetIn(Map<Long, List<Result>> all) {
        return sheet(Result.merge(List.of(), all.getOrDefault(id, List.of())));
    }

    public Sheet sheet(List<Result> results) {
        return new Sheet(
                ownProblems.isEmpty()
                        ? results
                        : results.stream()
                                .filter(result -> !ownProblems.contains(
                                        result.place().slot().problem()))
                                .toList(),
                deadlines,
                adjustments);
    }
}
