package dev.umpire.judge.mistake;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the package's wrong solution that behaves as a student's program does. */
record AuthorsHints(PackagePrograms programs, Pace pace, Path folder) {
    /** A revision's folder never changes, so this decides the output. */
    private record Call(Path revision, String solution, List<String> arguments, String inputDigest) {}

    private static final int LARGEST_KEPT_BYTES = 1 << 20;
    private static final int BYTES_OF_A_CALL = 400;

    /** Students fail on the same tiny inputs, so they share these runs. */
    private static final Cache<Call, byte[]> PRINTED = Caffeine.newBuilder()
            .maximumWeight(16 << 20)
            .<Call, byte[]>weigher((call, printed) -> BYTES_OF_A_CALL + printed.length)
            .build();

    /** Small inputs have few wrong answers, so different mistakes agree on them far more often than chance suggests. */
    private static final double TELLING_BITS = 12;

    private static final int WEIGHED_BYTES = 4096;

    /** What many mistakes print, whatever the input. */
    private static final Pattern FALLBACK = Pattern.compile("-?[01](\\.0*)?|\\D*");

    /** The trials in {@code wrong} are those that ended with a wrong answer or a crash. */
    Optional<String> hint(List<Trial> wrong, List<Trial> passed) throws IOException, InterruptedException {
        Map<String, String> hints = programs.problem().umpire().hints();
        if (hints.isEmpty() || evidenceOf(wrong) < TELLING_BITS) {
            return Optional.empty();
        }
        for (Map.Entry<String, String> hint : hints.entrySet()) {
            if (behavesAlike(hint.getKey(), wrong, passed)) {
                return Optional.of(hint.getValue());
            }
        }
        return Optional.empty();
    }

    /** Estimates in bits how unlikely another mistake is to print the same wrong tokens. */
    private double evidenceOf(List<Trial> wrong) throws IOException {
        Set<String> seen = new HashSet<>();
        double bits = 0;
        for (Trial trial : wrong) {
            WrongOutput output = WrongOutput.of(trial, programs.problem());
            List<String> expected = Words.of(Words.head(output.answer(), WEIGHED_BYTES));
            List<String> found = Words.of(Words.head(output.output(), WEIGHED_BYTES));
            for (int i = 0; i < Math.min(expected.size(), found.size()); i++) {
                String token = found.get(i);
                if (!output.isSameToken(expected.get(i), token)) {
                    bits += seen.add(token) && !FALLBACK.matcher(token).matches() ? bitsOf(expected.get(i), token) : 1;
                }
            }
        }
        return bits;
    }

    /** A number that is nearly right says little, however long it is. */
    private static double bitsOf(String expected, String found) {
        double ofDigits = Words.bitsBetween(List.of(), List.of(found));
        return WrongNumber.of(expected, found)
                .map(number -> number.expected()
                        .subtract(number.found())
                        .unscaledValue()
                        .abs()
                        .bitLength())
                .map(ofDistance -> Math.min(ofDigits, ofDistance))
                .orElse(ofDigits);
    }

    private boolean behavesAlike(String solution, List<Trial> wrong, List<Trial> passed)
            throws IOException, InterruptedException {
        try {
            for (Trial trial : wrong) {
                if (!pace.mayRun()
                        || !WrongOutput.of(trial, programs.problem()).isSameAs(printed(solution, trial.testCase()))) {
                    return false;
                }
            }
            for (Trial trial : passed) {
                if (!pace.mayRun()) {
                    return false;
                }
                Bytes printed = printed(solution, trial.testCase());
                if (!printed.hasSameContents(Bytes.of(trial.printed()))
                        && OutputJudge.judge(programs, trial.testCase(), printed, folder)
                                        .verdict()
                                != Verdict.AC) {
                    return false;
                }
            }
            return true;
        } catch (ProblemFault ofTheSolutionOrTheChecker) {
            return false;
        }
    }

    /** The result holds until the next call. */
    private Bytes printed(String solution, TestCase testCase) throws ProblemFault, IOException, InterruptedException {
        Call call = new Call(
                programs.problem().root(),
                solution,
                testCase.arguments().solution(),
                Bytes.of(testCase.input()).digest());
        byte[] kept = PRINTED.getIfPresent(call);
        if (kept != null) {
            return () -> new ByteArrayInputStream(kept);
        }
        Path file = WrongSolution.printed(programs, solution, testCase.input(), testCase.arguments(), folder);
        if (Files.size(file) <= LARGEST_KEPT_BYTES) {
            PRINTED.put(call, Files.readAllBytes(file));
        }
        return Bytes.of(file);
    }
}
