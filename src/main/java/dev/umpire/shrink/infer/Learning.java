package dev.umpire.shrink.infer;

import dev.umpire.description.validate.Components;
import dev.umpire.shrink.layout.Element;
import dev.umpire.shrink.layout.Layout;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns the traits of a layout's fields from inputs. */
final class Learning {
    /** Comparing each value with more earlier ones would take long, and find little. */
    private static final int MOST_EARLIER = 10;

    private final Layout layout;
    private final List<Example> examples;

    /** By field, the fields that have one value when it is read, and the repeat that it is in, or -1. */
    private final List<List<Integer>> earlier;

    private final int[] lists;
    private final BitSet wordFields = new BitSet();
    private final List<NumberTally> numbers;
    private final List<WordTally> words;

    Learning(Layout layout, List<Example> examples) {
        this.layout = layout;
        this.examples = examples;
        int fields = layout.fields();
        this.earlier = new ArrayList<>(Collections.nCopies(fields, List.of()));
        this.lists = new int[fields];
        Arrays.fill(lists, -1);
        this.numbers =
                Stream.generate(() -> new NumberTally(fields)).limit(fields).toList();
        this.words = Stream.generate(WordTally::new).limit(fields).toList();
        survey(layout.body(), List.of(), -1);
    }

    private void survey(List<Element> elements, List<Integer> outer, int list) {
        List<Integer> known = new ArrayList<>(outer);
        for (Element element : elements) {
            if (element instanceof Element.Repeat repeat) {
                survey(repeat.body(), known, repeat.field());
            } else if (element instanceof Element.OneOf choice) {
                choice.forms().forEach(form -> survey(form, known, list));
            } else if (element instanceof Element.Value value) {
                note(value.field(), known, list);
                known.add(value.field());
            } else if (element instanceof Element.Rest rest) {
                note(rest.field(), known, list);
                wordFields.set(rest.field());
            }
        }
    }

    private void note(int field, List<Integer> known, int list) {
        earlier.set(field, List.copyOf(known.subList(Math.max(0, known.size() - MOST_EARLIER), known.size())));
        lists[field] = list;
    }

    InputModel model() {
        BitSet seen = new BitSet();
        List<ParsedInput> inputs = new ArrayList<>();
        List<Boolean> arePublic = new ArrayList<>();
        for (Example example : examples) {
            layout.read(example.text()).ifPresent(input -> {
                inputs.add(input);
                arePublic.add(example.isPublic());
                input.values().forEach(token -> {
                    seen.set(input.field(token));
                    if (!wordFields.get(input.field(token)) && !Numerals.isNumber(input.token(token))) {
                        wordFields.set(input.field(token));
                    }
                });
            });
        }
        for (int i = 0; i < inputs.size(); i++) {
            tally(inputs.get(i), arePublic.get(i));
        }
        Set<Integer> counts = new HashSet<>();
        layout.repeats().forEach(repeat -> counts.addAll(repeat.count().fields()));
        counts.forEach(wordFields::clear);
        List<Traits> traits = new ArrayList<>();
        for (int field = 0; field < layout.fields(); field++) {
            traits.add(
                    wordFields.get(field) || !seen.get(field) ? words.get(field).traits(earlier.get(field)) : null);
            if (traits.get(field) instanceof Traits.OfWords word && word.length() >= 0) {
                counts.add(word.length());
            }
        }
        for (int field = 0; field < layout.fields(); field++) {
            if (traits.get(field) == null) {
                traits.set(field, numberTraits(field, counts));
            }
        }
        Map<Integer, Edges> edges = new HashMap<>();
        layout.repeats()
                .forEach(
                        repeat -> edgesOf(repeat, traits, inputs).ifPresent(found -> edges.put(repeat.field(), found)));
        return new InputModel(layout, List.copyOf(traits), Set.copyOf(counts), Map.copyOf(edges));
    }

    private Traits numberTraits(int field, Set<Integer> counts) {
        List<Integer> indexed = earlier.get(field).stream()
                .filter(other -> !counts.contains(field) && numbers.get(other).couldCountThings())
                .filter(other -> counts.contains(other) || lists[other] != lists[field] || lists[other] < 0)
                .toList();
        return numbers.get(field).traits(earlier.get(field), indexed);
    }

    private void tally(ParsedInput input, boolean isPublic) {
        double[] latest = new double[layout.fields()];
        Arrays.fill(latest, Double.NaN);
        Iterator<Series> series = input.series().iterator();
        Series next = series.hasNext() ? series.next() : null;
        IntStream.range(0, lists.length).forEach(this::startList);
        for (int token = 0; token < input.size(); token++) {
            for (; next != null && next.start(0) <= token; next = series.hasNext() ? series.next() : null) {
                next.repeat().columns().forEach(this::startList);
            }
            int field = input.field(token);
            if (field >= 0 && wordFields.get(field)) {
                words.get(field).add(input.token(token), isPublic, earlier.get(field), latest);
            } else if (field >= 0) {
                String text = input.token(token);
                latest[field] = input.number(token) == ParsedInput.NO_NUMBER
                        ? Double.parseDouble(text)
                        : (double) input.number(token);
                numbers.get(field).add(text, latest[field], earlier.get(field), latest);
            }
        }
        words.forEach(WordTally::endInput);
    }

    private void startList(int field) {
        numbers.get(field).startList();
        words.get(field).startList();
    }

    private static Optional<Edges> edgesOf(Element.Repeat repeat, List<Traits> traits, List<ParsedInput> inputs) {
        List<Integer> columns = repeat.columns();
        for (int i = 1; i < columns.size(); i++) {
            if (traits.get(columns.get(i - 1)) instanceof Traits.OfNumbers from
                    && traits.get(columns.get(i)) instanceof Traits.OfNumbers to
                    && from.index() != null
                    && to.index() != null
                    && from.index().field() == to.index().field()
                    && !columns.contains(from.index().field())) {
                Traits.Index vertices = new Traits.Index(
                        from.index().field(),
                        Math.min(from.index().first(), to.index().first()));
                return Optional.of(
                        tested(new Edges(columns.get(i - 1), columns.get(i), vertices, true, true), repeat, inputs));
            }
        }
        return Optional.empty();
    }

    private static Edges tested(Edges edges, Element.Repeat repeat, List<ParsedInput> inputs) {
        boolean connected = true;
        boolean simple = true;
        for (ParsedInput input : inputs) {
            for (Series series : input.series()) {
                if (series.repeat().field() == repeat.field() && (connected || simple)) {
                    int count = (int) edges.countAt(input, series);
                    Components components = new Components(count);
                    Set<Long> pairs = new HashSet<>();
                    for (int[] ends : edges.in(input, series, count).orElse(List.of())) {
                        components.join(ends[0], ends[1]);
                        simple &= ends[0] != ends[1] && pairs.add(Edges.key(ends[0], ends[1]));
                    }
                    connected &= components.count() <= 1;
                }
            }
        }
        return new Edges(edges.from(), edges.to(), edges.vertices(), connected, simple);
    }
}
