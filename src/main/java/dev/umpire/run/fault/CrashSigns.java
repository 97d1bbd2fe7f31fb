package dev.umpire.run.fault;

import dev.umpire.run.Ending;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;

/**
 * How a language's programs tell why they died.
 *
 * @param exitCode the one that follows a message from the runtime
 * @param message finds where such a message names its cause; the last one counts
 * @param signs tried in order at that place
 * @param frame finds a file and a line
 * @param signals what other exit codes mean
 */
public record CrashSigns(
        int exitCode, Pattern message, List<Sign> signs, Pattern frame, Trace trace, Map<Integer, Fault> signals) {
    /** A cause, and the text that names it. */
    public record Sign(Fault fault, Pattern text) {
        Sign(Fault fault, String text) {
            this(fault, Pattern.compile(text));
        }
    }

    /** Where the frames stand. The innermost is always next to the message. */
    public enum Trace {
        BEFORE,
        AFTER
    }

    /** The exit codes after a signal. */
    private static final Range<Integer> SIGNALLED = Range.of(129, 192);

    public static final CrashSigns PYTHON = new CrashSigns(
            1,
            Pattern.compile("(?m)^  .*\n(?=[A-Za-z_][\\w.]*(:|$))"),
            List.of(
                    new Sign(Fault.DEEP_RECURSION, "RecursionError"),
                    new Sign(Fault.EMPTY, "(Index|Key|Value)Error: .*(pop from (an )?empty|arg.* empty)"),
                    new Sign(Fault.INDEX, "IndexError"),
                    new Sign(Fault.MISSING_KEY, "KeyError"),
                    new Sign(Fault.DIVISION_BY_ZERO, "ZeroDivisionError"),
                    new Sign(Fault.ASSERTION, "AssertionError"),
                    new Sign(Fault.END_OF_INPUT, "EOFError"),
                    new Sign(Fault.NOT_A_NUMBER, "ValueError: (invalid literal for int|could not convert string)"),
                    new Sign(Fault.UNPACKING, "ValueError: (not enough|too many) values to unpack"),
                    new Sign(Fault.NUMBER_TOO_LARGE, "OverflowError"),
                    new Sign(Fault.NULL, "(Type|Attribute)Error: .*'NoneType'"),
                    new Sign(Fault.WRONG_TYPE, "TypeError: (unsupported operand|can only concat|.*not supported betw)"),
                    new Sign(Fault.UNDEFINED_NAME, "NameError|UnboundLocalError"),
                    new Sign(Fault.MISSING_FILE, "FileNotFoundError"),
                    new Sign(Fault.MISSING_MODULE, "ModuleNotFoundError"),
                    new Sign(Fault.CHANGED_IN_LOOP, "RuntimeError: .* during iteration"),
                    new Sign(Fault.EXCEPTION, "")),
            Pattern.compile("(?m)^  File \".*/program/([^\"/]+)\", line (\\d{1,9})"),
            Trace.BEFORE,
            Map.of());

    public static final CrashSigns JAVA = new CrashSigns(
            1,
            Pattern.compile("(?:Exception in thread \".*?\"|\nCaused by:) (?:java\\.(?:lang|util|io)\\.)?"),
            List.of(
                    new Sign(Fault.DEEP_RECURSION, "StackOverflowError"),
                    new Sign(Fault.INDEX, "(Array|String)?IndexOutOfBoundsException"),
                    new Sign(Fault.DIVISION_BY_ZERO, "ArithmeticException: .*(by zero|/ zero)"),
                    new Sign(Fault.NUMBER_TOO_LARGE, "ArithmeticException: .*overflow"),
                    new Sign(Fault.NUMBER_TOO_LARGE, "(NumberFormat|InputMismatch)Exception: .*: \"-?\\d{10,}\"\n"),
                    new Sign(Fault.END_OF_INPUT, "NumberFormatException: (Cannot parse )?null"),
                    new Sign(Fault.NOT_A_NUMBER, "(NumberFormat|InputMismatch)Exception"),
                    new Sign(Fault.END_OF_INPUT, "NoSuchElementException.*\n.*\\.util\\.(Scanner|StringTokenizer)\\."),
                    new Sign(Fault.EMPTY, "EmptyStackException|NoSuchElementException\n.*\\.(removeFirst|removeLast)"),
                    new Sign(Fault.NULL, "NullPointerException"),
                    new Sign(Fault.BAD_SIZE, "NegativeArraySizeException"),
                    new Sign(Fault.ASSERTION, "AssertionError"),
                    new Sign(Fault.WRONG_TYPE, "ClassCastException"),
                    new Sign(Fault.MISSING_FILE, "FileNotFoundException"),
                    new Sign(Fault.CHANGED_IN_LOOP, "ConcurrentModificationException"),
                    new Sign(Fault.EXCEPTION, "")),
            // The JDK's own frames have a module and a slash.
            Pattern.compile("\tat [^\\s/(]+\\(([^:()]+):(\\d{1,9})\\)"),
            Trace.AFTER,
            Map.of());

    /** Those of C and C++, with the GNU libraries. */
    public static final CrashSigns NATIVE = new CrashSigns(
            134,
            Pattern.compile("terminate called after throwing an instance of '|\\.exe:(?= .*Assertion)"
                    + "|(?m)^(?=\\*\\*\\* |\\w+\\(\\): |double free|corrupted |Fatal glibc)"),
            List.of(
                    new Sign(
                            Fault.BAD_MEMORY, "\\*\\*\\* |\\w+\\(\\): |double free|corrupted |Fatal glibc| malloc\\.c"),
                    new Sign(Fault.ASSERTION, " .*Assertion"),
                    new Sign(Fault.NUMBER_TOO_LARGE, "std::out_of_range'\\s+what\\(\\): +sto"),
                    new Sign(Fault.NOT_A_NUMBER, "std::invalid_argument'\\s+what\\(\\): +sto"),
                    new Sign(Fault.MISSING_KEY, "std::out_of_range'\\s+what\\(\\): +\\w*(map|Map_base)::at"),
                    new Sign(Fault.INDEX, "std::out_of_range"),
                    new Sign(Fault.BAD_SIZE, "std::(length_error|bad_array_new_length)"),
                    new Sign(Fault.EXCEPTION, "")),
            Pattern.compile("^ ([^\\s:]+):(\\d{1,9}): "),
            Trace.AFTER,
            Map.of(
                    132, Fault.UNKNOWN,
                    133, Fault.UNKNOWN,
                    134, Fault.ABORT,
                    135, Fault.BAD_MEMORY,
                    136, Fault.DIVISION_BY_ZERO,
                    139, Fault.BAD_MEMORY));

    /** Returns empty for a run that succeeded, was stopped, or left too little to go by. */
    public Optional<FaultReport> read(Ending ending) {
        if (ending.cause() != Ending.Cause.EXITED || ending.code() == 0) {
            return Optional.empty();
        }
        // The middle of a long text is left out, and a trace must not be followed across the gap.
        String[] pieces = StringUtils.splitByWholeSeparator(ending.errors(), Ending.GAP);
        for (int i = pieces.length - 1; i >= 0 && ending.code() == exitCode; i--) {
            Optional<FaultReport> report = lastIn(pieces[i]);
            if (report.isPresent()) {
                return report;
            }
        }
        boolean chosen = !SIGNALLED.contains(ending.code())
                && !frame.matcher(ending.errors()).find();
        return Optional.ofNullable(chosen ? Fault.EXIT_CODE : signals.get(ending.code()))
                .map(fault -> new FaultReport(fault, List.of()));
    }

    private Optional<FaultReport> lastIn(String errors) {
        OptionalInt last =
                message.matcher(errors).results().mapToInt(MatchResult::end).max();
        if (last.isEmpty()) {
            return Optional.empty();
        }
        String cause = errors.substring(last.getAsInt());
        List<FaultReport.Frame> frames = new ArrayList<>(
                FaultReport.framesIn(trace == Trace.AFTER ? cause : errors.substring(0, last.getAsInt()), frame));
        if (trace == Trace.BEFORE) {
            Collections.reverse(frames);
        }
        return signs.stream()
                .filter(sign -> sign.text().matcher(cause).lookingAt())
                .findFirst()
                .map(sign -> new FaultReport(sign.fault(), frames));
    }
}
