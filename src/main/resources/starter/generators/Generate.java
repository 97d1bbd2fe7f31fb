import java.util.Random;

/** Prints one input. The arguments are a seed and the largest n. */
public class Generate {
    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0])); // All chance comes from the seed.
        int largest = Integer.parseInt(args[1]);
        int tests = 10;
        // Every input has the case that wrong solutions miss: nothing but losses.
        int onlyLosses = random.nextInt(tests);
        StringBuilder out = new StringBuilder().append(tests).append('\n');
        for (int test = 0; test < tests; test++) {
            int n = largest - random.nextInt(largest / 2 + 1);
            out.append(n).append('\n');
            for (int day = 1; day <= n; day++) {
                out.append(random.nextInt(test == onlyLosses ? 1000 : 2001) - 1000);
                out.append(day < n ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
