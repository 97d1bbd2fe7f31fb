package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.run.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the file at which a program of several files starts. */
public final class EntryPoint {
    /** A line by which a file brings in others, in any language. It names them without their endings. */
    private static final Pattern IMPORT = Pattern.compile("^\\s*+(?:import|from|(?:pub )?mod|uses|open)\\s"
            + "|\\b(?:require|include)\\w{0,9}\\s*+[('\"_]|\\bdofile\\b|\\bfrom\\s++['\"]");

    private static final Pattern WORD = Pattern.compile("[\\w-]+", Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern TEST =
            Pattern.compile("(?i)(run_?)?(tests?|tester|check|checker|stress|bench|benchmark)\\d*");
    private static final int MOST_NAMED = 10;

    private final Language language;
    private final Description.Main rule;
    private final Path folder;

    public EntryPoint(Language language, Path folder) {
        this.language = language;
        this.rule = language.description().main();
        this.folder = folder;
    }

    /** The file among those that a package includes at which the program starts, if they hold a driver. */
    public Optional<String> driverAmong(List<String> included) throws IOException {
        Optional<String> named =
                rule.names().stream().filter(included::contains).findFirst();
        return named.isPresent() || isScript()
                ? named
                : marked(included).stream().findFirst();
    }

    /**
     * Chooses among the sources. A student's program is built without the scripts that nothing imports, and without
     * other files that have an entry point.
     *
     * @param own the sources at which the program may start
     * @param libraries further sources
     * @param entry the file or class that was named as the start, if any
     */
    public Sources choose(List<String> own, List<String> libraries, @Nullable String entry, boolean isStudents)
            throws BuildFailure, IOException {
        if (own.isEmpty()) {
            throw new BuildFailure(
                    "No file has an ending of " + language.name() + ": " + String.join(", ", language.endings()) + ".");
        }
        List<String> compiled = language.family().support().compiledOf(folder, own);
        List<String> marked = compiled.size() == 1 ? compiled : marked(compiled);
        String main = entry != null && own.contains(entry) ? entry : onlyOf(compiled, marked, isStudents);
        List<String> files = new ArrayList<>(compiled);
        List<String> leftOut = List.of();
        if (isStudents && isScript() && entry == null && compiled.size() > 1) {
            Set<String> imported = imported(compiled);
            files.removeIf(file -> !file.equals(main) && !imported.contains(file));
        } else if (isStudents && !isScript() && language.description().compile().uses("sources")) {
            List<String> rivals =
                    marked.stream().filter(file -> !file.equals(main)).toList();
            // A driver by itself is no program, so the compiler has to say what is wrong with the student's only file.
            leftOut = entry != null && rivals.size() == compiled.size() - 1 ? List.of() : rivals;
            files.removeAll(leftOut);
        }
        files.addAll(libraries);
        Collections.sort(files);
        return new Sources(files, leftOut, main, entry, isStudents);
    }

    private String onlyOf(List<String> sources, List<String> marked, boolean isStudents)
            throws BuildFailure, IOException {
        List<String> candidates = candidates(sources, marked);
        if (candidates.size() > 1 && (needsMain() || (isStudents && !marked.isEmpty()))) {
            throw new BuildFailure("It is not clear at which file the program starts: " + listed(candidates) + ". "
                    + (rule.names().isEmpty()
                            ? "Send only one of them."
                            : "Call that one " + usualName(candidates.get(0))
                                    + (candidates.stream().anyMatch(file -> depthOf(file) > 0)
                                            ? " and put it in the top folder"
                                            : "")
                                    + ", or leave the others out."));
        }
        return candidates.get(0);
    }

    private boolean needsMain() {
        return language.description().compile().uses("main") || isScript();
    }

    /** A script can start at any file. Other programs start only at one that the pattern marks. */
    private boolean isScript() {
        return language.description().run().uses("main}");
    }

    /** Each test narrows the candidates, unless it would leave none. */
    private List<String> candidates(List<String> sources, List<String> marked) throws IOException {
        List<String> left = isScript() ? sources : narrowed(sources, marked::contains);
        for (String name : rule.names()) {
            if (left.contains(name)) {
                return List.of(name);
            }
        }
        if (left.size() > 1 && needsMain()) {
            left = unimported(left, sources, marked);
        }
        // Python's __init__.py, and any other empty file.
        left = narrowed(left, file -> folder.resolve(file).toFile().length() > 0);
        // A usual name further down may as well be a tool's, as in generator/main.py.
        int top = left.stream().mapToInt(EntryPoint::depthOf).min().orElseThrow();
        return narrowed(
                left,
                file -> depthOf(file) == top
                        && rule.names().stream().anyMatch(FilenameUtils.getName(file)::equalsIgnoreCase));
    }

    /** Keeps the candidates that nothing imports. But a test gives way to a file with an entry point that only tests import. */
    private List<String> unimported(List<String> candidates, List<String> sources, List<String> marked)
            throws IOException {
        Set<String> imported = imported(sources);
        List<String> roots = narrowed(candidates, file -> !imported.contains(file));
        Set<String> used = imported(sources.stream()
                .filter(file -> !isTest(file) || !roots.contains(file))
                .toList());
        List<String> tested = marked.stream()
                .filter(file -> imported.contains(file) && !used.contains(file))
                .toList();
        return candidates.stream()
                .filter(file -> tested.contains(file)
                        || (roots.contains(file) && (tested.isEmpty() || !isTest(file) || marked.contains(file))))
                .toList();
    }

    /** Counts the folders above the file, but not those in which projects usually keep their sources. */
    public static int depthOf(String file) {
        return (int) Stream.of(StringUtils.split(FilenameUtils.getPath(file), "/\\"))
                .filter(name -> !name.equals("src") && !name.equals("app"))
                .count();
    }

    private static boolean isTest(String file) {
        return TEST.matcher(FilenameUtils.getBaseName(file)).matches();
    }

    private static List<String> narrowed(List<String> files, Predicate<String> test) {
        List<String> passed = files.stream().filter(test).toList();
        return passed.isEmpty() ? files : passed;
    }

    /** Lists the files in which the description's pattern finds an entry point. */
    private List<String> marked(List<String> files) throws IOException {
        List<String> marked = new ArrayList<>();
        for (String file : files) {
            if (rule.pattern()
                    .matcher(language.family().support().codeOf(read(file)))
                    .find()) {
                marked.add(file);
            }
        }
        return marked;
    }

    /** Finds the files that another one imports, by their own name or by that of their folder. */
    private Set<String> imported(List<String> files) throws IOException {
        Map<String, Set<String>> importers = new HashMap<>();
        for (String file : files) {
            read(file)
                    .lines()
                    .filter(line -> IMPORT.matcher(line).find())
                    .flatMap(line -> WORD.matcher(line).results())
                    .forEach(word -> importers
                            .computeIfAbsent(word.group().toLowerCase(Locale.ROOT), unused -> new HashSet<>())
                            .add(file));
        }
        return files.stream()
                .filter(file -> importers.getOrDefault(moduleOf(file), Set.of()).stream()
                        .anyMatch(importer -> !importer.equals(file)))
                .collect(Collectors.toSet());
    }

    private static String moduleOf(String file) {
        String stem = FilenameUtils.getBaseName(file);
        boolean standsForItsFolder = Set.of("__init__", "index", "mod", "init").contains(stem);
        return (standsForItsFolder ? FilenameUtils.getName(FilenameUtils.getPathNoEndSeparator(file)) : stem)
                .toLowerCase(Locale.ROOT);
    }

    private String read(String file) throws IOException {
        return new String(Files.readAllBytes(folder.resolve(file)), UTF_8);
    }

    private String usualName(String candidate) {
        List<String> alike =
                narrowed(rule.names(), name -> FilenameUtils.isExtension(name, FilenameUtils.getExtension(candidate)));
        return narrowed(alike, name -> !name.startsWith("_")).get(0);
    }

    /** Lists names for a message, as in "a, b or c". */
    public static String listed(List<String> names) {
        int shown = Math.min(names.size() - 1, MOST_NAMED);
        return String.join(", ", names.subList(0, shown)) + " or "
                + (shown == names.size() - 1 ? names.get(shown) : "one of " + (names.size() - shown) + " others");
    }
}
