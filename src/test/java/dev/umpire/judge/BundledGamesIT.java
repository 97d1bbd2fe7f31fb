package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Findings;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.TrustedRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the bundled games with strategies that are written here, and owe nothing to the packages' own. */
@Tag("slow")
class BundledGamesIT {
    /** Gives a move for each line of the judge's. */
    private interface Strategy extends UnaryOperator<String> {}

    /** Chooses a guess from the numbers that are left. */
    private interface Guess {
        long among(long low, long high, int turn);
    }

    @TempDir
    Path folder;

    private PackagePrograms programs;

    private void load(String slug) throws IOException {
        programs = PackagePrograms.of(
                PackageCopy.read(Path.of("problems", slug), new Findings()),
                folder.resolve("built"),
                new Toolchain(new TrustedRunner(), folder));
    }

    private Outcome play(String input, Strategy strategy) throws Exception {
        Path file = Files.writeString(folder.resolve("game.in"), input + "\n");
        try (Game game = Game.start(programs, programs.problem().parts().get(0).caseOf(file, file), folder)) {
            Game.Reply reply = new Game.Reply(game.opening(), null);
            while (reply.outcome() == null) {
                reply = game.play(strategy.apply(reply.line()));
            }
            return reply.outcome();
        }
    }

    private static Strategy guessing(Guess rule) {
        long[] state = new long[4];
        return line -> {
            switch (line) {
                case "higher" -> state[0] = state[2] + 1;
                case "lower" -> state[1] = state[2] - 1;
                default -> {
                    state[0] = Long.parseLong(StringUtils.split(line)[0]);
                    state[1] = Long.parseLong(StringUtils.split(line)[1]);
                }
            }
            state[2] = rule.among(state[0], state[1], (int) ++state[3]);
            return Long.toString(state[2]);
        };
    }

    @Test
    void onlyExactHalvingFindsTheNumber() throws Exception {
        load("guess");
        Random random = new Random(1);
        for (int guesses : List.of(5, 7, 20, 29)) {
            long first = 1L + random.nextInt(800);
            String game = first + " " + (first + (1L << guesses) - 2) + " " + guesses;
            assertThat(play(game, guessing((low, high, turn) -> (low + high) / 2))
                            .verdict())
                    .as(game)
                    .isEqualTo(Verdict.AC);
            List<Guess> unsound = new ArrayList<>(List.of(
                    (low, high, turn) -> low + (long) (random.nextDouble() * (double) (high - low + 1)),
                    (low, high, turn) -> low + (high - low) / 3,
                    (low, high, turn) -> high));
            // One slip by one, at the first, a middle and the last turn that has a choice.
            for (int slip : List.of(1, guesses / 2, guesses - 1)) {
                unsound.add((low, high, turn) -> (low + high) / 2 + (turn != slip ? 0 : slip % 2 == 0 ? 1 : -1));
            }
            for (Guess rule : unsound) {
                assertThat(play(game, guessing(rule)).verdict()).as(game).isEqualTo(Verdict.WA);
            }
        }
        assertThat(play("1 100 7", line -> "101").message())
                .isEqualTo("Guess 1 is illegal: it must be one integer from 1 to 100.");
    }

    /** By trying every move, with no pattern. Gives 0 when none wins. */
    private static int winningScoop(int marbles) {
        int[] winning = new int[marbles + 1];
        for (int left = 0; left <= marbles; left++) {
            for (int scoop : List.of(2, 3, 5)) {
                winning[left] = scoop <= left && winning[left - scoop] == 0 ? scoop : winning[left];
            }
        }
        return winning[marbles];
    }

    private static Strategy scooping(IntUnaryOperator rule) {
        int[] jar = {-1};
        return line -> {
            jar[0] = jar[0] < 0 ? Integer.parseInt(line) : jar[0] - Integer.parseInt(line);
            int taken = rule.applyAsInt(jar[0]);
            jar[0] -= taken;
            return Integer.toString(taken);
        };
    }

    @Test
    void theHostPunishesEveryGapInAStrategy() throws Exception {
        load("marbleshow");
        Random random = new Random(2);
        for (int marbles = 100; marbles < 107; marbles++) {
            int start = marbles;
            String game = Integer.toString(start);
            assertThat(play(game, scooping(BundledGamesIT::winningScoop)).verdict())
                    .as(game)
                    .isEqualTo(Verdict.AC);
            List<IntUnaryOperator> unsound = new ArrayList<>(List.of(
                    left -> left == start
                            ? winningScoop(left)
                            : List.of(2, 3, 5).get(random.nextInt(3)),
                    left -> left != start ? Math.max(2, winningScoop(left)) : winningScoop(left) == 0 ? 2 : 0));
            // Right everywhere but at one remainder, where it takes a scoop that loses.
            Map.of(2, 5, 3, 5, 4, 2, 5, 3, 6, 2)
                    .forEach((gap, scoop) -> unsound.add(left ->
                            left % 7 == gap && left > 7 ? scoop : Math.max(left == start ? 0 : 2, winningScoop(left))));
            for (IntUnaryOperator rule : unsound) {
                assertThat(play(game, scooping(rule)).verdict())
                        .as("%s, rule %d", game, unsound.indexOf(rule))
                        .isEqualTo(Verdict.WA);
            }
        }
        assertThat(play("15", line -> "0").message()).isEqualTo("Move 2 is illegal: it must be 2, 3 or 5.");
        assertThat(play("4", line -> "5").message()).contains("only 4 are left");
    }
}
