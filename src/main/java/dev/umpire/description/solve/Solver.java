package dev.umpire.description.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The interval of each slot, narrowed by the constraints. One thread uses it for one input. */
public final class Solver {
    /** Rules such as {@code a < b < a} narrow each other one step at a time, so running this long counts as a conflict. */
    private static final int MOST_REVISIONS = 2000;

    private static final long BUDGET = 6_000_000;

    /** A long input may waste this many steps for each value that it has found. */
    private static final int REWARD = 400;

    private final Constraint[] constraints;
    private final int[] decimals;
    private final int[][] watchers;
    private final Interval[] ranges;
    private final boolean[] retired;
    private final Map<Scope, List<Integer>> plans = new HashMap<>();
    private final boolean[] queued;
    private final int[] queue;
    private int head;
    private int waiting;

    /** What to undo: a slot with its earlier interval, or the complement of a retired constraint's number. */
    private int[] changes = new int[64];

    private Interval[] earlier = new Interval[64];
    private int changeCount;

    /** A step costs more when the numbers are long. */
    private final int costOfStep;

    private long steps;
    private long budget = BUDGET;

    public Solver(Network network) {
        this(network, network.constraints());
    }

    Solver(Network network, List<Constraint> all) {
        constraints = all.toArray(Constraint[]::new);
        decimals = network.decimals().stream().mapToInt(Integer::intValue).toArray();
        ranges = new Interval[decimals.length];
        Arrays.fill(ranges, Interval.ALL);
        retired = new boolean[constraints.length];
        queued = new boolean[constraints.length];
        queue = new int[constraints.length];
        List<IntStream.Builder> watching =
                Stream.generate(IntStream::builder).limit(decimals.length).toList();
        for (int i = 0; i < constraints.length; i++) {
            for (int slot : constraints[i].slots().toArray()) {
                watching.get(slot).add(i);
            }
            Scope before = constraints[i].before();
            if (before != null) {
                plans.computeIfAbsent(before, unused -> new ArrayList<>()).add(i);
            }
        }
        watchers = watching.stream().map(some -> some.build().toArray()).toArray(int[][]::new);
        costOfStep = costOf(network.structure());
    }

    /** A power of a variable can be as long as the longest constant. */
    private static int costOf(Structure structure) {
        int digits = 0;
        for (Rule rule : structure.rules()) {
            Expr all = Expr.ZERO;
            if (rule instanceof Rule.Comparison comparison) {
                all = comparison.left().with(Operator.ADD, comparison.right());
            } else if (rule instanceof Rule.Total total) {
                all = total.term().with(Operator.ADD, total.bound());
            }
            for (Expr.Constant constant : all.all(Expr.Constant.class)) {
                digits = Math.max(digits, constant.number().precision());
            }
            if (all.all(Expr.Binary.class).stream()
                    .anyMatch(part -> part.operator() == Operator.POWER && !isSmall(part.right()))) {
                digits = Math.max(digits, Bounds.MOST_DIGITS / 10);
            }
        }
        return 1 + digits / 20;
    }

    private static boolean isSmall(Expr exponent) {
        return exponent instanceof Expr.Constant constant
                && constant.number().abs().compareTo(BigDecimal.TEN) <= 0;
    }

    /** Applies every constraint for the first time. Returns false if they conflict. */
    public boolean start() {
        for (int i = 0; i < constraints.length; i++) {
            enqueue(i);
        }
        return propagate(MOST_REVISIONS + 10 * constraints.length);
    }

    public Interval range(int slot) {
        return ranges[slot];
    }

    public Interval range(Expr expr) {
        try {
            return Term.of(expr).range(this);
        } catch (ArithmeticException undefined) {
            return Interval.ALL;
        }
    }

    /** Gives the slot a value. If that conflicts with a rule, it returns false and changes nothing. */
    public boolean assign(int slot, BigDecimal value) {
        return restrict(slot, value, value);
    }

    /** Like {@link #assign}, for bounds. */
    public boolean restrict(int slot, @Nullable BigDecimal low, @Nullable BigDecimal high) {
        int mark = mark();
        steps = 1;
        if (narrow(slot, low, high) && propagate(MOST_REVISIONS + constraints.length)) {
            return true;
        }
        undo(mark);
        waste(steps);
        return false;
    }

    /** Drops the constraints that plan for the scope as a whole, because its rounds now begin. */
    public void enter(Scope scope) {
        for (int plan : plans.getOrDefault(scope, List.of())) {
            retire(plan);
        }
    }

    /** The present state, for {@link #undo}. */
    public int mark() {
        return changeCount;
    }

    public void undo(int mark) {
        while (changeCount > mark) {
            int change = changes[--changeCount];
            if (change < 0) {
                retired[~change] = false;
            } else {
                ranges[change] = earlier[changeCount];
            }
        }
    }

    /** Charges work that came to nothing to the budget. */
    public void waste(long wasted) {
        budget -= wasted * costOfStep;
    }

    /** Adds to the budget, for a value that has been found. It never grows beyond what it was at first. */
    public void reward() {
        budget = Math.min(BUDGET, budget + REWARD);
    }

    public boolean isExhausted() {
        return budget < 0;
    }

    void countStep() {
        steps++;
    }

    boolean narrow(int slot, @Nullable BigDecimal low, @Nullable BigDecimal high) {
        Interval old = ranges[slot];
        boolean raises = low != null && (old.low() == null || low.compareTo(old.low()) > 0);
        boolean lowers = high != null && (old.high() == null || high.compareTo(old.high()) < 0);
        if (!raises && !lowers) {
            return true;
        }
        BigDecimal least = raises ? requireNonNull(low).setScale(decimals[slot], RoundingMode.CEILING) : old.low();
        BigDecimal most = lowers ? requireNonNull(high).setScale(decimals[slot], RoundingMode.FLOOR) : old.high();
        if (least != null && most != null && least.compareTo(most) > 0) {
            return false;
        }
        remember(slot, old);
        ranges[slot] = new Interval(least, most);
        for (int watcher : watchers[slot]) {
            enqueue(watcher);
        }
        return true;
    }

    private void enqueue(int constraint) {
        if (!retired[constraint] && !queued[constraint]) {
            queued[constraint] = true;
            queue[(head + waiting++) % queue.length] = constraint;
        }
    }

    private boolean propagate(int mostRevisions) {
        boolean holds = true;
        for (int revisions = 0; waiting > 0; revisions++) {
            int next = queue[head];
            head = (head + 1) % queue.length;
            waiting--;
            queued[next] = false;
            if (holds && !retired[next]) {
                steps++;
                Constraint.State state = constraints[next].revise(this);
                holds = state != Constraint.State.FAILS && revisions < mostRevisions && steps * costOfStep < BUDGET;
                if (state == Constraint.State.HOLDS) {
                    retire(next);
                }
            }
        }
        return holds;
    }

    /** The cost of the latest propagation. */
    long lastCost() {
        return steps * costOfStep;
    }

    private void retire(int constraint) {
        if (!retired[constraint]) {
            retired[constraint] = true;
            remember(~constraint, Interval.ALL);
        }
    }

    private void remember(int change, Interval old) {
        if (changeCount == changes.length) {
            changes = Arrays.copyOf(changes, 2 * changeCount);
            earlier = Arrays.copyOf(earlier, 2 * changeCount);
        }
        changes[changeCount] = change;
        earlier[changeCount++] = old;
    }
}
