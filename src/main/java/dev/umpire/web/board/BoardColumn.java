package dev.umpire.web.board;

import dev.umpire.scoring.Round;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.standings.BoardView;
import dev.umpire.standings.Scope;
import dev.umpire.web.Href;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of a board: a problem, or on a course's board a contest.
 *
 * @param slots the problems whose results it shows
 */
public record BoardColumn(String label, String path, List<Slot> slots) {
    /** A contest that has not started gives away nothing, except to its staff. */
    static List<BoardColumn> of(BoardView view, Instant now) {
        List<BoardColumn> columns = new ArrayList<>();
        for (Round round : view.rules().rounds()) {
            if (now.isBefore(round.period().start()) && !view.viewer().staff()) {
                continue;
            }
            if (view.setup().scope().kind() == Scope.Kind.COURSE) {
                columns.add(new BoardColumn(
                        round.slug(),
                        "/contests/" + round.slug(),
                        round.tasks().stream().map(Task::slot).toList()));
            } else {
                round.tasks().stream()
                        .filter(Task::shown)
                        .forEach(task -> columns.add(new BoardColumn(
                                task.slug(),
                                new Href("/problems/" + task.slug())
                                        .with("contest", round.slug())
                                        .text(),
                                List.of(task.slot()))));
            }
        }
        return columns;
    }
}
