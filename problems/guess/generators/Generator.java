import java.util.SplittableRandom;

/**
 * Writes one game. The arguments are a seed and then {@code small} or {@code large}. The range holds the most numbers
 * that its guesses can tell apart, so a guess that misses the middle by one loses.
 */
public final class Generator {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));
        boolean small = args[1].equals("small");
        int guesses = small ? between(random, 5, 7) : between(random, 20, 29);
        int size = (1 << guesses) - 1;
        int first = between(random, 2, (small ? 1000 : 1_000_000_000) - size + 1);
        System.out.println(first + " " + (first + size - 1) + " " + guesses);
    }

    /** Both ends are included. Built on the plain nextLong, since the bounded methods may change between JDKs. */
    private static int between(SplittableRandom random, int low, int high) {
        return low + Math.floorMod(random.nextLong(), high - low + 1);
    }
}
