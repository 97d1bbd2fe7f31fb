package dev.umpire.standings.board;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Page;
import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Slot;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A board as one viewer may see it. Every read of a board goes through this class. */
public final class BoardView {
    /**
     * Rows of a table, with the hash of its state when they were read.
     *
     * @param next the cursor of the following page; null when there is none
     */
    public record Rows(
            List<Ranking.Placed<Row>> placed, @Nullable String next, String state) {}

    /** One student's scores over time. */
    public record History(String username, List<Rules.Moment> scores) {}

    private static final int MOST_NAMED_SECTIONS = 30;

    private final Board board;
    private final Setup setup;
    private final RankTable table;
    private final Viewer viewer;

    BoardView(Board board, Setup setup, RankTable table, Viewer viewer) {
        this.board = board;
        this.setup = setup;
        this.table = table;
        this.viewer = viewer;
    }

    public Setup setup() {
        return setup;
    }

    public Rules rules() {
        return table.rules();
    }

    public Viewer viewer() {
        return viewer;
    }

    /** Returns the view for a projector, whoever asks: that of somebody who is neither staff nor on the board. */
    public BoardView forAudience() {
        return board.audienceView();
    }

    /** Returns the viewer's own row in a section, or nothing if they are not listed in it. */
    public Optional<Ranking.Placed<Row>> ownRow(String section) {
        synchronized (table) {
            Ranking<Row> ranking = table.rankingOf(section);
            return table.row(viewer.accountId())
                    .map(ranking::positionOf)
                    .filter(position -> position >= 0)
                    .map(position -> ranking.slice(position, 1).get(0));
        }
    }

    public Standing standing(Ranking.Placed<Row> placed) {
        return placed.row().standing(placed.rank(), viewer.nameOf(placed.row().person()), setup.scope());
    }

    public History history(Row row) {
        return new History(viewer.nameOf(row.person()), table.rules().history(row.sheet()));
    }

    public String state() {
        synchronized (table) {
            return table.log().state();
        }
    }

    /** Reads a page. Refuses with 404 if the section is unknown, or the student to centre on is not listed. */
    public Rows page(BoardQuery query) {
        Rows page;
        synchronized (table) {
            Ranking<Row> ranking = table.rankingOf(query.section());
            int size = query.size();
            int from = query.from() >= 0 || query.around().isEmpty()
                    ? (int) Math.min(Math.max(query.from(), 0), ranking.size())
                    : Math.max(0, Math.min(positionOf(query.around(), ranking) - size / 2, ranking.size() - size));
            page = new Rows(
                    ranking.slice(from, size),
                    size < ranking.size() - from ? Integer.toString(from + size) : null,
                    table.log().state());
        }
        if (page.placed().isEmpty() && !query.section().isEmpty()) {
            requireSection(query.section());
        }
        return page;
    }

    /** Reads all rows of a section, or of the whole board if the section is empty. */
    public Rows whole(String section) {
        return page(new BoardQuery(Integer.MAX_VALUE, 0, "", section));
    }

    public Page<Standing> standings(BoardQuery query) {
        Rows page = page(query);
        return new Page<>(page.placed(), page.next()).map(this::standing);
    }

    /**
     * Returns the rows that changed since an earlier state, in order, or nothing if this node does not know that state.
     */
    public Optional<Rows> changesSince(String state, String section) {
        synchronized (table) {
            Ranking<Row> ranking = table.rankingOf(section);
            return table.log()
                    .since(state)
                    .map(participants -> new Rows(
                            participants.stream()
                                    .flatMap(participant -> table.row(participant).stream())
                                    .map(ranking::positionOf)
                                    .filter(position -> position >= 0)
                                    .sorted()
                                    .map(position -> ranking.slice(position, 1).get(0))
                                    .toList(),
                            null,
                            table.log().state()));
        }
    }

    public boolean lists(String name, String section) {
        synchronized (table) {
            return rowOf(name)
                    .filter(row -> table.rankingOf(section).positionOf(row) >= 0)
                    .isPresent();
        }
    }

    /** Returns the score history of each row on a page. */
    public Page<History> histories(BoardQuery query) {
        Rows page = page(query);
        return new Page<>(page.placed(), page.next()).map(placed -> history(placed.row()));
    }

    public boolean hasPending() {
        synchronized (table) {
            return table.hasPending();
        }
    }

    /** Returns the rows that share the first rank, or none if nobody has scored. */
    public List<Row> leaders() {
        synchronized (table) {
            Ranking<Row> ranking = table.rankingOf("");
            return ranking.slice(0, 1).stream()
                            .anyMatch(top -> top.row().tally().score().signum() > 0)
                    ? ranking.leaders()
                    : List.of();
        }
    }

    public Set<Long> firstSolversOf(Slot slot) {
        synchronized (table) {
            return table.firstSolversOf(slot);
        }
    }

    /** Returns a listed participant's id in the Contest API. */
    public String publicIdOf(long participantId) {
        return board.publicIdOf(participantId);
    }

    /** Lists the sections that have a row on the board. */
    public List<String> sections() {
        synchronized (table) {
            return table.sectionNames();
        }
    }

    /** Returns when a round closes for the last of its students, counting extensions. */
    public Instant lastClose(Round round) {
        Instant usual = round.period().closesAt();
        return board.students()
                .map(person -> round.schedule().window(person.terms()).closesAt())
                .reduce(usual, (one, other) -> one.isAfter(other) ? one : other);
    }

    private Optional<Row> rowOf(String name) {
        return board.named(name, viewer).flatMap(person -> table.row(person.id()));
    }

    private int positionOf(String name, Ranking<Row> ranking) {
        return rowOf(name)
                .map(ranking::positionOf)
                .filter(position -> position >= 0)
                .orElseThrow(() -> Refusal.notFound(Refusal.quote(name)
                        + " is not on the leaderboard, which lists the students who have submitted."));
    }

    private void requireSection(String section) {
        Set<String> known = board.students()
                .flatMap(person -> person.sections().stream())
                .collect(Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
        if (!known.contains(section)) {
            throw Refusal.notFound("There is no section " + Refusal.quote(section) + " here. "
                    + (known.isEmpty()
                            ? "Leave the parameter out."
                            : known.stream()
                                    .limit(MOST_NAMED_SECTIONS)
                                    .collect(Collectors.joining(", ", "Some that there are: ", "."))));
        }
    }
}
