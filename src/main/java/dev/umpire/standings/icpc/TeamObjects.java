package dev.umpire.standings.icpc;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Step;
import dev.umpire.scoring.Tally;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.time.Period;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Row;
import dev.umpire.standings.board.Viewer;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Builds the API objects of one row of the board. Clients compute the standings themselves from submissions and
 * judgements, and know nothing of parts or late days. So judgements are translated to give the same standings as ours.
 */
record TeamObjects(Rules rules, Viewer viewer) {
    /** The only judgement type in the specification, apart from errors, that neither solves nor costs a penalty. */
    static final String NO_EFFECT = "CS";

    static final String LANGUAGE = "output";

    private Round round() {
        return rules.rounds().get(0);
    }

    private boolean isIcpc() {
        return round().scoring() == Scoring.ICPC;
    }

    /** Returns the team, and then each of its submissions with its judgement. */
    List<Clics.Item> of(Row row) {
        List<Clics.Item> items = new ArrayList<>(List.of(team(row)));
        Set<Slot> solved = new HashSet<>();
        for (Step step : rules.steps(row.sheet())) {
            Result result = step.result();
            Slot slot = result.place().slot();
            // A judgement has its submission's id, so that clients replace it after a rejudge.
            String id = Long.toString(result.submission());
            items.add(new Clics.Submission(
                    id,
                    requireNonNullElse(result.place().language(), LANGUAGE),
                    Ids.problem(rules.task(slot)),
                    row.person().publicId(),
                    Clics.time(result.at()),
                    contestTime(result.at()),
                    viewer.staff() ? List.of(filesOf(id)) : List.of()));
            if (step.effect() == Step.Effect.SOLVED) {
                solved.add(slot);
            }
            if (result.judgement() != 0) {
                Instant at = Collections.max(List.of(result.at(), Instant.ofEpochMilli(result.judgedAtMillis())));
                items.add(new Clics.Judgement(
                        id,
                        id,
                        typeOf(step, solved.contains(slot)),
                        isIcpc() ? null : step.score(),
                        Clics.time(at),
                        contestTime(at),
                        Clics.time(at),
                        contestTime(at)));
            }
        }
        return items;
    }

    private Clics.FileReference filesOf(String submission) {
        String contest = Ids.contest(round().slug(), round().contest());
        return new Clics.FileReference(
                "contests/" + contest + "/submissions/" + submission + "/files", "files.zip", "application/zip");
    }

    Clics.Team team(Row row) {
        Person person = row.person();
        return new Clics.Team(
                row.person().publicId(),
                viewer.nameOf(person),
                row.person().publicId(),
                person.publicName(),
                person.sections().stream().map(Ids::group).toList());
    }

    private String typeOf(Step step, boolean solved) {
        Result.Mark mark = step.result().mark();
        if (mark == null || step.result().isJudgeError()) {
            return "JE";
        }
        return isIcpc() ? icpcType(step, mark.verdict(), solved) : pointsType(mark);
    }

    /** Keeps clients from counting one accepted part as a solve, or a rejection on an accepted part as a penalty. */
    private static String icpcType(Step step, String verdict, boolean solved) {
        return step.effect() == Step.Effect.NONE && !solved && !verdict.equals("CE") ? NO_EFFECT : verdict;
    }

    /** Clients take a score only from a judgement that they count as solving. */
    private static String pointsType(Result.Mark mark) {
        return mark.score().signum() > 0 ? "AC" : mark.verdict();
    }

    Clics.Line line(Ranking.Placed<Row> placed) {
        Row row = placed.row();
        Tally tally = row.tally();
        Period own = row.sheet().periodIn(round());
        Map<Slot, Step> lastGains = new HashMap<>();
        for (Step step : rules.steps(row.sheet())) {
            Step gain = lastGains.get(step.result().place().slot());
            if (step.score().compareTo(gain == null ? BigDecimal.ZERO : gain.score()) > 0) {
                lastGains.put(step.result().place().slot(), step);
            }
        }
        Map<Slot, Tally.Cell> cells = tally.cells().stream()
                .collect(Collectors.toMap(cell -> cell.task().slot(), cell -> cell));
        List<Clics.Cell> problems = round().tasks().stream()
                .filter(task -> !task.parts().isEmpty())
                .map(task -> cell(task, cells.get(task.slot()), lastGains.get(task.slot()), own))
                .toList();
        String time = lastGains.isEmpty() ? null : Clics.minutes(own.minuteOf(tally.reachedAt()));
        Clics.Score score = isIcpc()
                ? new Clics.Score(tally.solved(), Clics.minutes(tally.penalty()), null, time)
                : new Clics.Score(null, null, tally.score(), time);
        return new Clics.Line(placed.rank(), row.person().publicId(), score, problems);
    }

    private Clics.Cell cell(Task task, Tally.@Nullable Cell cell, @Nullable Step lastGain, Period own) {
        BigDecimal score = cell == null ? BigDecimal.ZERO : cell.score();
        return new Clics.Cell(
                Ids.problem(task),
                cell == null ? 0 : cell.submissions(),
                cell == null ? 0 : cell.pending(),
                isIcpc() ? score.signum() > 0 : null,
                isIcpc() ? null : score,
                lastGain == null
                        ? null
                        : Clics.minutes(own.minuteOf(lastGain.result().at())));
    }

    String contestTime(Instant instant) {
        return Clics.duration(Duration.between(round().period().start(), instant));
    }
}
