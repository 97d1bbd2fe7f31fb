package dev.umpire.run;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** What a run has used: CPU time in all, and memory at its peak. */
public record Usage(Duration cpuTime, long memoryBytes) {
    private static final Pattern TIME = Pattern.compile("(\\d+)m\\s*(\\d+(?:\\.\\d+)?)s");
    private static final Pattern MEMORY = Pattern.compile("(\\d+)kB");

    /** Adds up times as the shell's {@code times} prints them. */
    public static Usage parse(String text) {
        double seconds = TIME.matcher(text)
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        long kibibytes = MEMORY.matcher(text)
                .results()
                .mapToLong(peak -> Long.parseLong(peak.group(1)))
                .sum();
        return new Usage(Duration.ofMillis(Math.round(seconds * 1000)), kibibytes << 10);
    }

    public Usage max(Usage other) {
        return new Usage(Collections.max(List.of(cpuTime, other.cpuTime)), Math.max(memoryBytes, other.memoryBytes));
    }
}
