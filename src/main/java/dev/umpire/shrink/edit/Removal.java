package dev.umpire.shrink.edit;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.validate.Components;
import dev.umpire.shrink.infer.Edges;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Traits;
import dev.umpire.shrink.layout.Count;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes places out of axes: their rounds, their letters and their count, and renumbers what names them. */
public final class Removal {
    /** What becomes of a round that names a removed place. */
    public enum Mending {
        /** A removed vertex is merged into a neighbour, and no edge goes that holds the graph together. */
        CONTRACT,
        /** The round goes too. */
        DROP,
        /** It names the nearest place that is left. */
        SHIFT
    }

    private final InputModel model;
    private final ParsedInput input;
    private final IdentityHashMap<Series, Axis> byList = new IdentityHashMap<>();
    private final Edit edit;

    /** {@code axes} are all of the input's. */
    public Removal(InputModel model, ParsedInput input, List<Axis> axes) {
        this.model = model;
        this.input = input;
        axes.forEach(axis -> axis.lists.forEach(list -> byList.put(list, axis)));
        this.edit = new Edit(input);
    }

    /** The ways that are worth trying on this axis, the likeliest first. */
    public static List<Mending> waysFor(InputModel model, ParsedInput input, Axis axis) {
        Optional<Edges> graph = model.edges().values().stream()
                .filter(edges -> axis.token >= 0
                        && (edges.vertices().field() == input.field(axis.token)
                                || axis.lists.stream()
                                        .anyMatch(list -> edges.equals(
                                                model.edges().get(list.repeat().field())))))
                .max(Comparator.comparing(Edges::connected));
        if (graph.isPresent() && graph.get().connected()) {
            return List.of(Mending.CONTRACT, Mending.DROP);
        }
        return axis.indexes.isEmpty() ? List.of(Mending.DROP) : List.of(Mending.SHIFT, Mending.DROP, Mending.CONTRACT);
    }

    public String text() {
        return edit.text();
    }

    public Removal remove(Axis axis, BitSet wanted, Mending mending) {
        BitSet places = mending == Mending.CONTRACT ? withoutBridges(axis, wanted) : wanted;
        Optional<Series> graph = mending == Mending.CONTRACT ? graphOn(axis) : Optional.empty();
        int[] stand = standIns(axis, places, graph);
        Series tree = graph.filter(series -> counts(axis, series) && series.rounds() == axis.length - 1)
                .orElse(null);
        cut(axis, places, tree);
        if (!axis.indexes.isEmpty()) {
            renumber(axis, places, stand);
            graph.ifPresent(series -> dropRounds(series, collapsed(series, stand, axis), axis));
            if (mending == Mending.DROP) {
                dropRoundsThatName(axis, places);
            }
        }
        return this;
    }

    /** Removes the places themselves. A tree's edges are left to the contraction. */
    private void cut(Axis axis, BitSet places, @Nullable Series tree) {
        int left = axis.length - places.cardinality();
        if (axis.token >= 0) {
            edit.set(axis.token, Integer.toString(left));
        }
        for (Series list : axis.lists) {
            if (tree == null || list.start(0) != tree.start(0)) {
                roundsOf(list, axis, places).stream()
                        .filter(round -> round < list.rounds())
                        .forEach(round -> edit.drop(list, round));
            }
        }
        for (int word : axis.words) {
            String text = edit.current(word);
            StringBuilder kept = new StringBuilder();
            IntStream.range(0, text.length()).filter(i -> !places.get(i)).forEach(i -> kept.append(text.charAt(i)));
            edit.set(word, kept.toString());
        }
    }

    private BitSet roundsOf(Series list, Axis axis, BitSet places) {
        BitSet rounds = new BitSet();
        if (list.repeat().count() instanceof Count.Linear count) {
            // With one round less, as in a list of parents, the first place has none of its own.
            places.stream().forEach(place -> {
                int first = rounds.nextClearBit(Math.max(0, count.times() * place + Math.min(0, count.plus())));
                rounds.set(first, first + count.times());
            });
        } else if (list.repeat().count() instanceof Count.Computed count) {
            long[] values = list.values().clone();
            values[input.field(axis.token)] = (long) axis.length - places.cardinality();
            rounds.set((int) Math.max(0, Math.min(list.rounds(), count.valueFor(values))), list.rounds());
        } else {
            rounds.or(places);
        }
        return rounds;
    }

    private boolean counts(Axis axis, Series list) {
        return axis.equals(byList.get(list));
    }

    private @Nullable Edges edgesOf(Series series) {
        return model.edges().get(series.repeat().field());
    }

    /** Of the edges that are to go, keeps those that the graph needs to stay connected. */
    private BitSet withoutBridges(Axis axis, BitSet wanted) {
        BitSet places = (BitSet) wanted.clone();
        for (Series list : axis.lists) {
            Edges edges = edgesOf(list);
            if (edges != null && edges.connected() && axis.indexes.isEmpty() && list.rounds() == axis.length) {
                int count = (int) Math.max(0, Math.min(Bounds.MOST_ITEMS, edges.countAt(input, list)));
                List<int[]> ends = edges.in(input, list, count).orElse(List.of());
                Components components = new Components(count);
                IntStream.range(0, ends.size())
                        .filter(edge -> !wanted.get(edge))
                        .forEach(edge -> components.join(ends.get(edge)[0], ends.get(edge)[1]));
                wanted.stream()
                        .filter(edge -> edge < ends.size() && components.join(ends.get(edge)[0], ends.get(edge)[1]))
                        .forEach(places::clear);
            }
        }
        return places;
    }

