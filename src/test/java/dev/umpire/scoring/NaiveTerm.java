package dev.umpire.scoring;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The manual's grading policy for one student, applied word for word. It counts in seconds from 0 and in exact
 * fractions, and shares no code with the real rules.
 */
record NaiveTerm(int slipDays, List<Group> groups, List<Work> assignments) {

    /** The weight is null for none. */
    record Group(String name, Integer weight, int drop) {}

    /** A score on one part of one problem. Each problem has two parts of 50 points. */
    record Sent(int problem, int part, long second, int score) {}

    /** The deadline and the close are the student's own. A problem's worth, the weight and the group may be null. */
    record Work(
            long deadline,
            long close,
            int graceMinutes,
            int percent,
            boolean hourly,
            List<Integer> worth,
            Integer weight,
            String group,
            boolean excused,
            int adjustment,
            List<Sent> sent) {

        BigDecimal fullScore() {
            return BigDecimal.valueOf(worth.stream()
                    .mapToInt(points -> points == null ? 100 : points)
                    .sum());
        }
    }

    static final long DAY = 86_400;

    private static BigDecimal earned(Work work, int slipDays) {
        long onTime = work.deadline() + 60L * work.graceMinutes();
        BigDecimal sum = BigDecimal.ZERO;
        for (int problem = 0; problem < work.worth().size(); problem++) {
            long[] hundredths = new long[2];
            for (Sent sent : work.sent()) {
                long percent = 100;
                for (long free = onTime + slipDays * DAY; free < sent.second(); free += work.hourly() ? 3600 : DAY) {
                    percent -= work.percent();
                }
                if (sent.problem() == problem && sent.second() <= Math.max(work.close(), onTime)) {
                    hundredths[sent.part()] = Math.max(hundredths[sent.part()], sent.score() * percent);
                }
            }
            int worth = requireNonNullElse(work.worth().get(problem), 100);
            sum = sum.add(BigDecimal.valueOf((hundredths[0] + hundredths[1]) * worth, 4)
                    .setScale(2, RoundingMode.HALF_UP));
        }
        return sum;
    }

    /** Tries every number of days that the balance allows, in each assignment in turn. */
    int[] spent() {
        int[] spent = new int[assignments.size()];
        int balance = slipDays;
        for (int index : IntStream.range(0, spent.length)
                .boxed()
                .sorted(Comparator.comparingLong(one -> assignments.get(one).deadline()))
                .toList()) {
            Work work = assignments.get(index);
            for (int days = 1; days <= balance && !work.excused(); days++) {
                if (earned(work, days).compareTo(earned(work, spent[index])) > 0) {
                    spent[index] = days;
                }
            }
            balance -= spent[index];
        }
        return spent;
    }

    List<BigDecimal> grades() {
        int[] spent = spent();
        return IntStream.range(0, spent.length)
                .mapToObj(i -> earned(assignments.get(i), spent[i])
                        .add(BigDecimal.valueOf(assignments.get(i).adjustment()))
                        .max(BigDecimal.ZERO))
                .toList();
    }

    /** The total and what it is out of, with no rounding. */
    double[] total() {
        List<BigDecimal> grades = grades();
        double[] total = new double[2];
        for (Group group : Stream.concat(groups.stream(), Stream.of(new Group(null, null, 0)))
                .toList()) {
            List<double[]> lines = new ArrayList<>();
            for (int i = 0; i < grades.size(); i++) {
                Work work = assignments.get(i);
                double full = work.fullScore().doubleValue();
                if (!work.excused() && Objects.equals(work.group(), group.name())) {
                    lines.add(new double[] {
                        grades.get(i).doubleValue() / full, work.weight() == null ? full : work.weight()
                    });
                }
            }
            for (int dropped = 0; dropped < group.drop() && lines.size() > 1; dropped++) {
                double[] lowest = lines.get(0);
                for (double[] line : lines) {
                    if (Math.abs(line[0] - lowest[0]) < 1e-12 ? line[1] > lowest[1] : line[0] < lowest[0]) {
                        lowest = line;
                    }
                }
                lines.remove(lowest);
            }
            double earned =
                    lines.stream().mapToDouble(line -> line[0] * line[1]).sum();
            double possible = lines.stream().mapToDouble(line -> line[1]).sum();
            boolean scaled = group.weight() != null && !lines.isEmpty();
            total[0] += scaled ? earned / possible * group.weight() : earned;
            total[1] += scaled ? group.weight() : possible;
        }
        return total;
    }
}
