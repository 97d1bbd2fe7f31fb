package dev.umpire.shrink.layout;

import dev.umpire.description.Description;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Turns a description into a layout. Each variable's slot is its field. */
public final class DescribedLayout {
    private final Structure structure;
    private final List<String> names = new ArrayList<>();

    private DescribedLayout(Structure structure) {
        this.structure = structure;
        structure.variables().forEach(variable -> names.add(variable.name()));
    }

    public static Layout of(Description description) {
        DescribedLayout layout = new DescribedLayout(description.parsed().structure());
        List<Element> body = layout.elementsOf(layout.structure.root());
        return new Layout(body, List.copyOf(layout.names));
    }

    private List<Element> elementsOf(Scope scope) {
        List<Element> elements = new ArrayList<>();
        for (Item item : scope.items()) {
            if (item instanceof Item.Row row) {
                row.cells().forEach(cell -> elements.add(elementOf(cell)));
                elements.add(Element.LINE_END);
            } else if (item instanceof Item.Repeat repeat) {
                elements.add(repeatOf(repeat.scope(), elementsOf(repeat.scope())));
            } else {
                elements.add(new Element.OneOf(((Item.OneOf) item)
                        .forms().stream().map(this::elementsOf).toList()));
            }
        }
        return List.copyOf(elements);
    }

    private Element elementOf(Item.Cell cell) {
        if (cell instanceof Variable variable) {
            Element value = new Element.Value(variable.slot());
            return variable.isArray() ? repeatOf(variable.scope(), List.of(value)) : value;
        }
        return new Element.Keyword(((Item.Keyword) cell).word());
    }

    private Element repeatOf(Scope scope, List<Element> body) {
        Variable counter = scope.counter();
        if (counter == null) {
            names.add("");
        }
        return new Element.Repeat(counter == null ? names.size() - 1 : counter.slot(), countOf(scope), body);
    }

    private Count countOf(Scope scope) {
        if (scope.unwrittenCount().isPresent()) {
            List<Item> items = structure.root().items();
            return new Count.ToEnd(
                    items.get(items.size() - 1) instanceof Item.Row last
                            ? last.fixedText().orElse("")
                            : "");
        }
        Count computed = new Count.Computed(scope.count());
        if (computed.fields().size() != 1) {
            return computed;
        }
        int field = computed.fields().get(0);
        long[] counts = LongStream.of(10, 11, 1000)
                .map(value -> {
                    long[] values = new long[names.size()];
                    values[field] = value;
                    return computed.valueFor(values);
                })
                .toArray();
        long times = counts[1] - counts[0];
        return times > 0 && counts[2] - counts[0] == 990 * times
                ? new Count.Linear(field, (int) times, (int) (counts[0] - 10 * times))
                : computed;
    }
}
