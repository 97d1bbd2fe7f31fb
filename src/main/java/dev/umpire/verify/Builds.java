package dev.umpire.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Expectation;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Folders;
import dev.umpire.run.Program;
import dev.umpire.run.build.Source;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles every program of a package, and knows which can be run. */
final class Builds {
    /** Python 2 functions that compile under Python 3, and fail only when their line runs. */
    private static final Pattern PYTHON_2_NAMES = Pattern.compile("(?m)^[^#\\n]*\\b(raw_input|xrange) ?\\(");

    private static final String DOES_NOT_COMPILE = "This does not compile. Mend it or remove it. ";

    private final CheckContext context;
    private final Set<String> needed = new LinkedHashSet<>();
    private final Map<String, Program> built = new ConcurrentHashMap<>();

    /** The compiler's message for each solution that does not compile. */
    private final Map<String, String> broken = new ConcurrentSkipListMap<>();

    private Builds(CheckContext context) {
        this.context = context;
    }

    static Builds ofAll(CheckContext context) throws IOException, InterruptedException {
        ProblemPackage problem = context.problem();
        UmpireYaml umpire = problem.umpire();
        Builds builds = new Builds(context);
        builds.needed.addAll(problem.validators().output());
        Optional.ofNullable(umpire.reference()).ifPresent(builds.needed::add);
        builds.needed.addAll(problem.generatorPrograms());
        Set<String> all = new LinkedHashSet<>(builds.needed);
        all.addAll(problem.validators().input());
        problem.solutions().forEach(solution -> all.add(solution.path()));
        context.forEach("Compiling", List.copyOf(all), builds::build);
        builds.reportOnSolutions();
        return builds;
    }

    boolean succeeded(String path) {
        return built.containsKey(path);
    }

    /** Whether the generator needs no program, or its program was built. */
    boolean canRun(Generator generator) {
        return generator.program().map(this::succeeded).orElse(true);
    }

    /** The path of the reference solution, or null if the package has none or it did not compile. */
    @Nullable
    String reference() {
        String reference = context.problem().umpire().reference();
        return reference != null && succeeded(reference) ? reference : null;
    }

    /** An empty cache of runs for each solution that compiled, in the package's order. */
    List<SolutionRuns> trials() {
        return context.problem().solutions().stream()
                .filter(solution -> succeeded(solution.path()))
                .map(solution -> new SolutionRuns(context, solution, requireNonNull(built.get(solution.path()))))
                .toList();
    }

    private void build(String path) throws IOException, InterruptedException {
        Optional<Solution> solution = context.problem().solution(path);
        if (solution.map(Solution::language).isEmpty() && !hasOneLanguage(path)) {
            return;
        }
        String source = oldPythonSource(path);
        if (!needed.contains(path)
                && PYTHON_2_NAMES.matcher(source).find()
                && !source.matches("(?s).*\\b(raw_input|xrange) *=.*")) {
            skip(path, "It is in Python 2, which Umpire does not run.");
            return;
        }
        try {
            built.put(
                    path,
                    solution.isPresent()
                            ? context.programs().buildSolution(path)
                            : context.programs().build(path));
        } catch (ProblemFault fault) {
            if (needed.contains(path)) {
                context.error(path, "The problem cannot do without this program. " + fault.reason());
            } else if (fault.isUnsupported()) {
                skip(path, fault.reason());
            } else if (solution.filter(claimed -> claimed.overall().contains(Expectation.Result.CE))
                    .isPresent()) {
                context.info(path, "This does not compile, as the package expects.");
            } else if (!source.isEmpty()) {
                skip(path, "It seems to be in Python 2, which Umpire does not run.");
            } else if (mayNeedAnotherCompiler(path, solution)) {
                skip(path, "It does not compile here, where the compiler may be older than yours. " + fault.reason());
            } else if (solution.isPresent()) {
                broken.put(path, fault.reason());
            } else {
                context.error(path, DOES_NOT_COMPILE + fault.reason());
            }
        }
    }

    /**
     * Reports a program with sources in several languages, and returns whether to build it. Legacy packages often keep
     * a helper script beside a program, so theirs are built in the language that the builder picks.
     */
    private boolean hasOneLanguage(String path) throws IOException {
        Path program = context.problem().root().resolve(path);
        Map<Language, String> examples = sourcesIn(program);
        // The builder itself refuses a mix of the other languages.
        if (examples.keySet().stream().filter(Source::isCommon).count() < 2) {
            return true;
        }
        boolean legacy = context.problem().format() == Format.LEGACY;
        context.findings()
                .add(new Finding(
                        legacy ? Finding.Level.WARNING : Finding.Level.ERROR,
                        path,
                        "This has sources in several languages: " + String.join(", ", examples.values()) + ". "
                                + (legacy
                                        ? "It is run as "
                                                + examples.keySet()
                                                        .iterator()
                                                        .next()
                                                        .name() + ". "
                                        : "")
                                + "Keep one language, or add build and run scripts."));
        return legacy;
    }

    /** The language in which a solution is built. Empty for one with scripts. */
    static Optional<Language> languageOf(ProblemPackage problem, Solution solution) throws IOException {
        String code = solution.language();
        return code != null
                ? Languages.ofCode(code)
                : sourcesIn(problem.root().resolve(solution.path())).keySet().stream()
                        .findFirst();
    }

    /** The name of one source for each of a program's languages, in the builder's order. Empty if scripts build it. */
    private static Map<Language, String> sourcesIn(Path program) throws IOException {
        if (Files.exists(program.resolve("build")) || Files.exists(program.resolve("run"))) {
            return Map.of();
        }
        return Source.languagesOf(Folders.files(program));
    }

    /** Outside the common languages, versions and libraries differ too much between judges to blame the package. */
    private boolean mayNeedAnotherCompiler(String path, Optional<Solution> solution) throws IOException {
        ProblemPackage problem = context.problem();
        Optional<Language> language = solution.isPresent()
                ? languageOf(problem, solution.get())
                : sourcesIn(problem.root().resolve(path)).keySet().stream().findFirst();
        return language.isPresent() && !Source.isCommon(language.get());
    }

    private void skip(String path, String reason) {
        context.warning(path, "This is not run. " + reason);
    }

    /** The source of a legacy package's Python program that may be Python 2; empty for any other program. */
    private String oldPythonSource(String path) throws IOException {
        if (context.problem().format() != Format.LEGACY) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (Path file : Folders.files(context.problem().root().resolve(path))) {
            if (file.toString().endsWith(".py") && text.length() + Files.size(file) < 1 << 20) {
                text.append(Files.readString(file, ISO_8859_1));
            }
        }
        return text.toString().matches("(?s)#![^\\n]*(python|pypy)3.*") ? "" : text.toString();
    }

    private void reportOnSolutions() {
        ProblemPackage problem = context.problem();
        boolean any =
                problem.solutions().stream().anyMatch(solution -> solution.isAccepted() && succeeded(solution.path()));
        // Old solutions may not build with a new compiler, and one that works is enough to confirm the answers.
        Finding.Level level = any && problem.format() == Format.LEGACY ? Finding.Level.WARNING : Finding.Level.ERROR;
        broken.forEach((path, reason) -> context.findings().add(new Finding(level, path, DOES_NOT_COMPILE + reason)));
    }
}
