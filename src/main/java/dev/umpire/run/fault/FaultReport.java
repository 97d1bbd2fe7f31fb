package dev.umpire.run.fault;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A fault, as a program's run reported it.
 *
 * @param frames the calls that were under way, innermost first
 */
public record FaultReport(Fault fault, List<Frame> frames) {
    /** A line of a file, which is named without its folder. */
    public record Frame(String file, int line) {}

    /** The pattern's two groups are the file and the line. */
    static List<Frame> framesIn(String text, Pattern frame) {
        return frame.matcher(text)
                .results()
                .map(found -> new Frame(found.group(1), Integer.parseInt(found.group(2))))
                .toList();
    }

    /** The innermost frame in these files. A recursion may end in any helper, so its frame is the commonest. */
    public Optional<Frame> frameIn(Set<String> files) {
        List<Frame> own =
                frames.stream().filter(frame -> files.contains(frame.file())).toList();
        return own.stream()
                .limit(fault == Fault.DEEP_RECURSION ? own.size() : 1)
                .max(Comparator.comparingInt(frame -> Collections.frequency(own, frame)));
    }
}
