package dev.umpire.judge.cases;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.description.Description;
import dev.umpire.description.structure.Scope;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns drills into cases for programs. Where a description says that an input is a count and its tests, several drills
 * are packed into one input, because starting a program costs far more than a tiny test.
 */
public final class DrillCases {
    /** A drill's input, with its answer if that is known. */
    public record Drill(String input, @Nullable Bytes answer) {
        /** The input is held as one character for each byte. */
        public static Drill of(Bytes input, @Nullable Bytes answer) throws IOException {
            return new Drill(input.head(DrillRules.LARGEST, ISO_8859_1), answer);
        }

        private Bytes bytes() {
            return () -> new ByteArrayInputStream(input.getBytes(ISO_8859_1));
        }
    }

    private static final Pattern COUNTED = Pattern.compile("(?s)(\\d{1,7})\n(.*)");

    /** Each try validates the whole pack, so packs are kept short. */
    private static final int LONGEST_PACK = 8 << 10;

    private DrillCases() {}

    /** Writes the cases into {@code folder}, and uses {@code scratch} meanwhile. An input with no answer is no drill. */
    public static void write(PackagePrograms programs, List<Drill> drills, Path folder, Path scratch)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        Map<List<String>, List<Drill>> byParts = new LinkedHashMap<>();
        for (Drill drill : drills) {
            byParts.computeIfAbsent(PartsOfAnInput.of(problem, drill.bytes()), unused -> new ArrayList<>())
                    .add(drill);
        }
        CaseMaker maker = new CaseMaker(programs, scratch);
        Part family = requireNonNull(problem.umpire().drills()).part(0);
        int number = 0;
        for (Map.Entry<List<String>, List<Drill>> some : byParts.entrySet()) {
            for (List<Drill> pack : packs(problem, some.getValue(), some.getKey())) {
                Drill whole = pack.stream().reduce(DrillCases::joined).orElseThrow();
                boolean isValid = pack.size() == 1 || standsFor(pack, whole, maker, family);
                for (Drill drill : isValid ? List.of(whole) : pack) {
                    Path input = drill.bytes().saveAs(scratch.resolve("drill"));
                    Bytes answer = drill.answer() != null
                            ? drill.answer()
                            : maker.answerIfAny(input, family.arguments())
                                    .map(Bytes::of)
                                    .orElse(null);
                    if (answer != null) {
                        Files.move(input, folder.resolve(++number + ".in"));
                        answer.saveAs(folder.resolve(number + ".ans"));
                    }
                }
            }
        }
    }

    /**
     * The author's own validator may limit an input's tests in ways that the description does not. And if the answer has
     * fewer lines than the drills' answers together, then the tests are not independent after all.
     */
    private static boolean standsFor(List<Drill> pack, Drill whole, CaseMaker maker, Part family)
            throws ProblemFault, IOException, InterruptedException {
        Path input = whole.bytes().saveAs(maker.folder().resolve("pack"));
        if (maker.objectionTo(input, family).isPresent()) {
            return false;
        }
        long apart = 0;
        for (Drill drill : pack) {
            apart += drill.answer() == null ? 0 : linesIn(drill.answer());
        }
        return apart == 0 || linesIn(Bytes.of(maker.answer(input, family.arguments()))) >= apart;
    }

    private static long linesIn(Bytes answer) throws IOException {
        return answer.head(DrillRules.MOST * DrillRules.LARGEST, ISO_8859_1)
                .lines()
                .filter(line -> !line.isBlank())
                .count();
    }

    private static List<List<Drill>> packs(ProblemPackage problem, List<Drill> drills, List<String> parts)
            throws IOException {
        Description description = problem.umpire().description();
        Scope tests =
                description == null ? null : description.parsed().structure().tests();
        boolean canPack = tests != null && tests.unwrittenCount().isEmpty();
        List<List<Drill>> packs = new ArrayList<>();
        Drill latest = null;
        for (Drill drill : drills) {
            Drill longer =
                    canPack && latest != null && isCounted(latest) && isCounted(drill) ? joined(latest, drill) : null;
            if (longer != null
                    && longer.input().length() <= LONGEST_PACK
                    && PartsOfAnInput.allows(description, longer.bytes())
                    && PartsOfAnInput.of(problem, longer.bytes()).equals(parts)
                    && (PartsOfAnInput.allows(
                                    problem.part(parts.get(0)).orElseThrow().description(), longer.bytes())
                            || !PartsOfAnInput.allows(
                                    problem.part(parts.get(0)).orElseThrow().description(), drill.bytes()))) {
                packs.get(packs.size() - 1).add(drill);
                latest = longer;
            } else {
                packs.add(new ArrayList<>(List.of(drill)));
                latest = drill;
            }
        }
        return packs;
    }

    private static boolean isCounted(Drill drill) {
        return COUNTED.matcher(drill.input()).matches();
    }

    private static Drill joined(Drill first, Drill second) {
        int count = 0;
        StringBuilder tests = new StringBuilder();
        for (Drill drill : List.of(first, second)) {
            count += Integer.parseInt(StringUtils.substringBefore(drill.input(), "\n"));
            tests.append(StringUtils.substringAfter(drill.input(), "\n"));
        }
        return new Drill(count + "\n" + tests, null);
    }

    /** Lists the cases that {@link #write} left in the folder, by the parts that they count for. */
    public static Map<String, List<TestCase>> read(ProblemPackage problem, Path folder) throws IOException {
        Part family = requireNonNull(problem.umpire().drills()).part(0);
        Map<String, List<TestCase>> byPart = new HashMap<>();
        for (int number = 1; Files.exists(folder.resolve(number + ".in")); number++) {
            Path input = folder.resolve(number + ".in");
            List<String> parts = PartsOfAnInput.of(problem, Bytes.of(input));
            TestCase drill = family.caseOf(input, folder.resolve(number + ".ans"))
                    .named(TestData.SECRET + "/" + parts.get(0) + "/drill-" + number);
            parts.forEach(part ->
                    byPart.computeIfAbsent(part, unused -> new ArrayList<>()).add(drill));
        }
        return byPart;
    }
}
