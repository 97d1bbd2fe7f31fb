package dev.umpire.description.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** How the letters of a word are arranged. */
public enum WordShape {
    UNIFORM,
    ONE_LETTER,
    TWO_LETTERS,
    /** Mostly one letter, like a maze with few walls. */
    SKEWED,
    /** In a grid, one winding corridor. Any other word is skewed. */
    MAZE,
    PERIODIC,
    /** Periodic but for one letter. */
    NEARLY_PERIODIC,
    PALINDROME,
    NEAR_PALINDROME,
    SORTED,
    /** Balanced brackets. Where the letters have no pair of brackets, two letters stand in for them. */
    BALANCED;

    private static final String BRACKETS = "()[]{}<>";

    /** The choices that all words of one test share, so that a pattern and a text of the same shape match. */
    public record Motif(int first, int step, List<Integer> period) {
        public static Motif of(Chance chance) {
            List<Integer> period = new ArrayList<>(List.of(0, 1));
            for (int more = chance.below(4); more > 0; more--) {
                period.add(chance.below(3));
            }
            chance.shuffle(period);
            return new Motif(chance.below(1 << 16), chance.below(1 << 16), period);
        }

        /** The first, second or third favourite among the letters. The first two differ if they can. */
        byte letter(int number, byte[] letters) {
            int stride = letters.length == 1 ? 0 : 1 + step % (letters.length - 1);
            return letters[(first + number * stride) % letters.length];
        }
    }

    /** Draws a word of at least one letter. {@code letters} is sorted and not empty. */
    public byte[] draw(int length, byte[] letters, Motif motif, Chance chance) {
        byte[] word = new byte[length];
        byte[] favourites = {motif.letter(0, letters), motif.letter(1, letters), motif.letter(2, letters)};
        if (this == BALANCED || (mayBeBalanced() && hasBrackets(letters) && !chance.oneIn(3))) {
            return balanced(word, letters, favourites, chance);
        }
        for (int i = 0; i < length; i++) {
            word[i] = switch (this) {
                case ONE_LETTER -> favourites[0];
                case TWO_LETTERS -> favourites[chance.below(2)];
                case SKEWED, MAZE ->
                    chance.oneIn(3) ? letters[chance.below(letters.length)] : commonest(letters, favourites);
                case PERIODIC, NEARLY_PERIODIC ->
                    favourites[motif.period().get(i % motif.period().size())];
                case PALINDROME, NEAR_PALINDROME ->
                    2 * i < length ? letters[chance.below(letters.length)] : word[length - 1 - i];
                default -> letters[chance.below(letters.length)];
            };
        }
        if (this == SORTED) {
            Arrays.sort(word);
        } else if (this == NEARLY_PERIODIC || this == NEAR_PALINDROME) {
            int place = chance.oneIn(2) ? length - 1 : chance.below(length);
            word[place] = word[place] == favourites[0] ? favourites[1] : favourites[0];
        }
        return word;
    }

    /** Random brackets are almost never balanced, so the shapes that promise nothing give way to those that are. */
    private boolean mayBeBalanced() {
        return this == UNIFORM || this == TWO_LETTERS || this == SKEWED || this == MAZE;
    }

    public static boolean hasBrackets(byte[] letters) {
        return !bracketsAmong(letters).isEmpty();
    }

    private static List<byte[]> bracketsAmong(byte[] letters) {
        List<byte[]> pairs = new ArrayList<>();
        for (int i = 0; i < BRACKETS.length(); i += 2) {
            byte[] pair = {(byte) BRACKETS.charAt(i), (byte) BRACKETS.charAt(i + 1)};
            if (Arrays.binarySearch(letters, pair[0]) >= 0 && Arrays.binarySearch(letters, pair[1]) >= 0) {
                pairs.add(pair);
            }
        }
        return pairs;
    }

    /** Draws a row of a {@link #MAZE}, or nothing if the letters have no dot and another. Every other row is a wall with one gap. */
    public static Optional<byte[]> corridor(int row, int length, byte[] letters) {
        if (letters.length < 2 || Arrays.binarySearch(letters, (byte) '.') < 0) {
            return Optional.empty();
        }
        byte[] word = new byte[length];
        Arrays.fill(word, row % 2 == 0 ? (byte) '.' : letters[letters[0] == '.' ? 1 : 0]);
        word[row % 4 == 1 ? length - 1 : 0] = '.';
        return Optional.of(word);
    }

    /** In a grid, a dot is nearly always the free cell. */
    private static byte commonest(byte[] letters, byte[] favourites) {
        return Arrays.binarySearch(letters, (byte) '.') >= 0 ? (byte) '.' : favourites[0];
    }

    private static byte[] balanced(byte[] word, byte[] letters, byte[] favourites, Chance chance) {
        List<byte[]> pairs = bracketsAmong(letters);
        if (pairs.isEmpty()) {
            pairs.add(favourites);
        }
        byte[] closers = new byte[word.length];
        int open = 0;
        boolean deep = chance.oneIn(4);
        for (int i = 0; i < word.length; i++) {
            if (open == 0 || (open < word.length - i - 1 && (deep || chance.oneIn(2)))) {
                byte[] pair = chance.among(pairs);
                word[i] = pair[0];
                closers[open++] = pair[1];
            } else {
                word[i] = closers[--open];
            }
        }
        // A swap keeps the count of each bracket, which is all that many wrong solutions look at.
        if (word.length > 1 && chance.below(5) < 2) {
            int place = chance.below(word.length - 1);
            while (place < word.length - 2 && word[place] == word[place + 1]) {
                place++;
            }
            ArrayUtils.swap(word, place, chance.oneIn(4) ? chance.below(word.length) : place + 1);
        }
        return word;
    }
}
