package dev.umpire.standings.icpc;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The objects of the Contest API, and its notation for times. */
final class Clics {
    /** Omits null fields, because the specification allows a null only in some places. */
    @JacksonAnnotationsInside
    @Retention(RetentionPolicy.RUNTIME)
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @interface Sparse {}

    /** A member of a collection. */
    interface Item {
        String id();
    }

    record Information(String version, String versionUrl, Provider provider) {}

    record Provider(String name) {}

    record Access(List<String> capabilities, List<Endpoint> endpoints) {}

    record Endpoint(String type, List<String> properties) {}

    @Sparse
    record Contest(
            String id,
            String name,
            String startTime,
            String duration,
            @Nullable String scoreboardFreezeDuration,
            String scoreboardType,
            @Nullable String penaltyTime) {}

    record State(
            @Nullable String started,
            @Nullable String frozen,
            @Nullable String ended,
            @Nullable String thawed,
            @Nullable String finalized,
            @Nullable String endOfUpdates) {}

    record JudgementType(String id, String name, boolean penalty, boolean solved) implements Item {}

    record Language(String id, String name, boolean entryPointRequired, List<String> extensions) implements Item {}

    @Sparse
    record Problem(
            String id,
            String label,
            String name,
            int ordinal,
            int testDataCount,
            @Nullable BigDecimal maxScore) implements Item {}

    record Group(String id, String name) implements Item {}

    record Team(String id, String name, String label, String displayName, List<String> groupIds) implements Item {}

    /** A file that can be fetched. Its address is relative to the API's base. */
    record FileReference(String href, String filename, String mime) {}

    /** A submission. Its {@code files} are one zip for staff, and empty for others. */
    record Submission(
            String id,
            String languageId,
            String problemId,
            String teamId,
            String time,
            String contestTime,
            List<FileReference> files)
            implements Item {}

    @Sparse
    record Judgement(
            String id,
            String submissionId,
            String judgementTypeId,
            @Nullable BigDecimal score,
            String startTime,
            String startContestTime,
            String endTime,
            String endContestTime)
            implements Item {}

    record Award(String id, String citation, List<String> teamIds) implements Item {}

    record Scoreboard(String time, String contestTime, State state, List<Line> rows) {}

    record Line(int rank, String teamId, Score score, List<Cell> problems) {}

    @Sparse
    record Score(
            @Nullable Integer numSolved,
            @Nullable String totalTime,
            @Nullable BigDecimal score,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String time) {}

    @Sparse
    record Cell(
            String problemId,
            int numJudged,
            int numPending,
            @Nullable Boolean solved,
            @Nullable BigDecimal score,
            @Nullable String time) {}

    /** A line of the event feed. Null data means that the object was deleted. */
    record Event(
            String type,
            @Nullable String id,
            @Nullable Object data,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String token) {}

    /** An error with both the specification's fields and Umpire's. */
    record Failure(int code, String message, int status, String detail) {}

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private Clics() {}

    static String time(Instant instant) {
        return TIME.format(instant);
    }

    static String duration(Duration duration) {
        Duration length = duration.abs();
        return String.format(
                Locale.ROOT,
                "%s%d:%02d:%02d.%03d",
                duration.isNegative() ? "-" : "",
                length.toHours(),
                length.toMinutesPart(),
                length.toSecondsPart(),
                length.toMillisPart());
    }

    static String minutes(long minutes) {
        return duration(Duration.ofMinutes(minutes));
    }
}
