package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.problem.pool.PoolLevels;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Shows staff whether a contest's inputs are ready for its start. */
@Singleton
public record ContestPools(Contests contests, UpcomingContests upcoming, PoolLevels levels, InstantSource clock) {
    /**
     * The pools of a contest's generated parts, in the order of its problems.
     *
     * @param fillsFrom from then until the start, its pools are filled for its participants
     * @param ready whether each pool has what is needed
     */
    public record Readiness(long participants, Instant fillsFrom, boolean ready, List<PoolProgress> pools) {}

    /**
     * One pool.
     *
     * @param needed the cases needed by this contest and others that are about to start; 0 once it has started
     * @param failing whether the pool is backing off because its programs failed
     */
    public record PoolProgress(String problem, String part, long cases, long needed, boolean failing) {}

    public Readiness of(Caller caller, String slug) {
        return contests.read(caller, slug, Seat.ASSISTANT, "see a contest's pools", this::readiness);
    }

    private Readiness readiness(Contest contest) {
        long participants = upcoming.participants(contest);
        boolean started = contest.hasStarted(clock.instant());
        Map<Long, Long> expected = upcoming.expected();
        List<PoolLevels.Level> all = levels.all();
        List<PoolProgress> pools = new ArrayList<>();
        for (long problemId : upcoming.withCases(contest)) {
            long needed = started ? 0 : Math.max(participants, expected.getOrDefault(problemId, 0L));
            all.stream()
                    .filter(level -> level.problem().problemId() == problemId)
                    .forEach(level -> pools.add(new PoolProgress(
                            level.problem().slug(), level.pool().part(), level.cases(), needed, level.failing())));
        }
        return new Readiness(
                participants,
                contest.startsAt.minus(UpcomingContests.LEAD_TIME),
                pools.stream().allMatch(pool -> pool.cases() >= pool.needed()),
                pools);
    }
}
