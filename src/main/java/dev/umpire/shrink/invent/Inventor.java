package dev.umpire.shrink.invent;

import dev.umpire.description.structure.Relation;
import dev.umpire.shrink.infer.Edges;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Numerals;
import dev.umpire.shrink.infer.Traits;
import dev.umpire.shrink.layout.Count;
import dev.umpire.shrink.layout.Element;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Reader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** Writes a new input from a model. */
public final class Inventor {
    private static final int LONGEST = 16_000;
    private static final int SMALL = 20;
    private static final int TRIES_FOR_A_NEW_VALUE = 12;

    private final InputModel model;
    private final RandomGenerator random;
    private final Draws draws;
    private final int size;
    private final List<String> tokens = new ArrayList<>();
    private final List<Integer> fields = new ArrayList<>();
    private final long[] values;

    /** By field, the values that were drawn together for the list that is being written. */
    private final Map<Integer, Iterator<String>> planned = new HashMap<>();

    private int length;

    private Inventor(InputModel model, RandomGenerator random, int size) {
        this.model = model;
        this.random = random;
        this.draws = new Draws(model, random);
        this.size = size;
        this.values = new long[model.layout().fields()];
    }

    /** Its counts are at most {@code size}. Empty if it would be too long even so. */
    public static Optional<String> invent(InputModel model, RandomGenerator random, int size) {
        Inventor inventor = new Inventor(model, random, size);
        inventor.write(model.layout().body());
        if (inventor.length > LONGEST) {
            return Optional.empty();
        }
        inventor.placeMarks();
        return Optional.of(String.join(" ", inventor.tokens).replaceAll(" ?\n ?", "\n"));
    }

    private void write(List<Element> elements) {
        for (Element element : elements) {
            if (element instanceof Element.Value value) {
                value(value.field(), size > SMALL && tokens.size() > SMALL ? SMALL : size);
            } else if (element instanceof Element.Rest rest) {
                value(rest.field(), 2 * size);
            } else if (element instanceof Element.Repeat repeat) {
                repeat(repeat);
            } else if (element instanceof Element.OneOf choice) {
                write(draws.among(choice.forms()));
            } else {
                add(element instanceof Element.Keyword keyword ? keyword.word() : "\n", ParsedInput.KEYWORD);
            }
        }
    }

    /** In a large input, only some of the first counts are large, or it would be far too long. */
    private int sizeOfNextCount() {
        return size <= SMALL || (tokens.size() < SMALL && !draws.oneIn(3)) ? size : 3;
    }

    private void add(String token, int field) {
        length += token.length() + 1;
        tokens.add(token);
        fields.add(field);
    }

    private void value(int field, int longest) {
        Iterator<String> plan = planned.getOrDefault(field, Collections.emptyIterator());
        String token = plan.hasNext() ? plan.next() : draw(field, longest);
        if (model.traits().get(field) instanceof Traits.OfNumbers) {
            draws.note(field, new BigDecimal(token));
            values[field] = Reader.numberIn(token, 0, token.length());
        } else {
            draws.note(token);
        }
        add(token, field);
    }

    private String draw(int field, int longest) {
        if (!(model.traits().get(field) instanceof Traits.OfNumbers traits)) {
            return draws.word(field, longest);
        }
        for (Element.Repeat repeat : model.layout().repeats()) {
            Edges edges = model.edges().get(repeat.field());
            if (edges != null
                    && repeat.count().equals(new Count.Linear(field, 1, 0))
                    && edges.vertices().field() != field) {
                long vertices =
                        Math.max(1, Math.min(LONGEST, values[edges.vertices().field()]));
                long least = edges.connected()
                        ? vertices - 1
                        : Math.min(1, traits.low().longValue());
                long most = Math.min(2 * vertices, edges.simple() ? vertices * (vertices - 1) / 2 : Long.MAX_VALUE);
                return Long.toString(random.nextLong(Math.min(least, most), most + 1));
            }
        }
        boolean countsVertices = model.edges().values().stream()
                .anyMatch(edges -> edges.vertices().field() == field);
        return Numerals.write(
                model.counts().contains(field) || countsVertices
                        ? draws.count(field, sizeOfNextCount())
                        : draws.number(field),
                traits.fewestDecimals());
    }

