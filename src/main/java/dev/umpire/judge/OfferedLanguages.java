package dev.umpire.judge;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.Folders;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Decides in which languages a package takes programs, and checks them against those that Umpire runs. */
public final class OfferedLanguages {
    private static final String PATH = "problem.yaml";
    private static final String INCLUDE = "include/";
    private static final String DEFAULT = "default";
    private static final String ACCEPTED = "submissions/accepted/";

    private OfferedLanguages() {}

    /** The codes that the package names, or else those that its drivers allow. Empty for all. */
    public static List<String> codesOf(ProblemPackage problem) throws IOException {
        List<String> named = problem.limits().languages();
        if (!named.isEmpty() || !Files.isDirectory(problem.root().resolve(INCLUDE))) {
            return named;
        }
        return byDrivers(Folders.files(problem.root()).stream()
                .map(file -> FilenameUtils.separatorsToUnix(
                        problem.root().relativize(file).toString()))
                .toList());
    }

    /** The languages that students get of those with these codes. No code stands for all. */
    public static List<Language> among(List<String> codes) {
        return Languages.offered().stream()
                .filter(language -> codes.isEmpty() || codes.contains(language.code()))
                .toList();
    }

    /**
     * The codes of the languages in which a package with these files can be solved, or none if it has no driver. A driver
     * is a source in {@code include/}. A language then needs a folder there, a source in the default folder, or an
     * accepted solution. A default folder without sources serves every language.
     */
    public static List<String> byDrivers(Collection<String> paths) {
        List<String> included = in(INCLUDE, paths)
                .filter(path -> path.indexOf('/', INCLUDE.length()) > 0)
                .toList();
        Set<String> codes = included.stream()
                .map(path -> StringUtils.substringBetween(path, INCLUDE, "/"))
                .collect(Collectors.toCollection(TreeSet::new));
        List<String> byDefault = Languages.all().stream()
                .filter(language -> in(INCLUDE + DEFAULT + "/", included).anyMatch(language::takes))
                .map(Language::code)
                .toList();
        boolean hasDefault = codes.remove(DEFAULT);
        if (included.stream().allMatch(path -> Languages.ofFile(path).isEmpty())
                || (hasDefault && byDefault.isEmpty())) {
            return List.of();
        }
        Languages.all().stream()
                .filter(language -> Languages.foldersOf(language).stream().anyMatch(codes::contains))
                .forEach(language -> codes.add(language.code()));
        codes.addAll(byDefault);
        in(ACCEPTED, paths)
                .flatMap(path -> Languages.ofFile(path).stream())
                .forEach(language -> codes.add(language.code()));
        return List.copyOf(codes);
    }

    private static Stream<String> in(String folder, Collection<String> paths) {
        return paths.stream().filter(path -> path.startsWith(folder));
    }

    static void check(ProblemPackage problem, Findings findings) throws IOException {
        List<String> named = problem.limits().languages();
        List<String> codes = codesOf(problem);
        List<String> known = codes.stream()
                .filter(code -> Languages.ofCode(code).isPresent())
                .toList();
        List<String> lacking =
                codes.stream().filter(code -> !known.contains(code)).toList();
        String only = "Students can write only in " + String.join(", ", known) + ".";
        if (named.isEmpty() && !known.isEmpty()) {
            findings.info("include", only + " The other languages have no driver.");
            return;
        }
        if (lacking.isEmpty()) {
            return;
        }
        String path = named.isEmpty() ? "include" : PATH;
        String fact = (named.isEmpty() ? "It has folders for " : "languages names ") + String.join(", ", lacking)
                + ", which Umpire does not run. ";
        String remedy = " Add any of "
                + Languages.offered().stream().map(Language::code).collect(Collectors.joining(", ")) + ".";
        if (!known.isEmpty()) {
            findings.warning(path, fact + only);
        } else if (problem.modes().equals(List.of(Mode.SOURCE))) {
            findings.error(path, fact + "Nobody could solve the problem." + remedy);
        } else {
            findings.warning(path, fact + "So the problem takes no programs." + remedy);
        }
    }
}
