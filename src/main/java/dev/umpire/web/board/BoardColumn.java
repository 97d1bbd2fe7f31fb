package dev.umpire.web.board;

import dev.umpire.contest.ContestOutline;
import dev.umpire.problem.Outline;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Scope;
import dev.umpire.web.Href;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A column of a board: a problem, or on a course's board a contest.
 *
 * @param title on the overall board, which knows no titles, this is the slug until {@link #titled} is called
 * @param slots the problems whose results it shows
 */
public record BoardColumn(String slug, String title, String path, List<Slot> slots) {
    /** Lists a board's columns. A contest that has not started has none, except for its staff. */
    static List<BoardColumn> of(BoardView view, Instant now) {
        List<BoardColumn> columns = new ArrayList<>();
        for (Round round : view.rules().rounds()) {
            if (now.isBefore(round.period().start()) && !view.viewer().staff()) {
                continue;
            }
            Optional<ContestOutline> contest = view.setup().contests().stream()
                    .filter(one -> one.id() == round.contest())
                    .findFirst();
            if (view.setup().scope().kind() == Scope.Kind.COURSE) {
                columns.add(new BoardColumn(
                        round.slug(),
                        contest.orElseThrow().title(),
                        "/contests/" + round.slug(),
                        round.tasks().stream().map(Task::slot).toList()));
            } else {
                round.tasks().stream()
                        .filter(Task::shown)
                        .forEach(task -> columns.add(new BoardColumn(
                                task.slug(),
                                titleIn(
                                        contest.map(ContestOutline::problems).orElse(List.of()),
                                        task.slug(),
                                        task.slug()),
                                new Href("/problems/" + task.slug())
                                        .with("contest", round.slug())
                                        .text(),
                                List.of(task.slot()))));
            }
        }
        return columns;
    }

    /** Returns this column with its problem's title, if the problem is among these. */
    BoardColumn titled(List<Outline> problems) {
        return new BoardColumn(slug, titleIn(problems, slug, title), path, slots);
    }

    private static String titleIn(List<Outline> problems, String slug, String otherwise) {
        return problems.stream()
                .filter(problem -> problem.slug().equals(slug))
                .map(Outline::title)
                .findFirst()
                .orElse(otherwise);
    }
}
