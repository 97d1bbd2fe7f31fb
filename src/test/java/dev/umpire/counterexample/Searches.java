package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.cases.Samples;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.judge.source.SourceJudge;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Searches on one package, as the server would, with the inputs that a test says are open. */
final class Searches implements Disclosure {
    final SearchBase base;
    TimeFactor timeFactor = TimeFactor.ONE;

    private final Toolchain sandboxed = Sandboxes.require("c", "python3");
    private final Path folder;
    private final Set<Long> open = new HashSet<>();
    private final List<Counterexample> shown = new ArrayList<>();

    Searches(SmallPackage problem, Path folder) throws Exception {
        this.folder = folder;
        PackagePrograms programs = Samples.addTo(
                PackagePrograms.of(
                        PackageCopy.read(problem.folder(), new Findings()), newFolder(), Sandboxes.unconfined()),
                newFolder());
        JudgedCases cases =
                JudgedCases.of(programs.problem(), SecretCases.cachedIn(newFolder(), programs, "secret"), Map.of());
        base = SearchBase.of(new ProgramTask(programs, cases, Duration.ofSeconds(2)), List.of(), "secret", newFolder());
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "work");
    }

    /** The largest of a list, with no description. The secret cases are given with slashes for line breaks. */
    static SmallPackage largest(Path folder, String... secrets) {
        SmallPackage problem = new SmallPackage(folder)
                .remove("umpire.yaml", "generators", "submissions")
                .file("submissions/accepted/solve.c", largestIn("", "best"))
                .file("input_validators/check.c", """
                        #include <stdio.h>
                        int main() {
                            int n, a;
                            if (scanf("%d", &n) != 1 || n < 1 || n > 5000) return 43;
                            while (n--) if (scanf("%d", &a) != 1 || a < -1000000 || a > 1000000) return 43;
                            return scanf("%d", &a) == EOF ? 42 : 43;
                        }""")
                .file("data/sample/1.in", "3\n4 9 2\n")
                .file("data/sample/1.ans", "9\n");
        for (int i = 0; i < secrets.length; i++) {
            String input = secrets[i].replace('/', '\n');
            problem.file("data/secret/" + i + ".in", input).file("data/secret/" + i + ".ans", largestOf(input) + "\n");
        }
        return problem;
    }

    static long largestOf(String input) {
        return Arrays.stream(StringUtils.split(input))
                .skip(1)
                .mapToLong(Long::parseLong)
                .max()
                .orElseThrow();
    }

    /** A program in C that has {@code n}, {@code a} and their largest, {@code best}, when it comes to {@code more}. */
    static String largestIn(String more, String printed) {
        return """
                #include <stdio.h>
                #include <sys/stat.h>
                #include <sys/time.h>
                int n, a[5000];
                int main() {
                    scanf("%%d", &n);
                    for (int i = 0; i < n; i++) scanf("%%d", a + i);
                    int best = a[0];
                    for (int i = 1; i < n; i++) if (a[i] > best) best = a[i];
                    %s
                    printf("%%d\\n", %s);
                }
                """.formatted(more, printed);
    }

    void open(String input) throws IOException {
        Arrays.stream(base.testsOf(Bytes.of(input))).forEach(open::add);
    }

    /** Judges the program, and searches from the case that it fails. */
    SearchResult of(String language, String text) throws Exception {
        StudentSource source = new StudentSource(Languages.ofCode(language).orElseThrow(), Bytes.of(text));
        ProgramReport.Line line = SourceJudge.judge(
                        base.task.with(timeFactor), source, sandboxed, newFolder(), progress -> {})
                .report()
                .cases()
                .stream()
                .filter(one -> one.verdict() != Verdict.AC)
                .findFirst()
                .orElseThrow();
        TestCase failed = base.task
                .cases()
                .cases()
                .filter(one -> one.name().equals(line.name()))
                .findFirst()
                .orElseThrow();
        return search(
                source,
                false,
                new Failed(failed, line.verdict(), line.sample() ? Failed.Kind.PUBLIC : Failed.Kind.SECRET));
    }

    /** The budget never ends a search here, however busy the machine is. */
    SearchResult search(StudentSource source, boolean cameWithOutput, Failed failed) throws Exception {
        SearchResult result = Search.run(
                base,
                new Suspect(source, sandboxed, cameWithOutput, timeFactor),
                failed,
                this,
                new Budget(Duration.ofHours(1), 110, () -> {}),
                newFolder());
        Optional.ofNullable(result.found()).ifPresent(shown::add);
        return result;
    }

    @Override
    public boolean isOpen(long test) {
        return open.contains(test);
    }

    @Override
    public List<String> shownFrom(String origin) {
        return shown.stream()
                .filter(one -> origin.equals(one.origin()))
                .map(Counterexample::input)
                .distinct()
                .toList();
    }

    @Override
    public List<String> commonest(int most) {
        return shown.stream().map(Counterexample::input).distinct().limit(most).toList();
    }
}
