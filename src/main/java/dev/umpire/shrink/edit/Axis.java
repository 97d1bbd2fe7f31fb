package dev.umpire.shrink.edit;

import dev.umpire.description.structure.Bounds;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Traits;
import dev.umpire.shrink.layout.Count;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Something in an input that has a length, with all that must change when it gets shorter. */
public final class Axis {
    /** The token that gives the length, or -1. */
    final int token;

    final int length;
    final List<Series> lists = new ArrayList<>();

    /** The tokens whose length it is. */
    final List<Integer> words = new ArrayList<>();

    /** The tokens that name its places. */
    final List<Integer> indexes = new ArrayList<>();

    private final int position;

    private Axis(int token, long length, int position) {
        this.token = token;
        this.length = (int) Math.max(0, Math.min(length, Integer.MAX_VALUE));
        this.position = position;
    }

    public int length() {
        return length;
    }

    /** Whether it is more than a limit on some values. */
    boolean holdsSomething() {
        return !lists.isEmpty() || !words.isEmpty() || indexes.size() > 2;
    }

    /** What it has in common with the same axis of another test or another input. */
    int field(ParsedInput input) {
        return token >= 0
                ? input.field(token)
                : words.isEmpty() ? lists.get(0).repeat().field() : input.field(words.get(0));
    }

    public boolean counts(Series series) {
        return lists.stream()
                .anyMatch(list -> list.repeat().field() == series.repeat().field() && list.start(0) == series.start(0));
    }

    /** In the order of the text, so that removing from one leaves those before it where they are. */
    public static List<Axis> allOf(InputModel model, ParsedInput input) {
        Map<Integer, Axis> counted = new HashMap<>();
        Function<Integer, Axis> ofCount =
                count -> counted.computeIfAbsent(count, unused -> new Axis(count, input.number(count), count));
        List<Axis> axes = new ArrayList<>();
        for (Series series : input.series()) {
            series.countTokens().forEach(count -> ofCount.apply(count).lists.add(series));
            if (series.repeat().count() instanceof Count.ToEnd
                    || series.repeat().count() instanceof Count.ToLineEnd) {
                axes.add(new Axis(-1, series.rounds(), series.start(0)));
                axes.get(axes.size() - 1).lists.add(series);
            }
        }
        int[] latest = new int[model.layout().fields()];
        Arrays.fill(latest, -1);
        input.values().forEach(token -> {
            int field = input.field(token);
            latest[field] = token;
            Traits.Index index = model.indexOf(field);
            if (index != null && latest[index.field()] >= 0) {
                ofCount.apply(latest[index.field()]).indexes.add(token);
            } else if (model.traits().get(field) instanceof Traits.OfWords word && !word.isChoice()) {
                if (word.length() >= 0 && latest[word.length()] >= 0) {
                    ofCount.apply(latest[word.length()]).words.add(token);
                } else if (input.length(token) > 1) {
                    axes.add(new Axis(-1, input.length(token), token));
                    axes.get(axes.size() - 1).words.add(token);
                }
            }
        });
        axes.addAll(counted.values());
        axes.removeIf(axis -> axis.length > Bounds.MOST_ITEMS);
        axes.sort(Comparator.comparingInt(axis -> axis.position));
        return axes;
    }

    /** Writes one place twice. */
    public String doubled(ParsedInput input, int place) {
        Edit edit = new Edit(input);
        if (token >= 0) {
            edit.set(token, Integer.toString(length + 1));
        }
        lists.stream()
                .filter(list -> list.rounds() > 0)
                .forEach(list -> edit.writeTwice(list, Math.min(place, list.rounds() - 1)));
        for (int word : words) {
            String text = input.token(word);
            if (place < text.length()) {
                edit.set(word, text.substring(0, place + 1) + text.substring(place));
            }
        }
        return edit.text();
    }
}
