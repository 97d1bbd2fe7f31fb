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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a program has done so far, as much as one caller may see.
 *
 * @param compiler why it could not be built; null when it was
 * @param parts empty until it is judged
 * @param cases those that have been run; a case is left out once it cannot change the score
 * @param total the number of all cases; 0 until it has been built
 * @param largestSeconds of the secret cases' CPU times, rounded up to a tenth; null until it is judged, or when none was run
 */
public record ProgramView(
        Stage stage,
        @Nullable String compiler,
        List<PartResult> parts,
        List<CaseView> cases,
        int total,
        @Nullable BigDecimal largestSeconds) {

    /** Where a program stands. */
    public enum Stage {
        QUEUED,
        COMPILING,
        RUNNING,
        JUDGED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One case. Its name and figures are null for a student unless it is a sample: a program could write secret data into
     * its time or its memory.
     *
     * @param detail for the problem's owners alone
     * @param failure null unless it is a sample that failed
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

    enum Audience {
        /** A student in a contest whose feedback is the verdict alone. */
        EXAMINEE,
        STUDENT,
        /** Of the contest. Any instructor may list another's public problem, so they read nothing that quotes a case. */
        STAFF,
        /** Or an admin. */
        OWNER
    }

    static ProgramView of(WaitingProgram waiting, Audience audience) {
        if (waiting.progress == null) {
            return new ProgramView(
                    waiting.started ? Stage.COMPILING : Stage.QUEUED, null, List.of(), List.of(), 0, null);
        }
        ProgramReport report = StoredJson.read(waiting.progress, ProgramReport.class);
        return new ProgramView(Stage.RUNNING, null, List.of(), cases(report, audience), report.total(), null);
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
                report.compiler(),
                judgement.parts.stream()
                        .map(part -> new PartResult(part.part(), part.verdict(), part.score()))
                        .toList(),
                cases(report, audience),
                report.total(),
                largest);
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
