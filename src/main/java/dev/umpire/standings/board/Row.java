package dev.umpire.standings.board;

import dev.umpire.course.Seat;
import dev.umpire.scoring.Merit;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Tally;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One student in one table. It never changes, but remembers its JSON. */
public final class Row {
    private final Person person;
    private final Sheet sheet;
    private final Tally tally;
    private final Merit merit;
    private final Set<Slot> firsts;
    private final long fingerprint;

    /** Here as well, so that a page need not fetch each person from memory. */
    private final boolean hasAlias;

    /** Under the public name. Null until a page has needed it. */
    volatile RowJson.@Nullable Rendered json;

    /** Under the username, for staff and the student, where that is another. Null until a page has needed it. */
    volatile RowJson.@Nullable Rendered privateJson;

    private Row(Person person, Sheet sheet, Tally tally, Merit merit, Set<Slot> firsts, long fingerprint) {
        this.person = person;
        this.sheet = sheet;
        this.tally = tally;
        this.merit = merit;
        this.firsts = firsts;
        this.fingerprint = fingerprint;
        this.hasAlias = person.alias() != null;
    }

    /** Empty for somebody whom these rules do not list. */
    static Optional<Row> of(Person person, List<Result> results, Rules rules) {
        Sheet sheet = rules.counted(person.sheet(results));
        if (person.seat() != Seat.STUDENT || sheet.isBlank()) {
            return Optional.empty();
        }
        Tally tally = rules.tally(sheet);
        return Optional.of(new Row(
                person,
                sheet,
                tally,
                rules.ranking().merit(tally),
                Set.of(),
                Fingerprint.of(person, sheet, tally, rules)));
    }

    Row withFirsts(Set<Slot> slots) {
        return slots.equals(firsts) ? this : new Row(person, sheet, tally, merit, slots, fingerprint);
    }

    static int compareRanks(Row one, Row other) {
        return one.merit.compareRank(other.merit);
    }

    /** Ties go by the public name: by the username, their order would hint at who is behind an alias. */
    static int compareWithinRank(Row one, Row other) {
        int order = one.merit.compareWithinRank(other.merit);
        if (order == 0) {
            order = one.person.publicName().compareToIgnoreCase(other.person.publicName());
        }
        return order == 0 ? Long.compare(one.id(), other.id()) : order;
    }

    public long id() {
        return person.id();
    }

    public Person person() {
        return person;
    }

    /** Only what its table may show. */
    public Sheet sheet() {
        return sheet;
    }

    public Tally tally() {
        return tally;
    }

    /** The problems that nobody solved earlier. */
    public Set<Slot> firsts() {
        return firsts;
    }

    public boolean hasAlias() {
        return hasAlias;
    }

    /** Differs whenever what is shown of the student does, apart from their rank and {@link #firsts}. */
    public long fingerprint() {
        return fingerprint;
    }

    public Standing standing(int rank, String name, Scope scope) {
        List<Standing.Cell> cells =
                tally.cells().stream().map(cell -> cell(cell, scope)).toList();
        BigDecimal adjustment = tally.adjustment().signum() == 0 ? null : tally.adjustment();
        return new Standing(rank, name, tally.score(), tally.solved(), tally.penalty(), adjustment, cells);
    }

    private Standing.Cell cell(Tally.Cell cell, Scope scope) {
        Round round = cell.round();
        Instant solvedAt = cell.solvedAt();
        return new Standing.Cell(
                scope.kind() == Scope.Kind.COURSE ? round.slug() : null,
                cell.task().slug(),
                cell.score(),
                solvedAt != null,
                cell.submissions(),
                cell.pending() == 0 ? null : cell.pending(),
                solvedAt != null && round.scoring() == Scoring.ICPC ? Long.valueOf(cell.solvedMinute()) : null,
                firsts.contains(cell.task().slot()) ? true : null);
    }
}