    private void repeat(Element.Repeat repeat) {
        long written = repeat.count().valueFor(values);
        int rounds = written >= 0 ? (int) Math.min(written, LONGEST) : random.nextInt(1, sizeOfNextCount() + 1);
        repeat.columns().forEach(field -> planColumn(field, rounds));
        Edges edges = model.edges().get(repeat.field());
        if (edges != null && values[edges.vertices().field()] > 0 && (edges.connected() || edges.simple())) {
            planEdges(edges, rounds);
        }
        for (int round = 1; round <= rounds && length <= LONGEST; round++) {
            values[repeat.field()] = round;
            write(repeat.body());
        }
    }

    /** Values that are distinct or sorted must be drawn together. */
    private void planColumn(int field, int rounds) {
        Traits traits = model.traits().get(field);
        Relation order = traits instanceof Traits.OfNumbers numbers ? numbers.order() : null;
        boolean distinct =
                traits instanceof Traits.OfNumbers numbers ? numbers.distinct() : ((Traits.OfWords) traits).distinct();
        planned.remove(field);
        if ((order == null && !distinct)
                || !draws.obeys(field)
                || model.counts().contains(field)) {
            return;
        }
        List<String> column = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int tries = 0; column.size() < rounds; tries++) {
            String token = draw(field, Math.min(size, SMALL));
            if (!distinct || taken.add(token) || tries > TRIES_FOR_A_NEW_VALUE * rounds) {
                column.add(token);
            }
        }
        if (order != null) {
            Comparator<String> rising = Comparator.comparing(BigDecimal::new);
            column.sort(order.rises() ? rising.reversed() : rising);
        }
        planned.put(field, column.iterator());
    }

    /** Half the graphs have all their edges lead forwards in a hidden order, so that they have a root and no cycle. */
    private void planEdges(Edges edges, int rounds) {
        int vertices = (int) Math.min(LONGEST, values[edges.vertices().field()]);
        boolean isOrdered = ((Traits.OfNumbers) model.traits().get(edges.to()))
                .bounds().stream()
                        .anyMatch(bound -> bound.field() == edges.from()
                                && bound.relation().mirrored().rises());
        List<int[]> ends = new ArrayList<>();
        Set<Long> pairs = new HashSet<>();
        boolean isPath = draws.oneIn(5);
        boolean mayRepeat = !edges.simple() || !draws.obeys(edges.from());
        for (int tries = 0; ends.size() < rounds; tries++) {
            boolean joins = edges.connected() && ends.size() + 1 < vertices;
            int to = joins ? ends.size() + 1 : random.nextInt(vertices);
            int from = joins ? (isPath ? to - 1 : random.nextInt(to)) : random.nextInt(vertices);
            if ((from != to && pairs.add(Edges.key(from, to))) || mayRepeat || tries > TRIES_FOR_A_NEW_VALUE * rounds) {
                ends.add(new int[] {Math.min(from, to), Math.max(from, to)});
            }
        }
        List<Integer> names = IntStream.range(0, vertices).boxed().collect(Collectors.toCollection(ArrayList::new));
        Random shuffling = new Random(random.nextLong());
        if (!isOrdered && draws.oneIn(2)) {
            Collections.shuffle(names, shuffling);
            ends.stream().filter(edge -> vertices % 2 == 0 && draws.oneIn(2)).forEach(ArrayUtils::reverse);
        }
        Collections.shuffle(ends, shuffling);
        for (int end = 0; end < 2; end++) {
            int side = end;
            planned.put(
                    end == 0 ? edges.from() : edges.to(),
                    ends.stream()
                            .map(edge -> Integer.toString(
                                    names.get(edge[side]) + edges.vertices().first()))
                            .iterator());
        }
    }

    private void placeMarks() {
        for (int field = 0; field < values.length; field++) {
            if (model.traits().get(field) instanceof Traits.OfWords traits
                    && !traits.marks().isEmpty()) {
                List<int[]> places = new ArrayList<>();
                for (int token = 0; token < tokens.size(); token++) {
                    for (int place = 0;
                            fields.get(token) == field
                                    && place < tokens.get(token).length();
                            place++) {
                        places.add(new int[] {token, place});
                    }
                }
                for (int mark = 0; mark < traits.marks().length() && !places.isEmpty(); mark++) {
                    int[] at = places.remove(random.nextInt(places.size()));
                    StringBuilder word = new StringBuilder(tokens.get(at[0]));
                    word.setCharAt(at[1], traits.marks().charAt(mark));
                    tokens.set(at[0], word.toString());
                }
            }
        }
    }
}
