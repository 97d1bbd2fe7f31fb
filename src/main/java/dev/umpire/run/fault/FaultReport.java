package dev.umpire.run.fault;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

    /** The innermost line in this file, or 0. A recursion may end in any helper, so its line is the commonest. */
    public int lineIn(String file) {
        List<Integer> lines = frames.stream()
                .filter(frame -> frame.file().equals(file))
                .map(Frame::line)
                .toList();
        return lines.stream()
                .limit(fault == Fault.DEEP_RECURSION ? lines.size() : 1)
                .max(Comparator.comparingInt(line -> Collections.frequency(lines, line)))
                .orElse(0);
    }
}
