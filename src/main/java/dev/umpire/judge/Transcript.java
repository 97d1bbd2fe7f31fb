package dev.umpire.judge;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What has been said in a game: the judge's opening line, and then line for line. */
public record Transcript(String opening, List<Turn> turns) {
    /** A player's line, and the judge's; that is empty if the judge ended the game without one. */
    public record Turn(String move, String reply) {}

    /** All that the player wrote. */
    public String moves() {
        return turns.stream().map(turn -> turn.move() + "\n").collect(Collectors.joining());
    }

    /** All that the player read. */
    public String replies() {
        return turns.stream().map(turn -> turn.reply() + "\n").collect(Collectors.joining("", opening + "\n", ""));
    }

    /** The judge's last line. */
    public String lastWord() {
        return turns.isEmpty() ? opening : turns.get(turns.size() - 1).reply();
    }

    public Transcript with(Turn next) {
        return new Transcript(
                opening, Stream.concat(turns.stream(), Stream.of(next)).toList());
    }
}
