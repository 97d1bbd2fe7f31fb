import java.util.HashMap;
import java.util.List;
import java.util.Map;
import umpire.Judge;
import umpire.Text;

/** Accepts any quickest route. */
public final class Check {
    public static void main(String[] arguments) {
        Judge.run(arguments, (input, answer, output) -> {
            for (int test : input.tests()) {
                int n = input.nextInt();
                Map<List<Integer>, Long> roads = new HashMap<>();
                for (int m = input.nextInt(); m > 0; m--) {
                    roads.merge(List.of(input.nextInt(), input.nextInt()), input.nextLong(), Math::min);
                }
                Judge.minimize(text -> time(text, n, roads));
            }
        });
    }

    /** Null if the text says that there is no route. */
    private static Long time(Text text, int n, Map<List<Integer>, Long> roads) {
        long claimed = text.nextLong();
        if (claimed == -1) {
            return null;
        }
        int[] route = text.nextInts(text.nextInt(2, n), 1, n);
        text.require(route[0] == 1 && route[route.length - 1] == n, "The route must lead from 1 to n.");
        long time = 0;
        for (int i = 1; i < route.length; i++) {
            Long road = roads.get(List.of(route[i - 1], route[i]));
            text.require(road != null, "The route takes a road that is not there.");
            time += road;
        }
        text.require(time == claimed, "The time is not the least in which this route can be driven.");
        return time;
    }
}
