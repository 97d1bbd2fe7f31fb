package dev.umpire.standings.board;

import static java.util.Objects.requireNonNull;

import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Tally;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tracks who solved each problem of a table first. Those who solved it at the same instant share the lead. */
final class FirstSolvers {
    private record Lead(Instant at, Set<Long> participants) {}

    private final Map<Slot, Lead> leads = new HashMap<>();

    /**
     * Replaces the rows {@code before} with {@code after}, and returns the other participants who may have gained or
     * lost a lead. It scans {@code all} rows only when a problem loses its first solver, as after a rejudge.
     */
    Set<Long> update(Collection<Row> before, Collection<Row> after, Collection<Row> all) {
        Set<Long> affected = new HashSet<>();
        Set<Slot> led = new HashSet<>();
        for (Row row : before) {
            for (Slot slot : row.firsts()) {
                requireNonNull(leads.get(slot)).participants().remove(row.id());
                led.add(slot);
            }
        }
        after.forEach(row -> offer(row, slot -> true, affected));
        led.removeIf(slot -> !participantsOf(slot).isEmpty());
        if (!led.isEmpty()) {
            leads.keySet().removeAll(led);
            all.forEach(row -> offer(row, led::contains, new HashSet<>()));
            led.forEach(slot -> affected.addAll(participantsOf(slot)));
        }
        return affected;
    }

    private void offer(Row row, Predicate<Slot> wanted, Set<Long> displaced) {
        for (Tally.Cell cell : row.tally().cells()) {
            Instant at = cell.solvedAt();
            Slot slot = cell.task().slot();
            if (at == null || !wanted.test(slot)) {
                continue;
            }
            Lead lead = leads.get(slot);
            if (lead == null || at.isBefore(lead.at())) {
                displaced.addAll(participantsOf(slot));
                leads.put(slot, new Lead(at, new HashSet<>(Set.of(row.id()))));
            } else if (at.equals(lead.at())) {
                lead.participants().add(row.id());
            }
        }
    }

    Set<Long> participantsOf(Slot slot) {
        Lead lead = leads.get(slot);
        return lead == null ? Set.of() : lead.participants();
    }

    Set<Slot> slotsOf(Row row) {
        return row.tally().cells().stream()
                .map(cell -> cell.task().slot())
                .filter(slot -> participantsOf(slot).contains(row.id()))
                .collect(Collectors.toUnmodifiableSet());
    }
}
