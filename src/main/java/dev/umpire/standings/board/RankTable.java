package dev.umpire.standings.board;

import static java.util.Objects.requireNonNull;

import dev.umpire.course.Sections;
import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows of a board under one set of rules. Hold its lock to use it. */
final class RankTable {
    /** A section is ranked by itself. */
    private record Section(String name, Ranking<Row> ranking) {}

    private final Rules rules;
    private final Map<Long, Row> rows = new HashMap<>();
    private final Map<String, Section> sections = new TreeMap<>();
    private final FirstSolvers firstSolvers = new FirstSolvers();
    private final ChangeLog log = new ChangeLog();
    private final Ranking<Row> everybody;

    RankTable(Rules rules, List<Row> unmarked) {
        this.rules = rules;
        firstSolvers.update(List.of(), unmarked, unmarked);
        Map<String, List<Row>> bySection = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        for (Row plain : unmarked) {
            Row row = plain.withFirsts(firstSolvers.slotsOf(plain));
            rows.put(row.id(), row);
            log.add(row.id(), 0, row.fingerprint());
            for (String section : row.person().sections()) {
                bySection
                        .computeIfAbsent(Sections.key(section), key -> new ArrayList<>())
                        .add(row);
                names.putIfAbsent(Sections.key(section), section);
            }
        }
        log.forget();
        everybody = ranking(rows.values());
        bySection.forEach(
                (key, members) -> sections.put(key, new Section(requireNonNull(names.get(key)), ranking(members))));
    }

    private static Ranking<Row> ranking(Collection<Row> members) {
        return new Ranking<>(Row::compareRanks, Row::compareWithinRank, members);
    }

    /** Gives these accounts the rows in {@code fresh}, and takes those that have none there off the table. */
    void update(Set<Long> accounts, List<Row> fresh) {
        Map<Long, Row> before = new HashMap<>();
        for (Long account : accounts) {
            Optional.ofNullable(rows.remove(account)).ifPresent(row -> before.put(account, row));
        }
        fresh.forEach(row -> rows.put(row.id(), row));
        Set<Long> affected = firstSolvers.update(before.values(), fresh, rows.values());
        affected.removeAll(accounts);

        affected.forEach(account -> place(account, rows.get(account)));
        boolean conveyable = true;
        for (Long account : accounts) {
            place(account, before.get(account));
            conveyable &= isConveyable(before.get(account), rows.get(account));
        }
        if (!conveyable) {
            log.forget();
        }
    }

    private void place(long account, @Nullable Row before) {
        Row after = rows.computeIfPresent(account, (id, row) -> row.withFirsts(firstSolvers.slotsOf(row)));
        everybody.replace(before, after);
        if (before != null) {
            for (String name : before.person().sections()) {
                sections.computeIfPresent(Sections.key(name), (key, section) -> {
                    section.ranking().replace(before, null);
                    return section.ranking().size() == 0 ? null : section;
                });
            }
        }
        if (after != null) {
            for (String name : after.person().sections()) {
                sections.computeIfAbsent(Sections.key(name), key -> new Section(name, ranking(List.of())))
                        .ranking()
                        .replace(null, after);
            }
        }
        long was = before == null ? 0 : before.fingerprint();
        long is = after == null ? 0 : after.fingerprint();
        if (was != is || (before != null && after != null && !before.firsts().equals(after.firsts()))) {
            log.add(account, was, is);
        }
    }

    /** Whether sending the new row tells a client all. It does not when something has gone: a row, a name, a result. */
    private static boolean isConveyable(@Nullable Row before, @Nullable Row after) {
        return before == null
                || (after != null
                        && after.person().publicName().equals(before.person().publicName())
                        && after.person().sections().equals(before.person().sections())
                        && after.sheet().results().size()
                                >= before.sheet().results().size());
    }

    Rules rules() {
        return rules;
    }

    ChangeLog log() {
        return log;
    }

    Optional<Row> row(long accountId) {
        return Optional.ofNullable(rows.get(accountId));
    }

    boolean hasPending() {
        return rows.values().stream()
                .flatMap(row -> row.tally().cells().stream())
                .anyMatch(cell -> cell.pending() > 0);
    }

    Set<Long> firstSolversOf(Slot slot) {
        return Set.copyOf(firstSolvers.participantsOf(slot));
    }

    /** Those that have a row. */
    List<String> sectionNames() {
        return sections.values().stream().map(Section::name).toList();
    }

    /** For an empty name, of everybody. */
    Ranking<Row> rankingOf(String section) {
        if (section.isEmpty()) {
            return everybody;
        }
        Section found = sections.get(Sections.key(section));
        return found == null ? ranking(List.of()) : found.ranking();
    }
}
