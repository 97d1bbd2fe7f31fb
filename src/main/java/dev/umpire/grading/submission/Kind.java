package dev.umpire.grading.submission;

import static java.util.Objects.requireNonNull;

import dev.umpire.grading.Placement;
import dev.umpire.scoring.Result;
import org.jspecify.annotations.Nullable;

/** What a submission is. Its row has the kind's {@link #name}, and null in the columns that the kind lacks. */
public sealed interface Kind {
    /** The answer to an attempt's input. */
    record Output(Long attemptId, String part) implements Kind {}

    /** All the moves of an attempt's game. */
    record Game(Long attemptId, String part) implements Kind {}

    /** Source code, which is run on the test cases of every part. */
    record Program(String language) implements Kind {}

    static Kind of(String name, @Nullable Long attemptId, @Nullable String part, @Nullable String language) {
        return switch (name) {
            case "OUTPUT" -> new Output(requireNonNull(attemptId), requireNonNull(part));
            case "GAME" -> new Game(requireNonNull(attemptId), requireNonNull(part));
            case "PROGRAM" -> new Program(requireNonNull(language));
            default -> throw new IllegalArgumentException("There is no kind of submission " + name);
        };
    }

    default String name() {
        return this instanceof Output ? "OUTPUT" : this instanceof Game ? "GAME" : "PROGRAM";
    }

    default @Nullable Long attemptId() {
        return null;
    }

    default @Nullable String part() {
        return null;
    }

    default @Nullable String language() {
        return null;
    }

    /** What scoring takes a submission of this kind to be for. */
    default Result.Place placeIn(Placement placement) {
        return new Result.Place(placement.slot(), part(), language());
    }
}
