package dev.umpire.scoring.time;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that sets one student's times apart from the usual ones.
 *
 * @param sections their sections, in lower case
 * @param accommodation the time factor that the course gives them, or null
 * @param contests by contest id
 */
public record Terms(List<String> sections, @Nullable BigDecimal accommodation, Map<Long, InContest> contests) {

    /**
     * What holds for the student in one contest. The start and the deadline are null unless an extension sets them.
     *
     * @param excused whether the contest is left out of their total
     * @param formerSections for each time that they moved after they had begun it, the sections that they left
     */
    public record InContest(
            @Nullable Instant start,
            Period.@Nullable OwnDeadline deadline,
            BigDecimal timeFactor,
            boolean excused,
            Sitting sitting,
            List<List<String>> formerSections) {

        public InContest(
                @Nullable Instant start,
                Period.@Nullable OwnDeadline deadline,
                BigDecimal timeFactor,
                boolean excused,
                Sitting sitting) {
            this(start, deadline, timeFactor, excused, sitting, List.of());
        }

        public static final InContest USUAL = new InContest(null, null, BigDecimal.ONE, false, Sitting.NONE);
    }

    /**
     * One student's sitting.
     *
     * @param startedAt null until they start
     * @param finishedAt null unless they have handed in
     * @param extraMinutes what staff have added to their time
     */
    public record Sitting(
            @Nullable Instant startedAt, @Nullable Instant finishedAt, int extraMinutes) {

        public static final Sitting NONE = new Sitting(null, null, 0);
    }

    public static final Terms NONE = new Terms(List.of(), null, Map.of());

    public InContest in(long contest) {
        return contests.getOrDefault(contest, InContest.USUAL);
    }

    /** An accommodation and an extension's factor do not multiply: the larger one holds. */
    public BigDecimal timeFactorIn(long contest) {
        BigDecimal extended = in(contest).timeFactor();
        return accommodation == null ? extended : accommodation.max(extended);
    }

    /** Returns the terms in this one contest, with another sitting. */
    public Terms with(long contest, Sitting sitting) {
        InContest own = in(contest);
        return new Terms(
                sections,
                accommodation,
                Map.of(
                        contest,
                        new InContest(
                                own.start(),
                                own.deadline(),
                                own.timeFactor(),
                                own.excused(),
                                sitting,
                                own.formerSections())));
    }
}
