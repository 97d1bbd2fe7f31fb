package dev.umpire.web.board;

import dev.umpire.contest.Audience;
import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Round;
import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Row;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer's page shows of a board.
 *
 * @param own the viewer's row, where it is not among the others; else null
 * @param missing whether the student who was looked for is not listed
 * @param withheld whether the projector was asked for a board that only staff may see
 * @param frozenSince null unless students see the board frozen
 */
record VisibleRows(
        List<BoardColumn> columns,
        BoardView.Rows rows,
        Ranking.@Nullable Placed<Row> own,
        boolean missing,
        boolean withheld,
        @Nullable Instant frozenSince) {
    static VisibleRows of(BoardView view, BoardQuery query, Instant now) {
        boolean missing = !query.around().isEmpty() && !view.lists(query.around(), query.section());
        BoardView.Rows rows = view.page(missing ? query.fromTheTop() : query);
        Ranking.Placed<Row> own = view.ownRow(query.section())
                .filter(mine -> rows.placed().stream()
                        .noneMatch(placed -> placed.row().id() == mine.row().id()))
                .orElse(null);
        Instant frozenSince = view.setup().shown().rounds().stream()
                .map(Round::frozenFrom)
                .filter(from -> from != null && !now.isBefore(from))
                .min(Comparator.naturalOrder())
                .orElse(null);
        boolean withheld =
                view.setup().audience() == Audience.STAFF && !view.viewer().staff();
        return new VisibleRows(BoardColumn.of(view, now), rows, own, missing, withheld, frozenSince);
    }

    /** Lists the rows and the viewer's own, in the order of the board. */
    List<Ranking.Placed<Row>> all() {
        return Stream.concat(rows.placed().stream(), Stream.ofNullable(own))
                .sorted(Comparator.comparingInt(Ranking.Placed::position))
                .toList();
    }

    /** Returns a hash that changes when the page would. */
    String tag() {
        long tag = Objects.hash(columns, rows.next(), missing, withheld, frozenSince);
        for (Ranking.Placed<Row> placed : all()) {
            tag = 31 * (31 * (31 * tag + placed.rank()) + placed.row().fingerprint())
                    + placed.row().firsts().hashCode();
        }
        return Long.toHexString(tag);
    }
}
