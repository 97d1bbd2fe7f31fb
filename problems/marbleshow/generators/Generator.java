import java.util.SplittableRandom;

/** Writes one game; the argument is a seed. In half of the games the player must let the host start. */
public final class Generator {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));
        boolean hostMustStart = random.nextLong() < 0;
        int marbles;
        do {
            // The bounded methods may change between JDKs.
            marbles = 100 + Math.floorMod(random.nextLong(), 101);
        } while ((marbles % 7 < 2) != hostMustStart);
        System.out.println(marbles);
    }
}
