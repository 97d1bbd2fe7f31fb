package dev.umpire.cli.terminal;

import java.util.regex.Pattern;

/** Shows progress on standard error: as one changing line on a terminal, and else as one line per step, or not at all. */
public final class Terminal implements AutoCloseable {
    /** Control characters, and those that turn the direction of the text after them. */
    private static final Pattern STEERING =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x7F-\\x9F\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final String CLEAR_LINE = "\r\033[K";
    private static volatile boolean lineInUse;

    private final boolean interactive = StandardStream.ERR.takesEscapes();
    private String step = "";

    /** Replaces control characters, so that text from a package or a server cannot send escape sequences. */
    public static String safe(String text) {
        return STEERING.matcher(text).replaceAll("?");
    }

    /** Makes a name or a title safe, and keeps it on one line. */
    public static String oneLine(String text) {
        return safe(text).replace('\n', ' ').replace('\t', ' ');
    }

    /** Prints a line of the command's result to standard output. */
    public static void say(String line) {
        System.out.println(safe(line));
    }

    /** Prints a line to standard error, replacing any progress line. */
    public static void note(String line) {
        clear();
        System.err.println(safe(line));
    }

    /** Shows a progress line in the form of {@link dev.umpire.verify.Progress#describe}. */
    public synchronized void show(String line) {
        String newStep = line.split(":", 2)[0];
        if (!interactive && !newStep.equals(step)) {
            System.err.println(safe(newStep));
        }
        showBriefly(line);
        step = newStep;
    }

    /** Shows a progress line only on a terminal, so that it stays out of logs. */
    public synchronized void showBriefly(String line) {
        if (interactive) {
            System.err.print(CLEAR_LINE + oneLine(line));
            lineInUse = true;
        }
    }

    private static void clear() {
        if (lineInUse) {
            System.err.print(CLEAR_LINE);
            lineInUse = false;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
