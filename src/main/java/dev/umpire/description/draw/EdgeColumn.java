package dev.umpire.description.draw;

import dev.umpire.description.shape.Edges;
import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.List;

/** Draws a graph at the first round of its repeat, and gives the two ends of one edge in each round. */
final class EdgeColumn implements Column {
    private final Rule.Graph rule;
    private final Draft draft;
    private final int count;
    private final Edges edges;

    /** A rule such as {@code u < v} allows each edge only one way round. */
    private final boolean isOneWay;

    EdgeColumn(Rule.Graph rule, int count, Draft draft) throws DeadEnd {
        this.rule = rule;
        this.draft = draft;
        this.count = count;
        for (Variable end : List.of(rule.from(), rule.to())) {
            if (draft.plan.roleOf(end).followsEarlierRounds()) {
                throw DeadEnd.always(
                        rule.line()
                                .mistake(
                                        "Umpire cannot draw a graph in which " + end.name()
                                                + " is also sorted or distinct. Give the part a generator, or use an array of parents."));
            }
        }
        int vertices = TestWriter.countOf(rule.vertices(), Bounds.MOST_KEPT, rule.line(), draft);
        boolean allowsLoops = rule.kind().allowsLoops() && allows(0, 0);
        this.isOneWay = vertices > 1 && !(allows(0, vertices - 1) && allows(vertices - 1, 0));
        GraphKind kind = rule.kind();
        if (isOneWay) {
            kind = new GraphKind(kind.tree(), kind.connected(), kind.simple(), false, kind.acyclic());
        }
        long pairs = (long) vertices * (vertices - 1) / (kind.allowsBothWays() ? 1 : 2);
        if (count > 0 && (kind.simple() ? count > pairs : pairs == 0 && !allowsLoops)) {
            throw draft.deadEnd(rule.anchor());
        }
        this.edges = new Edges(draft.shape.graph(), kind, allowsLoops, vertices, count, draft.chance);
    }

    private boolean allows(int from, int to) {
        int mark = draft.solver.mark();
        boolean allowed = assign(from, to);
        draft.solver.undo(mark);
        return allowed;
    }

    private boolean assign(int from, int to) {
        int mark = draft.solver.mark();
        if (draft.assign(rule.from(), BigDecimal.valueOf((long) from + rule.first()))
                && draft.assign(rule.to(), BigDecimal.valueOf((long) to + rule.first()))) {
            return true;
        }
        draft.solver.undo(mark);
        return false;
    }

    @Override
    public void draw(int left, boolean again) throws DeadEnd {
        int from = edges.from(count - left);
        int to = edges.to(count - left);
        boolean isAllowed = isOneWay
                ? assign(Math.min(from, to), Math.max(from, to)) || assign(Math.max(from, to), Math.min(from, to))
                : assign(from, to);
        if (!isAllowed) {
            throw draft.deadEnd(rule.anchor());
        }
    }
}
