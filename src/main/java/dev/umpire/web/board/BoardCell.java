package dev.umpire.web.board;

import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Tally;
import dev.umpire.standings.board.Row;
import dev.umpire.web.display.Wording;
import java.math.BigDecimal;
import java.util.List;

/**
 * What a board shows of one student in one column.
 *
 * @param tone the CSS class that colours it. All fields are empty if the student has sent nothing.
 * @param spoken what the symbol says, for a screen reader
 */
public record BoardCell(String tone, String symbol, String spoken, String value, String note) {
    private static final BoardCell NONE = new BoardCell("", "", "", "", "");

    static BoardCell of(Row row, BoardColumn column, Scoring ranking) {
        List<Tally.Cell> cells = row.tally().cells().stream()
                .filter(cell -> column.slots().contains(cell.task().slot()))
                .toList();
        if (cells.isEmpty()) {
            return NONE;
        }
        BigDecimal score = cells.stream().map(Tally.Cell::score).reduce(BigDecimal.ZERO, BigDecimal::add);
        int judged = cells.stream().mapToInt(Tally.Cell::submissions).sum();
        int pending = cells.stream().mapToInt(Tally.Cell::pending).sum();
        String note = pending > 0 ? pending + " pending" : Wording.of(judged, "try", "tries");
        String points = ranking == Scoring.ICPC ? "" : Wording.plain(score);
        if (cells.stream().filter(cell -> cell.solvedAt() != null).count()
                == column.slots().size()) {
            Tally.Cell cell = cells.get(0);
            String value = ranking == Scoring.ICPC ? cell.solvedMinute() + " min" : points;
            return row.firsts().containsAll(column.slots())
                    ? new BoardCell("first", "★", "solved first", value, note)
                    : new BoardCell("good", "✓", "solved", value, note);
        }
        if (pending > 0) {
            return new BoardCell("info", "?", "not yet known", points, note);
        }
        return score.signum() > 0
                ? new BoardCell("warn", "◐", "partly solved", points, note)
                : new BoardCell("bad", "✗", "not solved", points, note);
    }
}
