package dev.umpire.contest;

import dev.umpire.account.Account;
import dev.umpire.account.Role;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Environment;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ProblemSettings;
import dev.umpire.problem.Problems;
import dev.umpire.problem.pool.ExpectedParticipants;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Expects one case for each participant and part in the day before a contest starts. It expects none after that, or
 * every case that is taken would be replaced just when the server is busiest.
 */
@Singleton
@Transactional(TxType.MANDATORY)
final class UpcomingContests implements ExpectedParticipants {
    static final Duration LEAD_TIME = Duration.ofDays(1);

    /** Nobody knows how many come to a contest outside courses, so the guess is at most this many times the pool size. */
    private static final int MOST_POOLS_FOR_A_GUESS = 100;

    private final long largestGuess;
    private final Problems problems;
    private final InstantSource clock;

    UpcomingContests(Environment environment, Problems problems, InstantSource clock) {
        this.largestGuess = MOST_POOLS_FOR_A_GUESS
                * (long) ProblemSettings.from(environment).poolSize();
        this.problems = problems;
        this.clock = clock;
    }

    @Override
    public Map<Long, Long> expected() {
        Instant now = clock.instant();
        Map<Long, Long> expected = new HashMap<>();
        for (Contest contest : Contest.<Contest>list("startsAt > ?1 and startsAt <= ?2", now, now.plus(LEAD_TIME))) {
            long participants = participants(contest);
            withCases(contest).forEach(problemId -> expected.merge(problemId, participants, Long::sum));
        }
        return expected;
    }

    /** Counts the students of the contest's course, or of the installation if it has no course. */
    long participants(Contest contest) {
        return contest.courseId == null
                ? Math.min(largestGuess, Account.count("role", Role.STUDENT))
                : Member.count("courseId = ?1 and seat = ?2", contest.courseId, Seat.STUDENT);
    }

    /** Returns the ids of the problems for which the contest will hand out cases. */
    List<Long> withCases(Contest contest) {
        return contest.problems.stream()
                .filter(listing -> !listing.isLost())
                .flatMap(listing -> Stream.ofNullable(listing.problem().publishedRevisionId))
                .map(problems::outline)
                .filter(problem -> problem.handsOutCases() && contest.modes().contains(problem.modeOfAttempts()))
                .map(Outline::problemId)
                .toList();
    }
}
