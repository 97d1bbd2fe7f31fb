package dev.umpire.cli.terminal;

import dev.umpire.platform.Environment;
import java.io.Console;
import java.util.Optional;

/** The standard streams, and what each can show. */
public enum StandardStream {
    IN,
    OUT,
    ERR;

    /** Colour only repeats what the words say, so nothing is lost without it. */
    public enum Style {
        GOOD("1;32"),
        BAD("1;31"),
        UNSURE("1;33"),
        STRONG("1");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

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

    /** Java cannot test one stream at a time, so the shell launcher passes the answer in a property. */
    public boolean isTerminal() {
        String told = System.getProperty("umpire.terminals");
        return told == null ? console().isPresent() : told.contains(name());
    }

    boolean takesEscapes() {
        return isTerminal() && !Environment.system().text("TERM").orElse("").equals("dumb");
    }

    public boolean takesColour() {
        return takesEscapes() && Environment.system().text("NO_COLOR").isEmpty();
    }

    /** Makes the text {@link Terminal#safe}, and colours it if this stream takes colour. */
    public String paint(Style style, String text) {
        return takesColour() ? "\033[" + style.code + "m" + Terminal.safe(text) + "\033[0m" : Terminal.safe(text);
    }
}
