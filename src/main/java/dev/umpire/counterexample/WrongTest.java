package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Words;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the smallest test of a student's own input that their output gets wrong. */
public final class WrongTest {
    /** The most characters of an input that are shown. */
    static final int LARGEST = 64 << 10;

    /** A longer answer is not divided into tests. */
    private static final int LONGEST_ANSWER = 1 << 20;

    private static final String SEND_THE_PROGRAM = " Send the program with the output to get a small input.";

    /** The most runs of the reference and of the checker. */
    private static final int MOST_RUNS = 120;

    private final SearchBase base;
    private final CaseTemplate template;
    private final Guard guard;
    private final Path folder;
    private final List<String> answer;
    private final List<String> output;

    /** By number of tests, how many lines their answers have. */
    private final NavigableMap<Integer, Integer> linesUpTo = new TreeMap<>();

    private int runs;

    private WrongTest(SearchBase base, CaseTemplate template, Bytes answer, Bytes output, Guard guard, Path folder)
            throws IOException {
        this.base = base;
        this.template = template;
        this.guard = guard;
        this.folder = folder;
        this.answer = linesOf(answer, LONGEST_ANSWER);
        this.output = linesLike(linesOf(output.decoded(), LONGEST_ANSWER + LARGEST), this.answer);
    }

    /** The attempt must be over. Works in the scratch folder {@code folder}. */
    public static SearchResult find(
            SearchBase base, Part part, Bytes input, Bytes answer, Bytes output, Disclosure disclosure, Path folder)
            throws IOException, InterruptedException {
        String text = input.head(SearchBase.LARGEST_INPUT + 1, UTF_8);
        if (text.length() > SearchBase.LARGEST_INPUT
                || answer.head(LONGEST_ANSWER + 1, ISO_8859_1).length() > LONGEST_ANSWER) {
            return SearchResult.none(
                    "Your input or its answer is too large to be divided into tests." + SEND_THE_PROGRAM);
        }
        WrongTest finder =
                new WrongTest(base, CaseTemplate.of(part), answer, output, new Guard(base, disclosure), folder);
        Optional<Rounds> rounds = Rounds.of(base.model, text)
                .filter(some -> some.count() > 1 && base.digests.areRoundsTests() && base.reference.exists());
        Optional<SearchResult> result = rounds.isEmpty() ? Optional.empty() : finder.among(rounds.get());
        if (result.isPresent()) {
            return result.get();
        }
        TestCase whole = finder.template.write(text, folder);
        answer.saveAs(whole.answer());
        if (text.length() > LARGEST || !Shown.fits(whole)) {
            return SearchResult.none(
                    "Your input cannot be cut into smaller tests, and is too large to show." + SEND_THE_PROGRAM);
        }
        return finder.mayShow(text)
                ? SearchResult.of(Shown.of(base, text, whole, output, Verdict.WA, "This is your whole input."))
                : SearchResult.withheld("Your input shares a test with one that is still open.");
    }

    private boolean mayShow(String input) {
        return base.publicInputs.contains(input) || !guard.hasOpenTest(input);
    }

