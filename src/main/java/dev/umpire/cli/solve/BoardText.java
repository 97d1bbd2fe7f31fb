package dev.umpire.cli.solve;

import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.StandardStream;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.cli.terminal.TextTable;
import dev.umpire.scoring.Scoring;
import dev.umpire.standings.board.Standing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a leaderboard. A contest's has a column for each problem. */
final class BoardText {
    private final boolean icpc;
    private final List<String> problems;
    private final @Nullable Standing you;

    private BoardText(@Nullable ContestSummary contest, @Nullable Standing you) {
        this.icpc = contest != null && contest.scoring() == Scoring.ICPC;
        this.problems = contest == null ? List.of() : contest.problems();
        this.you = you;
    }

    static void print(Leaderboard.Excerpt board, @Nullable ContestSummary contest) {
        if (contest != null) {
            System.out.println(
                    StandardStream.OUT.paint(StandardStream.Style.STRONG, Terminal.oneLine(contest.title())));
            if (contest.frozen()) {
                System.out.println(StandardStream.OUT.paint(
                        StandardStream.Style.UNSURE,
                        "Frozen since " + contest.freezeAt()
                                + (board.frozen()
                                        ? ". What was sent later is pending."
                                        : " for students. You see the live board.")));
            }
        }
        if (board.items().isEmpty()) {
            Terminal.say("Nobody is on this leaderboard yet.");
        } else {
            new BoardText(contest, board.you()).printTable(board);
        }
    }

    private void printTable(Leaderboard.Excerpt board) {
        List<Standing> shown = new ArrayList<>(board.items());
        int gap = -1;
        if (you != null && shown.stream().noneMatch(this::isYours)) {
            boolean above = you.rank() < shown.get(shown.size() - 1).rank();
            gap = above ? 1 : shown.size();
            shown.add(above ? 0 : shown.size(), you);
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(heading());
        for (Standing row : shown) {
            rows.add(cells(row));
        }
        List<String> lines = TextTable.lines(rows);
        System.out.println(lines.get(0));
        for (int i = 0; i < shown.size(); i++) {
            if (i == gap) {
                System.out.println("...");
            }
            String line = lines.get(i + 1);
            System.out.println(
                    isYours(shown.get(i)) ? StandardStream.OUT.paint(StandardStream.Style.STRONG, line) : line);
        }
        if (board.more()) {
            Terminal.note("There are more rows. Ask for them with --limit.");
        }
    }

    private boolean isYours(Standing row) {
        return you != null && you.username().equals(row.username());
    }

    private List<String> heading() {
        List<String> cells = new ArrayList<>(List.of("rank", "student"));
        cells.addAll(icpc ? List.of("solved", "penalty") : List.of("score", "solved"));
        cells.addAll(problems);
        // The marker for one's own row goes last, where no alias can imitate it.
        cells.add("");
        return cells;
    }

    private List<String> cells(Standing row) {
        List<String> cells = new ArrayList<>(List.of(Integer.toString(row.rank()), row.username()));
        String solved = Integer.toString(row.solved());
        cells.addAll(
                icpc ? List.of(solved, Long.toString(row.penalty())) : List.of(Amounts.number(row.score()), solved));
        for (String problem : problems) {
            cells.add(row.problems().stream()
                    .filter(cell -> cell.problem().equals(problem))
                    .findFirst()
                    .map(this::cell)
                    .orElse("-"));
        }
        cells.add(isYours(row) ? "<- you" : "");
        return cells;
    }

    private String cell(Standing.Cell cell) {
        String result = Amounts.number(cell.score());
        if (icpc) {
            result = cell.solved() ? cell.minute() + " min" : Amounts.count(cell.submissions(), "try", "tries");
        }
        return cell.pending() == null ? result : result + " (" + cell.pending() + " pending)";
    }
}