    /** The lists that hold tokens which name the axis's places. */
    private Stream<Series> listsThatName(Axis axis) {
        return axis.indexes.isEmpty()
                ? Stream.empty()
                : input.series().stream()
                        .filter(series -> series.start(0) > axis.token
                                && series.start(0) <= axis.indexes.get(axis.indexes.size() - 1));
    }

    private Optional<Series> graphOn(Axis axis) {
        return listsThatName(axis)
                .filter(series -> edgesOf(series) != null
                        && requireNonNull(edgesOf(series)).vertices().field() == input.field(axis.token))
                .max(Comparator.comparing(
                        series -> requireNonNull(edgesOf(series)).connected()));
    }

    private List<int[]> endsOf(Series graph, Axis axis) {
        return requireNonNull(edgesOf(graph)).in(input, graph, axis.length).orElse(List.of());
    }

    /** For each place, the place that stands for it afterwards: itself, the one that it is merged into, or the nearest. */
    private int[] standIns(Axis axis, BitSet places, Optional<Series> graph) {
        int length = axis.indexes.isEmpty() ? 0 : axis.length;
        Components merged = new Components(length);
        for (int[] ends : graph.map(series -> endsOf(series, axis)).orElse(List.of())) {
            int one = merged.rootOf(ends[0]);
            int other = merged.rootOf(ends[1]);
            if (places.get(one) || places.get(other)) {
                merged.join(places.get(one) ? other : one, places.get(one) ? one : other);
            }
        }
        int[] nearest = new int[length];
        int kept = places.nextClearBit(0);
        for (int place = 0; place < length; place++) {
            kept = places.get(place) ? kept : place;
            nearest[place] = kept < length ? kept : 0;
        }
        return IntStream.range(0, length)
                .map(place -> nearest[merged.rootOf(place)])
                .toArray();
    }

    private long placeOf(int token) {
        return input.number(token)
                - requireNonNull(model.indexOf(input.field(token))).first();
    }

    private void renumber(Axis axis, BitSet places, int[] stand) {
        int[] numbers = new int[axis.length];
        for (int place = 0, next = 0; place < axis.length; place++) {
            numbers[place] = places.get(place) ? 0 : next++;
        }
        Map<Integer, List<Integer>> byField = axis.indexes.stream().collect(Collectors.groupingBy(input::field));
        byField.forEach((field, tokens) -> {
            int first = requireNonNull(model.indexOf(field)).first();
            List<Integer> left = new ArrayList<>(
                    tokens.stream().filter(token -> !edit.isDropped(token)).toList());
            if (tokens.size() == axis.length
                    && left.size() == axis.length - places.cardinality()
                    && ((Traits.OfNumbers) model.traits().get(field)).distinct()) {
                // A permutation keeps the order of its values.
                left.sort(Comparator.comparingLong(input::number));
                IntStream.range(0, left.size())
                        .forEach(rank -> edit.set(left.get(rank), Integer.toString(first + rank)));
                return;
            }
            for (int token : tokens) {
                long place = placeOf(token);
                if (place >= 0 && place < axis.length && !edit.isDropped(token)) {
                    edit.set(token, Integer.toString(first + numbers[stand[(int) place]]));
                }
            }
        });
    }

    /** The edges that merging has made loops, or copies of other edges. */
    private BitSet collapsed(Series graph, int[] stand, Axis axis) {
        List<int[]> ends = endsOf(graph, axis);
        boolean simple = requireNonNull(edgesOf(graph)).simple();
        Set<Long> pairs = new HashSet<>();
        BitSet rounds = new BitSet();
        for (int edge = 0; edge < ends.size(); edge++) {
            int one = stand[ends.get(edge)[0]];
            int other = stand[ends.get(edge)[1]];
            boolean isNewLoop = one == other && ends.get(edge)[0] != ends.get(edge)[1];
            rounds.set(edge, isNewLoop || (simple && !pairs.add(Edges.key(one, other))));
        }
        return rounds;
    }

    private void dropRoundsThatName(Axis axis, BitSet places) {
        BitSet naming = new BitSet();
        axis.indexes.stream()
                .filter(token ->
                        placeOf(token) >= 0 && placeOf(token) < axis.length && places.get((int) placeOf(token)))
                .forEach(naming::set);
        // Of lists within lists, the innermost loses the round.
        List<Series> lists = new ArrayList<>(listsThatName(axis).toList());
        Collections.reverse(lists);
        for (Series list : lists) {
            BitSet rounds = new BitSet();
            for (int round = 0; round < list.rounds() && !counts(axis, list); round++) {
                rounds.set(
                        round,
                        !naming.get(list.start(round), list.start(round + 1)).isEmpty());
            }
            naming.clear(list.start(0), list.end());
            dropRounds(list, rounds, axis);
        }
    }

    /** Removes rounds of a list through its own count, unless that is the axis which is being cut. */
    private void dropRounds(Series list, BitSet rounds, Axis cut) {
        if (counts(cut, list)) {
            if (list.rounds() == cut.length - 1) {
                rounds.stream().forEach(round -> edit.drop(list, round));
            }
        } else if (!rounds.isEmpty()) {
            Axis own = byList.get(list);
            if (own != null && own.length == list.rounds()) {
                cut(own, rounds, null);
            }
        }
    }
}