    private static List<String> linesOf(Bytes text, int mostBytes) throws IOException {
        return text.head(mostBytes, UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
    }

    /** An output with the right number of tokens may have its line breaks anywhere. */
    private static List<String> linesLike(List<String> output, List<String> answer) {
        List<String> tokens = output.size() == answer.size() ? List.of() : Words.of(String.join(" ", output));
        if (tokens.isEmpty()
                || tokens.size()
                        != answer.stream()
                                .mapToInt(line -> Words.of(line).size())
                                .sum()) {
            return output;
        }
        Iterator<String> next = tokens.iterator();
        return answer.stream()
                .map(line -> Words.of(line).stream().map(token -> next.next()).collect(Collectors.joining(" ")))
                .toList();
    }

    /** Empty if no single test can be blamed. */
    private Optional<SearchResult> among(Rounds rounds) throws IOException, InterruptedException {
        List<Integer> suspects = suspectsAmong(rounds);
        int hidden = -1;
        for (int test : suspects.stream()
                .sorted(Comparator.comparingInt(rounds::tokensIn).thenComparingInt(test -> lengthOf(rounds, test)))
                .toList()) {
            String input = rounds.only(test, test + 1);
            TestCase made = ++runs > 2 * MOST_RUNS
                    ? null
                    : base.reference.caseOf(input, template, folder).orElse(null);
            List<String> alone = made == null ? List.of() : linesOf(Bytes.of(made.answer()), LONGEST_ANSWER);
            if (made == null || !asFirst(answer, test, alone).equals(alone)) {
                break;
            }
            Bytes sent = Bytes.of(joined(asFirst(output, test, alone)));
            Outcome outcome = base.reference.judge(made, sent, folder).orElse(Outcome.ACCEPTED);
            String which = (rounds.areTests() ? "test " : "query ") + (test + 1) + " of your input";
            if (outcome.verdict() == Verdict.AC) {
                continue;
            } else if (input.length() > LARGEST || !Shown.fits(made)) {
                return hidden >= 0
                        ? withheld(hidden)
                        : Optional.of(SearchResult.none("The smallest that you got wrong is " + which
                                + ", which is too large to show." + SEND_THE_PROGRAM));
            } else if (mayShow(input)) {
                return Optional.of(SearchResult.of(Shown.of(
                        base,
                        input,
                        made,
                        sent,
                        Verdict.WA,
                        "This is " + which + ". " + requireNonNullElse(outcome.message(), ""))));
            }
            hidden = hidden < 0 ? test : hidden;
        }
        return hidden < 0 ? Optional.empty() : withheld(hidden);
    }

    private static Optional<SearchResult> withheld(int test) {
        return Optional.of(SearchResult.withheld("You got test " + (test + 1)
                + " of your input wrong. It is also in an input that is still open, so its answer is not shown yet."));
    }

    private static int lengthOf(Rounds rounds, int test) {
        return IntStream.range(rounds.series().start(test), rounds.series().start(test + 1))
                .map(rounds.input()::length)
                .sum();
    }

    private List<String> slice(List<String> lines, int test) {
        int from = Math.min(lines.size(), linesUpTo.getOrDefault(test, 0));
        return lines.subList(from, Math.max(from, Math.min(lines.size(), linesUpTo.getOrDefault(test + 1, 0))));
    }

    /** A test's lines as they would be for a first test. Where its answer {@code alone} differs, a line holds its number. */
    private List<String> asFirst(List<String> lines, int test, List<String> alone) {
        List<String> among = slice(answer, test);
        List<String> own = slice(lines, test);
        return IntStream.range(0, own.size())
                .mapToObj(line -> line < Math.min(among.size(), alone.size())
                                && !among.get(line).equals(alone.get(line))
                        ? own.get(line).replaceFirst("^(\\D*)" + (test + 1) + "(?!\\d)", "$11")
                        : own.get(line))
                .toList();
    }

    private static String joined(List<String> lines) {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    /** The tests on whose lines the output differs. If it has more or fewer lines, only the first difference can be placed. */
    private List<Integer> suspectsAmong(Rounds rounds) throws IOException, InterruptedException {
        int count = rounds.count();
        linesUpTo.put(0, 0);
        linesUpTo.put(count, answer.size());
        int each = answer.size() / count;
        if (answer.size() % count == 0
                && linesFor(rounds, 1) == each
                && linesFor(rounds, count / 2) == count / 2 * each) {
            IntStream.range(0, count).forEach(tests -> linesUpTo.put(tests, tests * each));
        }
        Set<Integer> suspects = new LinkedHashSet<>();
        int test = 0;
        for (int line = 0; line < answer.size() && runs < MOST_RUNS; line++) {
            if (line >= output.size() || !Words.of(output.get(line)).equals(Words.of(answer.get(line)))) {
                test = testOf(rounds, line, test);
                suspects.add(test);
                if (output.size() != answer.size()) {
                    break;
                }
            }
        }
        return List.copyOf(suspects);
    }

    private int testOf(Rounds rounds, int line, int from) throws IOException, InterruptedException {
        int low = from;
        int high = rounds.count();
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (linesFor(rounds, middle) <= line) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Asks the reference how many lines the first tests have. */
    private int linesFor(Rounds rounds, int tests) throws IOException, InterruptedException {
        Integer known = linesUpTo.get(tests);
        if (known == null) {
            runs++;
            Optional<TestCase> made = base.reference.caseOf(rounds.only(0, tests), template, folder);
            known = made.isEmpty()
                    ? 0
                    : linesOf(Bytes.of(made.get().answer()), LONGEST_ANSWER).size();
            linesUpTo.put(tests, known);
        }
        return known;
    }
}
