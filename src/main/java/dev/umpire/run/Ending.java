package dev.umpire.run;

import java.time.Duration;

/** How a run ended. */
public sealed interface Ending {
    /** Completes a sentence that starts with the program's name. */
    String description();

    default boolean exitedWith(int expected) {
        return this instanceof Exited exited && exited.code() == expected;
    }

    /** By itself, within its limits; {@code errors} is the start of its standard error. */
    record Exited(int code, String errors) implements Ending {
        @Override
        public String description() {
            return "exited with code " + code + (errors.isBlank() ? "" : ": " + errors.strip());
        }
    }

    record TimedOut(Duration limit) implements Ending {
        @Override
        public String description() {
            return "was stopped after " + limit.toMillis() / 1000.0 + " s";
        }
    }

    record WroteTooMuch(long limit) implements Ending {
        @Override
        public String description() {
            return "wrote more than " + limit + " bytes";
        }
    }
}
