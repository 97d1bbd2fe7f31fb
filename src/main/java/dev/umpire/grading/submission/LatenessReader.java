package dev.umpire.grading.submission;

import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.SlipDays;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds how late each of many submissions is and what it counts for in its contest, without a query for each. */
@Singleton
record LatenessReader(ContestOutlines outlines, StoredResults results) {

    /**
     * Gives them by submission. Practice, and the work of a contest's staff, have none. Pass a withheld submission only
     * for its staff.
     */
    Map<Long, Lateness> of(List<Long> submissions) {
        return Transactions.call(() -> {
            Map<Slot, Map<Long, List<Result>>> bySlot = new HashMap<>();
            results.read(StoredResults.Filter.ofSubmissions(submissions))
                    .forEach((participant, own) -> own.forEach(
                            result -> bySlot.computeIfAbsent(result.place().slot(), slot -> new HashMap<>())
                                    .computeIfAbsent(participant, id -> new ArrayList<>())
                                    .add(result)));
            Map<Long, Lateness> found = new HashMap<>();
            bySlot.forEach((slot, sent) -> {
                if (slot.contest() != Slot.NO_CONTEST) {
                    found.putAll(in(Contest.findById(slot.contest()), slot.problem(), sent));
                }
            });
            return found;
        });
    }

    /** Slip days take the whole term's results, which are read only if some of this work is late. */
    private Map<Long, Lateness> in(Contest contest, long problemId, Map<Long, List<Result>> sent) {
        Round round = outlines.roundOf(contest, problemId);
        Map<Long, Terms> own = StoredTerms.read(contest.courseId, List.of(contest.id), sent.keySet());
        boolean anyLate = sent.entrySet().stream().anyMatch(one -> {
            Period period = round.schedule().periodOf(own.getOrDefault(one.getKey(), Terms.NONE));
            return one.getValue().stream().anyMatch(result -> period.daysLate(result.at()) > 0);
        });
        Rules rules =
                new Rules(Scoring.POINTS, List.of(round), anyLate ? outlines.slipDaysFor(round) : SlipDays.NONE, null);
        List<Long> term = List.copyOf(rules.neededContests());
        Map<Long, Terms> terms = anyLate ? StoredTerms.read(contest.courseId, term, sent.keySet()) : own;
        Map<Long, List<Result>> all =
                anyLate ? results.read(StoredResults.Filter.inContests(term).of(sent.keySet())) : sent;
        Map<Long, Lateness> found = new HashMap<>();
        sent.forEach((participant, asked) -> {
            Sheet sheet = new Sheet(
                    Result.merge(List.of(), all.getOrDefault(participant, List.of())),
                    terms.getOrDefault(participant, Terms.NONE),
                    List.of());
            for (Result result : asked) {
                Rules seen = contest.withholds(result.at()) ? rules.forStaff() : rules.forSender();
                Period period = seen.counted(sheet).periodIn(round);
                found.put(
                        result.submission(),
                        Lateness.of(period, result.at(), seen.rounds().get(0).worthOf(result, period)));
            }
        });
        return found;
    }
}
