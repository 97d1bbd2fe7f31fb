package dev.umpire.standings;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The rules of the manual, applied word for word to all submissions at once. It shares no code with the real ones. */
record NaiveBoard(boolean icpc, Map<String, List<String>> parts, long freezeSecond, List<Sent> all) {
    /** The verdict is null while it is pending. */
    record Sent(long id, String student, String problem, String part, long second, String verdict, int score) {}

    private record Line(String student, int score, long penalty, long last, long reached, String cells) {}

    private boolean isJudged(Sent sent) {
        return sent.verdict() != null && sent.second() < freezeSecond;
    }

    private List<Sent> sent(String student, String problem) {
        return all.stream()
                .filter(sent -> sent.student().equals(student) && sent.problem().equals(problem))
                .sorted(Comparator.comparingLong(Sent::second).thenComparingLong(Sent::id))
                .toList();
    }

    private boolean accepts(List<Sent> some, String part) {
        return some.stream()
                .anyMatch(sent -> isJudged(sent)
                        && sent.part().equals(part)
                        && sent.verdict().equals("AC"));
    }

    /** The index of the submission that solves it, or -1. */
    private int solve(List<Sent> own, String problem) {
        return IntStream.range(0, own.size())
                .filter(i -> parts.get(problem).stream().allMatch(part -> accepts(own.subList(0, i + 1), part)))
                .findFirst()
                .orElse(-1);
    }

    private long solveSecond(String student, String problem) {
        List<Sent> own = sent(student, problem);
        int index = solve(own, problem);
        return index < 0 ? Long.MAX_VALUE : own.get(index).second();
    }

    private Line line(String student, List<String> everybody) {
        int score = 0;
        long penalty = 0;
        long last = 0;
        long reached = all.stream()
                .filter(sent -> sent.student().equals(student))
                .mapToLong(Sent::second)
                .min()
                .orElseThrow();
        StringBuilder cells = new StringBuilder();
        for (String problem : parts.keySet()) {
            List<Sent> own = sent(student, problem);
            int solve = solve(own, problem);
            List<Sent> counted = icpc && solve >= 0 ? own.subList(0, solve + 1) : own;
            int points = icpc && solve >= 0 ? 1 : 0;
            for (String part : icpc ? List.<String>of() : parts.get(problem)) {
                List<Sent> judged = own.stream()
                        .filter(sent -> isJudged(sent) && sent.part().equals(part))
                        .toList();
                int best = judged.stream().mapToInt(Sent::score).max().orElse(0);
                points += best;
                if (best > 0) {
                    reached = Math.max(
                            reached,
                            judged.stream()
                                    .filter(sent -> sent.score() == best)
                                    .findFirst()
                                    .orElseThrow()
                                    .second());
                }
            }
            if (icpc && solve >= 0) {
                long rejected = IntStream.range(0, solve)
                        .filter(i -> isJudged(own.get(i))
                                && own.get(i).verdict().equals("WA")
                                && !accepts(own.subList(0, i), own.get(i).part()))
                        .count();
                penalty += own.get(solve).second() / 60 + 20 * rejected;
                last = Math.max(last, own.get(solve).second() / 60);
            }
            score += points;
            boolean first = solve >= 0
                    && everybody.stream()
                            .allMatch(other -> solveSecond(other, problem)
                                    >= own.get(solve).second());
            if (!own.isEmpty()) {
                long judged = counted.stream().filter(this::isJudged).count();
                cells.append(cell(problem, points, solve >= 0, judged, counted.size() - judged, first));
            }
        }
        return new Line(student, score, penalty, last, icpc ? 0 : reached, cells.toString());
    }

    static String cell(String problem, int score, boolean solved, long judged, long pending, boolean first) {
        return " " + problem + ":" + score + (solved ? "!" : "") + "/" + judged + "+" + pending + (first ? "*" : "");
    }

    /** One text for each of the students that are {@code listed}, in order. */
    List<String> lines(Predicate<String> listed) {
        List<String> everybody = all.stream().map(Sent::student).distinct().toList();
        Comparator<Line> better = Comparator.comparingInt((Line line) -> -line.score())
                .thenComparingLong(Line::penalty)
                .thenComparingLong(Line::last);
        List<Line> lines = everybody.stream()
                .filter(listed)
                .map(student -> line(student, everybody))
                .toList();
        return lines.stream()
                .sorted(better.thenComparingLong(Line::reached).thenComparing(Line::student))
                .map(line -> (1
                                + lines.stream()
                                        .filter(other -> better.compare(other, line) < 0)
                                        .count()) + " " + line.student() + " " + line.score() + " " + line.penalty()
                        + line.cells())
                .toList();
    }
}
