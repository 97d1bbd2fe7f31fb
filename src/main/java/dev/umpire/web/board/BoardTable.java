package dev.umpire.web.board;

import dev.umpire.problem.Outline;
import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Scoring;
import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Row;
import dev.umpire.standings.board.Standing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board, ready for its template.
 *
 * @param next the cursor of the following page; null on the last
 * @param frozenSince null unless students see it frozen
 * @param withheld whether the projector was asked for a board that only staff may see
 * @param ownName what others call the viewer here; null unless that is listed and differs from their username
 * @param plotted whose scores over time the chart shows
 */
public record BoardTable(
        String tag,
        boolean icpc,
        boolean forStaff,
        boolean withheld,
        @Nullable String ownName,
        List<BoardColumn> columns,
        List<Line> lines,
        @Nullable String next,
        boolean missing,
        @Nullable Instant frozenSince,
        List<BoardView.History> plotted) {
    /**
     * One student.
     *
     * @param own whether it is the viewer
     * @param sought whether the viewer looked for them
     */
    public record Line(Standing standing, List<BoardCell> marks, boolean own, boolean sought) {}

    private static final int MOST_PLOTTED = 6;

    /** Builds the table. The overall board takes its columns' titles from {@code practised}. */
    static BoardTable of(BoardView view, BoardQuery query, Instant now, List<Outline> practised) {
        VisibleRows selection = VisibleRows.of(view, query, now);
        Scoring ranking = view.rules().ranking();
        List<Line> lines = new ArrayList<>();
        List<BoardView.History> plotted = new ArrayList<>();
        for (Ranking.Placed<Row> placed : selection.all()) {
            Row row = placed.row();
            Standing standing = view.standing(placed);
            boolean sought = Stream.of(standing.username(), row.person().publicName())
                    .anyMatch(query.around()::equalsIgnoreCase);
            Line line = new Line(
                    standing,
                    selection.columns().stream()
                            .map(column -> BoardCell.of(row, column, ranking))
                            .toList(),
                    row.id() == view.viewer().accountId(),
                    sought);
            if ((lines.size() < MOST_PLOTTED || line.own() || sought)
                    && standing.score().signum() != 0) {
                plotted.add(view.history(row));
            }
            lines.add(line);
        }
        return new BoardTable(
                selection.tag(),
                ranking == Scoring.ICPC,
                view.viewer().staff(),
                selection.withheld(),
                view.ownRow("").map(own -> own.row().person().alias()).orElse(null),
                selection.columns().stream()
                        .map(column -> column.titled(practised))
                        .toList(),
                lines,
                selection.rows().next(),
                selection.missing(),
                selection.frozenSince(),
                plotted);
    }
}
