package dev.umpire.problemformat.solution;

import static dev.umpire.problemformat.solution.Expectation.ANY;
import static java.util.Objects.requireNonNull;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.problemformat.yaml.Yaml;
import dev.umpire.text.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Reads {@code submissions/}: the solutions, and what their folders, their tags and {@code submissions.yaml} claim. */
public final class SolutionsReader {
    private static final String FOLDER = "submissions";
    private static final String RULES = FOLDER + "/submissions.yaml";
    private static final List<String> CLAIM_KEYS =
            List.of("permitted", "required", "score", "message", "use_for_time_limit");
    private static final List<String> OTHER_KEYS = List.of("language", "entrypoint", "authors", "model_solution");
    private static final List<String> RESULTS = List.of("AC", "WA", "TLE", "RTE");

    private final PackageFiles files;
    private final Format format;
    private final TestData data;
    private final Yaml rules;

    public SolutionsReader(PackageFiles files, Format format, TestData data) throws IOException {
        this.files = files;
        this.format = format;
        this.data = data;
        this.rules = files.isFile(RULES) ? files.yaml(RULES) : Yaml.absent();
    }

    /** The reference counts as accepted and a solution with a hint as wrong, wherever they are kept. */
    public List<Solution> read(UmpireYaml umpire) throws IOException {
        Map<String, Solution> solutions = new LinkedHashMap<>();
        for (String folder : files.list(FOLDER)) {
            if (files.isFolder(folder)) {
                for (String path : files.programsIn(folder)) {
                    solution(path, FilenameUtils.getName(folder)).ifPresent(found -> solutions.put(path, found));
                }
            } else if (!folder.equals(RULES) && !folder.equals(umpire.reference())) {
                files.findings().warning(folder, "This is ignored. Move it to a folder such as submissions/accepted.");
            }
        }
        String reference = umpire.reference();
        if (reference != null && !solutions.containsKey(reference)) {
            solutions.put(reference, solution(reference, "accepted").orElseThrow());
        } else if (reference != null
                && !requireNonNull(solutions.get(reference)).isAccepted()) {
            files.findings()
                    .error(reference, "The reference makes the answers, so it must be in submissions/accepted.");
        }
        for (String hinted : umpire.hints().keySet()) {
            if (!solutions.containsKey(hinted)) {
                solutions.put(hinted, solution(hinted, "wrong_answer").orElseThrow());
            }
        }
        for (String glob : rules.keys()) {
            if (VerdictFolder.named(glob).isEmpty()
                    && solutions.keySet().stream().noneMatch(new Glob(FOLDER + "/" + glob)::matches)) {
                rules.get(glob).report(Finding.Level.WARNING, "matches no solution, so its claims are not checked.");
            }
        }
        return List.copyOf(solutions.values());
    }

    private Optional<Solution> solution(String path, String folderName) throws IOException {
        Optional<VerdictFolder> folder = VerdictFolder.named(folderName);
        ExpectedResultsTag tag = ExpectedResultsTag.of(files.resolve(path));
        Set<Expectation.Result> tagged = tag.results();
        List<String> globs = rules.keys().stream()
                .filter(glob -> new Glob(FOLDER + "/" + glob).matches(path))
                .toList();
        if (folder.isEmpty() && tag.isEmpty() && globs.isEmpty()) {
            files.findings()
                    .warning(
                            FOLDER + "/" + folderName,
                            "This folder names no verdict, so its solutions are not run. "
                                    + Spelling.suggestion(folderName, VerdictFolder.names()));
            return Optional.empty();
        }
        Expectation usual = folder.map(known -> known.expectation(format)).orElse(Expectation.of(ANY, ANY));
        Set<Expectation.Result> overall =
                folder.map(known -> known.overall(format)).orElse(Set.of());
        if (!tagged.isEmpty()) {
            usual = Expectation.of(tagged.equals(Set.of(Expectation.Result.AC)) ? tagged : ANY, tagged);
            overall = tagged;
        }
        // A rule under the folder's own name replaces the usual one; any other adds to it.
        List<Expectation> claims = new ArrayList<>(List.of(claim(rules.get(folderName), Glob.EVERYTHING, usual)));
        String language = null;
        String entry = null;
        for (String glob : globs) {
            Yaml rule = rules.get(glob);
            language = rule.get("language").scalar().orElse(language);
            entry = rule.get("entrypoint").scalar().orElse(entry);
            if (!glob.equals(folderName)) {
                claims.add(claim(rule, Glob.EVERYTHING, Expectation.of(ANY, ANY)));
            }
            boundOnTimeLimit(rule, Glob.EVERYTHING).ifPresent(claims::add);
            claims.addAll(claimsOnCases(rule));
        }
        boolean ruled = globs.stream()
                .anyMatch(glob -> !Collections.disjoint(rules.get(glob).keys(), CLAIM_KEYS));
        return Optional.of(new Solution(
                path,
                language,
                entry,
                List.copyOf(claims),
                ruled ? Set.of() : overall,
                folder.equals(Optional.of(VerdictFolder.PARTIALLY_ACCEPTED)),
                tag.score()));
    }

