package dev.umpire.cli;

import java.io.Console;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Shows progress on standard error: as one changing line on a terminal, and else as one line per step. */
final class Terminal implements AutoCloseable {
    private final boolean interactive = console().isPresent();
    private String step = "";

    /** From JDK 22 to 24 there is a console even without a terminal, and a method that tells which. */
    static Optional<Console> console() {
        return Optional.ofNullable(System.console()).filter(console -> {
            try {
                return (boolean) Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException onAnOlderJdk) {
                return true;
            }
        });
    }

    /** Text from a package or a server must not be able to steer the terminal. */
    static String safe(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }

    /** A line as {@link Progress#describe} makes them. */
    synchronized void show(String line) {
        String newStep = StringUtils.substringBefore(line, ":");
        if (interactive) {
            System.err.print("\r\033[K" + safe(line));
        } else if (!newStep.equals(step)) {
            System.err.println(safe(newStep));
        }
        step = newStep;
    }

    @Override
    public void close() {
        if (interactive) {
            System.err.print("\r\033[K");
        }
    }
}
