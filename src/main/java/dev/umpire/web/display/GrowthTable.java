package dev.umpire.web.display;

import dev.umpire.counterexample.GrowthPlot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measurements of a {@link GrowthPlot}, with one row for each size. A script draws the plot from this table. */
public final class GrowthTable {
    /** A time is in seconds, and null where that program was not run. */
    public record Row(
            long size, @Nullable Double yours, @Nullable Double reference) {}

    private GrowthTable() {}

    public static List<Row> of(GrowthPlot plot) {
        return Stream.concat(plot.yours().stream(), plot.reference().stream())
                .map(GrowthPlot.Point::size)
                .distinct()
                .sorted()
                .map(size -> new Row(size, timeAt(size, plot.yours()), timeAt(size, plot.reference())))
                .toList();
    }

    private static @Nullable Double timeAt(long size, List<GrowthPlot.Point> points) {
        return points.stream()
                .filter(point -> point.size() == size)
                .map(GrowthPlot.Point::seconds)
                .findFirst()
                .orElse(null);
    }
}