    private List<Expectation> claimsOnCases(Yaml rule) {
        List<Expectation> claims = new ArrayList<>();
        for (String key : rule.keys()) {
            Glob cases = new Glob(key);
            if (CLAIM_KEYS.contains(key) || OTHER_KEYS.contains(key)) {
                continue;
            }
            if (data.root().cases().map(TestCase::name).anyMatch(cases::matches)) {
                rule.get(key).allowOnly(CLAIM_KEYS, Finding.Level.WARNING);
                claims.add(claim(rule.get(key), cases, Expectation.of(ANY, ANY)));
                boundOnTimeLimit(rule.get(key), cases).ifPresent(claims::add);
            } else {
                rule.get(key)
                        .report(Finding.Level.WARNING, "is no known key and matches no test case, so it is ignored.");
            }
        }
        return claims;
    }

    private static Expectation claim(Yaml rule, Glob cases, Expectation usual) {
        Yaml score = rule.get("score");
        List<Yaml> bounds = score.isPresent() && score.items().size() != 2 ? List.of(score, score) : score.items();
        return new Expectation(
                cases,
                results(rule.get("permitted"), usual.permitted()),
                // A folder that is redefined to permit something else no longer requires what it forbids.
                results(
                        rule.get("required"),
                        rule.get("permitted").isPresent() && usual.required().equals(usual.permitted())
                                ? ANY
                                : usual.required()),
                bounds.stream().map(bound -> bound.number(0, 0, 1e12)).toList(),
                rule.get("message").scalar().orElse(null),
                useForTimeLimit(rule).matches("false|no") ? Expectation.Timed.NEVER : Expectation.Timed.BY_DEFAULT);
    }

    private static String useForTimeLimit(Yaml rule) {
        Yaml written = rule.get("use_for_time_limit");
        String use = written.scalar().orElse("true").toLowerCase(Locale.ROOT);
        if (!use.matches("true|yes|false|no|lower|upper")) {
            written.report("must be one of: true, false, lower, upper.");
        }
        return use;
    }

    /** A lower bound may not time out, and an upper bound must. */
    private static Optional<Expectation> boundOnTimeLimit(Yaml rule, Glob cases) {
        Set<Expectation.Result> slow = Set.of(Expectation.Result.TLE);
        Set<Expectation.Result> fast = Set.of(Expectation.Result.AC, Expectation.Result.WA, Expectation.Result.RTE);
        Expectation.Timed asked = Expectation.Timed.ON_REQUEST;
        return switch (useForTimeLimit(rule)) {
            case "lower" -> Optional.of(new Expectation(cases, fast, ANY, List.of(), null, asked));
            case "upper" -> Optional.of(new Expectation(cases, ANY, slow, List.of(), null, asked));
            default -> Optional.empty();
        };
    }

    private static Set<Expectation.Result> results(Yaml list, Set<Expectation.Result> fallback) {
        List<String> words = list.words(List.of());
        if (!RESULTS.containsAll(words)) {
            list.report("must list some of " + String.join(", ", RESULTS) + ".");
            return fallback;
        }
        return words.isEmpty()
                ? fallback
                : words.stream().map(Expectation.Result::valueOf).collect(Collectors.toUnmodifiableSet());
    }
}
