package dev.umpire.problemformat.tex;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Numbers figures, tables, equations and the like, and remembers which number each \label stands for. */
final class Labels {
    private final Map<String, Integer> earlierRun;
    private final Map<String, Integer> defined = new HashMap<>();
    private final Map<String, Integer> counters = new HashMap<>();
    private int current;

    Labels(Map<String, Integer> earlierRun) {
        this.earlierRun = earlierRun;
    }

    /** Gives out a counter's next number, which the labels that follow stand for. */
    int step(String counter) {
        current = counters.merge(counter, 1, Integer::sum);
        return current;
    }

    void pointAt(int number) {
        current = number;
    }

    /** Makes the labels that follow stand for nothing, as after a heading, which is shown without a number. */
    void pointAtNothing() {
        current = 0;
    }

    void define(String label) {
        if (current > 0) {
            defined.put(label, current);
        }
    }

    Optional<String> number(String label) {
        return Optional.ofNullable(earlierRun.get(label)).map(String::valueOf);
    }

    Map<String, Integer> defined() {
        return defined;
    }
}
