package dev.umpire.grading.submission;

import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Slot;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds how late each of many submissions is and what it counts for in its contest, without a query for each. */
@Singleton
record LatenessReader(ContestOutlines outlines, StoredResults results) {
    /** Gives them by submission. Practice, and the work of a contest's staff, have none. */
    Map<Long, Lateness> of(List<Long> submissions) {
        Map<Long, Map<Long, Period.OwnDeadline>> extensions = new HashMap<>();
        Map<Slot, Round> rounds = new HashMap<>();
        Map<Long, Lateness> found = new HashMap<>();
        Transactions.run(() -> results.read(StoredResults.Filter.ofSubmissions(submissions))
                .forEach((participant, own) -> {
                    for (Result result : own) {
                        Slot slot = result.place().slot();
                        if (slot.contest() != Slot.NO_CONTEST) {
                            Contest contest = Contest.findById(slot.contest());
                            Round round =
                                    rounds.computeIfAbsent(slot, key -> outlines.roundOf(contest, slot.problem()));
                            Period period = round.period()
                                    .with(extensions
                                            .computeIfAbsent(contest.id, id -> contest.ownDeadlines())
                                            .get(participant));
                            found.put(
                                    result.submission(),
                                    new Lateness(
                                            period.deadline(),
                                            period.daysLate(result.at()),
                                            round.worthOf(result, period)));
                        }
                    }
                }));
        return found;
    }
}
