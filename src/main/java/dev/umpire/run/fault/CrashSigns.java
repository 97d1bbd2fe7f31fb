package dev.umpire.run.fault;

import com.fasterxml.jackson.annotation.JsonCreator;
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
        /** A description writes a sign as the cause, a colon and the text. */
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static Sign of(Map<Fault, String> written) {
            if (written.size() != 1) {
                throw new IllegalArgumentException("a sign has one cause");
            }
            Map.Entry<Fault, String> only = written.entrySet().iterator().next();
            return new Sign(only.getKey(), Pattern.compile(only.getValue()));
        }
    }

    /** Where the frames stand. The innermost is always next to the message. */
    public enum Trace {
        BEFORE,
        AFTER
    }

    /** The exit codes after a signal. */
    private static final Range<Integer> SIGNALLED = Range.of(129, 192);

    public CrashSigns {
        if (frame.matcher("").groupCount() < 2) {
            throw new IllegalArgumentException("frame needs two groups, for the file and the line");
        }
    }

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
        // Without signs, an exit code that the program chose looks the same as a crash.
        boolean chosen = !signs.isEmpty()
                && !SIGNALLED.contains(ending.code())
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
