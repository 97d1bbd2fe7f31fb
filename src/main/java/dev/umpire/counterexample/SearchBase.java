package dev.umpire.counterexample;

import dev.umpire.description.Description;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.build.CachedFolder;
import dev.umpire.shrink.Summary;
import dev.umpire.shrink.infer.Example;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.DescribedLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/** What all searches on one revision share. Any number of threads may use it. */
public final class SearchBase {
    /** A larger input is neither learned from nor shrunk. */
    static final int LARGEST_INPUT = 8 << 20;

    private static final int LEARNED_BYTES = 1 << 20;
    private static final int MOST_EXAMPLES = 300;

    final ProgramTask task;
    final InputModel model;
    final Reference reference;

    /** The samples and the drills, smallest first. */
    final List<String> publicInputs;

    /** The words of those. */
    final Set<String> keywords;

    final long seed;

    /** That of the last secret case, whose group by custom has the widest limits. */
    final CaseTemplate widest;

    /** Whether anything can tell that an invented input is valid. */
    final boolean canValidate;

    /** Whether a validator is in a language that does not run here, so that the others may miss a rule. */
    final boolean skipsAValidator;

    final TestDigests digests;
    final Set<Long> publicTests;

    /** The exact digests of the secret cases that are small enough to be shown. */
    final Set<Long> secretCases;

    private SearchBase(ProgramTask task, List<String> drills, String secret, Path scratch)
            throws IOException, InterruptedException {
        this.task = task;
        this.seed =
                ByteBuffer.wrap(DigestUtils.sha256("counterexamples " + secret)).getLong();
        this.reference = Reference.of(task);
        List<String> shown = new ArrayList<>(drills);
        List<TestCase> secrets = new ArrayList<>();
        for (TestCase testCase : task.cases().cases().toList()) {
            if (!testCase.name().startsWith(TestData.SAMPLE + "/")) {
                secrets.add(testCase);
            } else if (!problem().type().interactive() && Files.size(testCase.input()) <= DrillRules.LARGEST) {
                shown.add(Bytes.of(testCase.input()).text());
            }
        }
        this.publicInputs = shown.stream()
                .distinct()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        this.keywords = Symbols.keywordsOf(publicInputs);
        TestCase last = lastCaseOf(task);
        this.widest = CaseTemplate.of(last, problem());
        List<Example> examples = examples(secrets);
        Description description = problem().umpire().description();
        this.model = description == null
                ? InputModel.inferred(examples)
                : InputModel.of(DescribedLayout.of(description), examples);
        // A program may need a case's files or arguments, and gets no secret ones.
        boolean needsSecrets = last.files() != null
                || (widest.arguments().solution().isEmpty()
                        && !last.arguments().solution().isEmpty()
                        && problem().data().casesIn(TestData.SAMPLE).isEmpty());
        this.canValidate = !needsSecrets && (description != null || hasValidator(scratch));
        this.skipsAValidator = description == null && hasUnsupportedValidator();
        this.digests = new TestDigests(model, new Independence(this, scratch).holds());
        this.publicTests = publicInputs.stream()
                .flatMap(input -> digests.of(input))
                .map(TestDigests.Digest::exact)
                .collect(Collectors.toUnmodifiableSet());
        this.secretCases = new HashSet<>();
        for (TestCase testCase : secrets) {
            if (Files.size(testCase.input()) <= WrongTest.LARGEST) {
                secretCases.add(
                        TestDigests.ofWhole(Bytes.of(testCase.input()).text()).exact());
            }
        }
    }

    /**
     * Learns the layout of the inputs, and tries the package's programs, working in {@code scratch}.
     *
     * @param secret the problem's, from which all seeds follow
     */
    public static SearchBase of(ProgramTask task, List<String> drillInputs, String secret, Path scratch)
            throws IOException, InterruptedException {
        return new SearchBase(task, drillInputs, secret, scratch);
    }

