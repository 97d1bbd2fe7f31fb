package dev.umpire.grading.rejudge;

import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Tally;
import dev.umpire.scoring.Task;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Works out a rejudge's effect in one contest, or in practice, by running the gradebook's rules before and after. */
final class Forecast {
    /** A student's results under one set of rules. The penalty is 0 unless the scoring is ICPC. */
    private record Standing(BigDecimal points, BigDecimal grade, boolean solved, long penalty) {}

    /** A round with the rules for its grades and for its board. */
    private record Scheme(Round round, Rules grade, Rules board, BigDecimal fullScore) {
        static Scheme of(Rules board) {
            Round round = board.rounds().get(0);
            return new Scheme(round, board.ofGrade(round.contest()), board, round.fullScore());
        }
    }

    private final List<SheetSource.Student> students;
    private final Slot slot;
    private final Map<Long, Proposal> proposals;
    private final Scheme present;
    private final Scheme revised;
    private final boolean wouldUnsolveIcpc;

    /**
     * Prepares a forecast for one contest's sheets.
     *
     * @param task the problem with the parts of the judging revision
     * @param proposals the proposals by submission id
     */
    Forecast(SheetSource.Sheets sheets, Task task, Map<Long, Proposal> proposals) {
        this.students = sheets.students();
        this.slot = task.slot();
        this.proposals = proposals;
        Rules rules = sheets.rules();
        Round round = rules.rounds().get(0);
        Task old = round.tasks().stream()
                .filter(listed -> listed.slot().equals(slot))
                .findFirst()
                .orElse(task);
        // Practice already uses the published revision. The task is replaced anyway, because a hidden problem's own
        // task has no cell from which to read the points.
        present = Scheme.of(slot.contest() == Slot.NO_CONTEST ? rules.with(task) : rules);
        revised = Scheme.of(rules.with(task));
        wouldUnsolveIcpc = round.scoring() == Scoring.ICPC
                && task.parts().size() > old.parts().size();
    }

    Effect effect(boolean lowerNobody) {
        Predicate<Proposal> taken = proposal -> !(lowerNobody && proposal.lowers());
        // A contest on an older revision has usually closed, so nobody could solve a new part there.
        boolean takesParts = !wouldUnsolveIcpc
                && !(lowerNobody
                        && !present.round().equals(revised.round())
                        && students.stream().anyMatch(student -> isLowered(student.sheet(), revised, taken)));
        Scheme next = takesParts ? revised : present;
        Set<Long> spared = new HashSet<>();
        proposals.values().stream().filter(taken.negate()).forEach(proposal -> spared.add(proposal.submissionId()));
        List<Effect.OnStudent> effects = new ArrayList<>();
        for (SheetSource.Student student : students) {
            // A verdict that is no worse can still lower a student, as when a CE becomes a WA with a penalty.
            if (lowerNobody && isLowered(student.sheet(), next, taken)) {
                proposalsFor(student.sheet()).forEach(proposal -> spared.add(proposal.submissionId()));
            } else {
                effectOn(student, next, taken).ifPresent(effects::add);
            }
        }
        return new Effect(
                slot.contest(),
                slot.contest() == Slot.NO_CONTEST ? null : present.round().slug(),
                takesParts,
                new Effect.Change(present.fullScore(), next.fullScore()),
                effects,
                spared);
    }

    /** Returns the effect of the new parts and points alone, in a contest that takes them when they are published. */
    Effect ofPublishing() {
        return new Effect(
                slot.contest(),
                present.round().slug(),
                true,
                new Effect.Change(present.fullScore(), revised.fullScore()),
                students.stream()
                        .flatMap(student -> effectOn(student, revised, proposal -> false).stream())
                        .toList(),
                Set.of());
    }

    private Optional<Effect.OnStudent> effectOn(SheetSource.Student student, Scheme next, Predicate<Proposal> taken) {
        Standing before = standing(student.sheet(), present);
        Standing after = standing(rejudged(student.sheet(), taken), next);
        Effect.Change points = new Effect.Change(before.points(), after.points());
        List<Proposal> given =
                proposalsFor(student.sheet()).stream().filter(taken).toList();
        return points.direction() == 0 && given.stream().noneMatch(Proposal::gainsOrLosesAc)
                ? Optional.empty()
                : Optional.of(new Effect.OnStudent(
                        student.participantId(),
                        student.username(),
                        points,
                        new Effect.Change(before.grade(), after.grade()),
                        given.stream().anyMatch(Proposal::isLoss)));
    }

    /**
     * Tells whether the student would lose points, a share of the full score, or a solve, or would get more penalty.
     */
    private boolean isLowered(Sheet sheet, Scheme next, Predicate<Proposal> taken) {
        Standing before = standing(sheet, present);
        Standing after = standing(rejudged(sheet, taken), next);
        return after.points().compareTo(before.points()) < 0
                || after.grade()
                                .multiply(present.fullScore())
                                .compareTo(before.grade().multiply(next.fullScore()))
                        < 0
                || (before.solved() && (!after.solved() || after.penalty() > before.penalty()));
    }

    private List<Proposal> proposalsFor(Sheet sheet) {
        return sheet.results().stream()
                .flatMap(result -> Optional.ofNullable(proposals.get(result.submission())).stream())
                .toList();
    }

    private Sheet rejudged(Sheet sheet, Predicate<Proposal> taken) {
        List<Result> results = sheet.results().stream()
                .map(result -> Optional.ofNullable(proposals.get(result.submission()))
                        .filter(taken)
                        .map(given -> new Result(
                                result.submission(),
                                result.judgement(),
                                result.place(),
                                result.at(),
                                given.after(),
                                result.judgedAtMillis()))
                        .orElse(result))
                .toList();
        return new Sheet(results, sheet.terms(), sheet.adjustments());
    }

    private Standing standing(Sheet sheet, Scheme scheme) {
        Tally tally = scheme.grade().tally(scheme.grade().counted(sheet));
        Optional<Tally.Cell> cell = tally.cells().stream()
                .filter(one -> one.task().slot().equals(slot))
                .findFirst();
        return new Standing(
                cell.map(Tally.Cell::score).orElse(BigDecimal.ZERO),
                tally.score(),
                cell.map(Tally.Cell::solvedAt).isPresent(),
                scheme.round().scoring() == Scoring.ICPC
                        ? scheme.board().tally(scheme.board().counted(sheet)).penalty()
                        : 0);
    }
}
