package dev.umpire.grading.outage;

import dev.umpire.platform.uptime.Outage;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** How a notice to a student names an outage. */
final class OutageText {
    private OutageText() {}

    /** The start of a sentence. */
    static String of(Outage outage) {
        return "The server was down for "
                + DurationFormatUtils.formatDurationWords(outage.length().toMillis(), true, true) + " from "
                + outage.beganAt;
    }
}
