package dev.umpire.grading.attempt;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.Admissions;
import dev.umpire.contest.ContestRulesCache;
import dev.umpire.contest.Participation;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.grading.Access;
import dev.umpire.grading.JudgingRevision;
import dev.umpire.grading.Placement;
import dev.umpire.platform.ArrayQuery;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** Reads the {@link Target} of an attempt. Every output and move needs one, so requests share a statement. */
@Singleton
public final class Targets {
    private record Wanted(long participantId, long attemptId) {}

    private static final ArrayQuery<Wanted> ROWS = new ArrayQuery<>(
            List.of(
                    new ArrayQuery.Column<>("participant", "int8", Wanted::participantId),
                    new ArrayQuery.Column<>("attempt", "int8", Wanted::attemptId)),
            """
            select n, a.*, p.xmin as problem_version, %s as judging_id, %s as contests,
                   c.revision_id, c.answer_size, c.answer_bytes, c.answer_chunks
            from asked, lateral (select *, xmin as version from attempts
                                 where id = asked.attempt and participant_id = asked.participant limit 1) a
            join cases c on c.id = a.case_id join problems p on p.id = a.problem_id""".formatted(JudgingRevision.ID, Admissions.CONTESTS_OF_ATTEMPT));

    private final DataSource database;
    private final Problems problems;
    private final ContestRulesCache rules;
    private final InstantSource clock;
    private final Batches<Wanted, Optional<Target>> batches = new Batches<>("targets", this::readAll);

    Targets(DataSource database, Problems problems, ContestRulesCache rules, InstantSource clock) {
        this.clock = clock;
        this.database = database;
        this.problems = problems;
        this.rules = rules;
    }

    /** Never blocks. Fails with 404 unless the attempt belongs to the participant. */
    public CompletableFuture<Target> find(long participantId, long attemptId) {
        return batches.ask(new Wanted(participantId, attemptId))
                .thenApply(found -> found.orElseThrow(() -> Access.noAttempt(attemptId)));
    }

    private List<Optional<Target>> readAll(List<Wanted> wanted) throws SQLException {
        return ROWS.run(database, wanted, this::read).stream()
                .map(row -> row.map(Supplier::get))
                .toList();
    }

    /** The supplier may have to fill a cache from the database, so it is called once the connection has been returned. */
    private Supplier<Target> read(ResultSet row) throws SQLException {
        long id = row.getLong("id");
        Target.Versions versions = new Target.Versions(row.getLong("version"), row.getLong("problem_version"));
        Placement placement = Placement.read(row);
        AttemptStatus status = AttemptStatus.read(row);
        String partName = row.getString("part");
        Long known = row.getObject("judging_id", Long.class);
        Instant openedAt = requireNonNull(Sql.instant(row, "opened_at"));
        long caseRevisionId = row.getLong("revision_id");
        Content answer = Content.read(row, "answer");
        List<Attendance> listed = Attendance.readAll(row, "contests");
        return () -> {
            long judgingId = known != null
                    ? known
                    : Transactions.call(() -> JudgingRevision.of(placement, openedAt, clock.instant()));
            Outline wanted = problems.outline(judgingId);
            Outline origin = problems.outline(caseRevisionId);
            Outline judging = wanted.modes().contains(origin.modeOfAttempts())
                            && wanted.part(partName).isPresent()
                    ? wanted
                    : origin;
            PartOutline part = judging.part(partName).orElseThrow();
            boolean sameCases = origin.part(partName).filter(part::hasCasesOf).isPresent();
            List<Participation> contests = rules.participations(placement.participantId(), listed);
            return new Target(
                    id, versions, placement, status, judgingId, judging, part, sameCases ? answer : null, contests);
        };
    }
}