    ProblemPackage problem() {
        return task.programs().problem();
    }

    private static TestCase lastCaseOf(ProgramTask task) {
        ProblemPackage problem = task.programs().problem();
        Path none = problem.root();
        return task.cases()
                .root()
                .cases()
                .reduce((earlier, later) -> later)
                .orElseGet(() -> problem.parts().get(problem.parts().size() - 1).caseOf(none, none));
    }

    /** The smallest cases, and then as many others as fit. */
    private List<Example> examples(List<TestCase> secrets) throws IOException {
        List<Example> examples = new ArrayList<>();
        publicInputs.forEach(input -> examples.add(new Example(input, true)));
        List<TestCase> bySize = secrets.stream()
                .sorted(Comparator.comparingLong(
                        testCase -> testCase.input().toFile().length()))
                .toList();
        long bytes = 0;
        for (int i = 0; i < bySize.size(); i += 1 + bySize.size() / MOST_EXAMPLES) {
            long size = Files.size(bySize.get(i).input());
            if (bytes <= LEARNED_BYTES && size <= 2 * LEARNED_BYTES) {
                examples.add(new Example(Bytes.of(bySize.get(i).input()).text(), false));
                bytes += size;
            }
        }
        return examples;
    }

    private boolean hasUnsupportedValidator() throws IOException, InterruptedException {
        for (String validator : problem().validators().input()) {
            try {
                task.programs().build(validator);
            } catch (ProblemFault doesNotRunHere) {
                return true;
            }
        }
        return false;
    }

    /** A validator that does not run here, or that takes any nonsense, is as good as none. */
    private boolean hasValidator(Path scratch) throws IOException, InterruptedException {
        if (problem().validators().input().isEmpty()) {
            return false;
        }
        String nonsense = "x -\u0001 0.5.\n\n \n";
        return !reference.isValid(nonsense, widest, scratch);
    }

    /**
     * The input as a whole case, if it is valid under one of the templates. In place of a validator that does not run, it
     * must keep to the ranges of the test data.
     */
    Optional<TestCase> validCase(String input, List<CaseTemplate> templates, Path folder)
            throws IOException, InterruptedException {
        return skipsAValidator && model.read(input).filter(model::isInRange).isEmpty()
                ? Optional.empty()
                : reference.validCase(input, templates, folder);
    }

    /** The input's independent tests, if it has nothing else. */
    Optional<Rounds> testsIn(String input) {
        return Rounds.of(model, input).filter(rounds -> digests.areRoundsTests() && rounds.areTests());
    }

    String summaryOf(String input) {
        return Summary.of(
                model,
                input,
                testsIn(input).map(tests -> tests.series().repeat()).orElse(null));
    }

    /** False once files of the revision have been deleted from the disk. */
    public boolean isWhole() {
        return new CachedFolder(problem().root()).isWhole()
                && task.cases().cases().allMatch(testCase -> Files.exists(testCase.input()));
    }

    /** The digests of the tests in an open input, none of which a counterexample may have. */
    public long[] testsOf(Bytes input) throws IOException {
        // An input may have tens of megabytes, so one is read at a time.
        synchronized (SearchBase.class) {
            return distinct(digests.of(input.text())
                    .mapToLong(TestDigests.Digest::inAnyOrder)
                    .toArray());
        }
    }

    /** A stream would box each of millions of numbers to tell them apart. */
    private static long[] distinct(long[] numbers) {
        Arrays.sort(numbers);
        return IntStream.range(0, numbers.length)
                .filter(i -> i == 0 || numbers[i] != numbers[i - 1])
                .mapToLong(i -> numbers[i])
                .toArray();
    }

    /** Is the same for two revisions if {@link #testsOf} is. */
    public String layoutKey() {
        Description description = problem().umpire().description();
        return DigestUtils.sha256Hex(
                !digests.areRoundsTests()
                        ? ""
                        : description == null ? model.layout().toString() : description.text());
    }
}
