package dev.umpire.grading.program;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.PartResult;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.platform.StoredJson;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A program's results so far, limited to what the caller may see.
 *
 * @param queuePosition 1 for the next program to start; null unless the program is queued
 * @param compiler the compiler's message if the build failed, or null
 * @param parts empty until the program is judged
 * @param cases the cases that have been run; a case is skipped once it cannot change the score
 * @param total the number of all cases; 0 until the program has been built
 * @param largestSeconds the longest CPU time on a secret case, rounded up to a tenth; null until the program is judged,
 *     or when no secret case was run
 * @param timeLimitSeconds the CPU time that it had for each case; null until it runs, and where that was not recorded
 */
public record ProgramView(
        Stage stage,
        @Nullable Integer queuePosition,
        @Nullable String compiler,
        List<PartResult> parts,
        List<CaseView> cases,
        int total,
        @Nullable BigDecimal largestSeconds,
        @Nullable BigDecimal timeLimitSeconds) {
    public enum Stage {
        QUEUED,
        COMPILING,
        RUNNING,
        JUDGED,
        /** Its contest shows nothing of it until staff release the results, not even whether it has been run. */
        WITHHELD;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * The result on one test case. Students get the name, time and memory only for samples, because a program could
     * encode secret data in its time or memory use.
     *
     * @param detail null for everybody but the problem's owners
     * @param failure null unless the case is a sample that failed
     */
    public record CaseView(
            int number,
            String group,
            Verdict verdict,
            @Nullable String name,
            @Nullable BigDecimal seconds,
            @Nullable Long memoryBytes,
            @Nullable String detail,
            ProgramReport.@Nullable Failure failure) {}

    static final ProgramView WITHHELD =
            new ProgramView(Stage.WITHHELD, null, null, List.of(), List.of(), 0, null, null);

    enum Audience {
        /** A student whose result is withheld. */
        NOBODY,
        /** A student in a contest whose feedback is the verdict alone. */
        EXAMINEE,
        STUDENT,
        /**
         * The contest's staff. Any instructor may list another's public problem, so they see nothing that quotes a
         * case.
         */
        STAFF,
        /** An owner of the problem, or an admin. */
        OWNER
    }

    /** How long a client should wait before it asks again. A long queue that asked often would slow down its own judging. */
    public Duration pollInterval() {
        int ahead = queuePosition == null ? 0 : queuePosition - 1;
        return Duration.ofMillis(Math.min(400 + 100L * ahead, 3000));
    }

    static ProgramView of(WaitingProgram waiting, @Nullable Integer queuePosition, Audience audience) {
        if (waiting.progress == null) {
            return new ProgramView(
                    waiting.started ? Stage.COMPILING : Stage.QUEUED,
                    queuePosition,
                    null,
                    List.of(),
                    List.of(),
                    0,
                    null,
                    null);
        }
        ProgramReport report = StoredJson.read(waiting.progress, ProgramReport.class);
        return new ProgramView(
                Stage.RUNNING, null, null, List.of(), cases(report, audience), report.total(), null, limitOf(report));
    }

    static ProgramView of(Judgement judgement, Audience audience) {
        ProgramReport report = StoredJson.read(requireNonNull(judgement.cases), ProgramReport.class);
        BigDecimal largest = report.cases().stream()
                .filter(line -> !line.sample() && audience != Audience.EXAMINEE)
                .map(line -> seconds(Math.max(1, line.millis())).setScale(1, RoundingMode.CEILING))
                .max(Comparator.naturalOrder())
                .orElse(null);
        return new ProgramView(
                Stage.JUDGED,
                null,
                report.compiler(),
                judgement.parts.stream()
                        .map(part -> new PartResult(part.part(), part.verdict(), part.score()))
                        .toList(),
                cases(report, audience),
                report.total(),
                largest,
                limitOf(report));
    }

    private static @Nullable BigDecimal limitOf(ProgramReport report) {
        Long millis = report.limitMillis();
        return millis == null ? null : seconds(millis);
    }

    private static List<CaseView> cases(ProgramReport report, Audience audience) {
        List<CaseView> cases = new ArrayList<>();
        for (ProgramReport.Line line : audience == Audience.EXAMINEE ? List.<ProgramReport.Line>of() : report.cases()) {
            int number = cases.size() + 1;
            cases.add(
                    line.sample() || audience == Audience.STAFF || audience == Audience.OWNER
                            ? new CaseView(
                                    number,
                                    line.group(),
                                    line.verdict(),
                                    line.name(),
                                    seconds(line.millis()),
                                    line.memoryBytes(),
                                    audience == Audience.OWNER ? line.detail() : null,
                                    line.failure())
                            : new CaseView(number, line.group(), line.verdict(), null, null, null, null, null));
        }
        return cases;
    }

    private static BigDecimal seconds(long millis) {
        return BigDecimal.valueOf(millis, 3);
    }
}
