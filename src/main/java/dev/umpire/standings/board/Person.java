package dev.umpire.standings.board;

import dev.umpire.account.Role;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.time.Terms;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a board knows of a participant besides their results.
 *
 * @param publicId their id in the Contest API, where the real id would identify them
 * @param alias the alias or pseudonym that others see on this board; null if others see the username
 * @param sections their sections, as the roster spells them
 * @param ownProblems the ids of the problems that they own, on which they earn nothing
 */
public record Person(
        long id,
        String publicId,
        String username,
        @Nullable String alias,
        StoredSeat stored,
        Role role,
        List<String> sections,
        Terms terms,
        List<Sheet.Adjustment> adjustments,
        Set<Long> ownProblems) {
    /** The seat in effect for their role. */
    public Seat seat() {
        return stored.heldBy(role);
    }

    public String publicName() {
        return alias == null ? username : alias;
    }

    /** Builds this participant's sheet from results by participant id. The lists need not be sorted. */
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
                terms,
                adjustments);
    }
}
