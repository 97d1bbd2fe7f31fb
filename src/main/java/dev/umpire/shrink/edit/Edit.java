package dev.umpire.shrink.edit;

import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Changes to the tokens of one input, which are all written at once. */
public final class Edit {
    private final ParsedInput input;
    private final BitSet dropped = new BitSet();
    private final Map<Integer, String> replaced = new HashMap<>();

    /** By the token that they follow, the stretches of tokens that are written once more. */
    private final Map<Integer, Integer> doubledFrom = new HashMap<>();

    public Edit(ParsedInput input) {
        this.input = input;
    }

    public Edit set(int token, String text) {
        replaced.put(token, text);
        return this;
    }

    String current(int token) {
        String text = replaced.get(token);
        return text == null ? input.token(token) : text;
    }

    void drop(Series series, int round) {
        dropped.set(series.start(round), series.start(round + 1));
    }

    boolean isDropped(int token) {
        return dropped.get(token);
    }

    void writeTwice(Series series, int round) {
        doubledFrom.put(series.start(round + 1) - 1, series.start(round));
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        for (int token = dropped.nextClearBit(0); token < input.size(); token = dropped.nextClearBit(token + 1)) {
            write(token, text);
            if (!doubledFrom.isEmpty() && doubledFrom.containsKey(token)) {
                IntStream.rangeClosed(doubledFrom.getOrDefault(token, 0), token).forEach(again -> write(again, text));
            }
        }
        return text.toString();
    }

    private void write(int token, StringBuilder text) {
        boolean startsLine = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
        if (input.field(token) == ParsedInput.LINE_END) {
            text.append(startsLine ? "" : input.gapBefore(token)).append('\n');
            return;
        }
        String word = current(token);
        String gap = input.gapBefore(token);
        text.append(startsLine ? "" : gap.isEmpty() && !word.isEmpty() ? " " : gap)
                .append(word);
    }
}
