package dev.umpire.grading.outage;

import dev.umpire.platform.uptime.Outage;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** Describes an outage in a notice to a student. */
final class OutageText {
    private OutageText() {}

    /** Returns the start of a sentence, which the caller completes. */
    static String of(Outage outage) {
        return "The server was down for "
                + DurationFormatUtils.formatDurationWords(outage.length().toMillis(), true, true) + " from "
                + outage.beganAt;
    }
}
