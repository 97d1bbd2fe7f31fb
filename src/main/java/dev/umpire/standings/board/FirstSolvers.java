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

/** Who solved each problem of a table first. Those who did so at the same instant all are. */
final class FirstSolvers {
    private record Lead(Instant at, Set<Long> accounts) {}

    private final Map<Slot, Lead> leads = new HashMap<>();

    /**
     * Takes in that the rows {@code before} have become {@code after}, and gives the other accounts that may have gained
     * or lost a lead by it. Only when a lead is given up, as by a rejudge, does it look at {@code all} rows.
     */
    Set<Long> update(Collection<Row> before, Collection<Row> after, Collection<Row> all) {
        Set<Long> affected = new HashSet<>();
        Set<Slot> led = new HashSet<>();
        for (Row row : before) {
            for (Slot slot : row.firsts()) {
                requireNonNull(leads.get(slot)).accounts().remove(row.id());
                led.add(slot);
            }
        }
        after.forEach(row -> offer(row, slot -> true, affected));
        led.removeIf(slot -> !accountsOf(slot).isEmpty());
        if (!led.isEmpty()) {
            leads.keySet().removeAll(led);
            all.forEach(row -> offer(row, led::contains, new HashSet<>()));
            led.forEach(slot -> affected.addAll(accountsOf(slot)));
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
                displaced.addAll(accountsOf(slot));
                leads.put(slot, new Lead(at, new HashSet<>(Set.of(row.id()))));
            } else if (at.equals(lead.at())) {
                lead.accounts().add(row.id());
            }
        }
    }

    Set<Long> accountsOf(Slot slot) {
        Lead lead = leads.get(slot);
        return lead == null ? Set.of() : lead.accounts();
    }

    Set<Slot> slotsOf(Row row) {
        return row.tally().cells().stream()
                .map(cell -> cell.task().slot())
                .filter(slot -> accountsOf(slot).contains(row.id()))
                .collect(Collectors.toUnmodifiableSet());
    }
}
