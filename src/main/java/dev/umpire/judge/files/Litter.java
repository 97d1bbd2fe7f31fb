package dev.umpire.judge.files;

import dev.umpire.problemformat.archive.FileNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells by their names which of the sent files are no part of a program, and which may not be. */
final class Litter {
    /** Why a file or a folder is probably no part of the program. The first is the likeliest to be one after all. */
    enum Doubt {
        /** A file that is named like a unit test. */
        TEST_FILE,
        /** A folder that is named like those in which tools put their output. */
        OUTPUT_FOLDER,
        /** A folder of tests, documents or old versions. */
        SIDE_FOLDER,
        /** A file that a build tool or a test runner looks for by its name. */
        TOOL_FILE
    }

    private static final Pattern FOLDERS = Pattern.compile("node_modules|(site|dist)-packages|CMakeFiles|cmake-build-.*"
            + "|dist-newstyle|_build|nbproject|conda-meta|.*\\.(dSYM|egg-info|xcodeproj)");

    /** What is compiled or generated, editors' backups, archives, and the inputs and outputs of one's own runs. */
    private static final Pattern FILES = Pattern.compile("(?i).*\\.(class|jar|o|obj|a|so|dll|dylib|exe|py[cod]|pdb|ilk"
            + "|[gp]ch|hi|cm[iox]|ppu|rlib|iml|bak|orig|swp|log|zip|rar|7z|t?gz|in|out|ans)"
            + "|(in|out|input|output|sample|expected)[\\d_-]*\\.txt|.*\\.(g|AssemblyInfo|AssemblyAttributes)\\.cs"
            + "|tempCodeRunnerFile\\..*|activate_this\\.py|compile_commands\\.json");

    private static final Pattern PROSE =
            Pattern.compile("(?i).*\\.(md|rst|tex|pdf|docx?|odt|pptx?|png|jpe?g|gif|svg|mp4)|readme|licen[cs]e");

    private static final Pattern DATA =
            Pattern.compile("(?i).*\\.(txt|csv|tsv|dat|json|lock|xml|ya?ml)|(in|out)put\\d*|(mvnw|gradlew)(\\.\\w+)?");

    /** A copy that Explorer, Finder or a browser has made. The two groups are the original's path. */
    private static final Pattern COPY =
            Pattern.compile("(.*?)(?: - Copy(?: \\(\\d+\\))?| copy(?: \\d+)?| ?\\(\\d+\\))(\\.\\w+)");

    /** A folder with one of these files was made by a tool, whatever it is called. */
    static final Set<String> MARKS = Set.of("pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG", "project.assets.json");

    private static final Pattern OUTPUT_FOLDERS =
            Pattern.compile("(?i)target|build|out|bin|obj|dist|debug|release|x64|x86|v?env");
    private static final Pattern SIDE_FOLDERS = Pattern.compile(
            "(?i)(.*\\.|unit_?)?tests?|__tests__|specs?|benches|examples|coverage|(java)?docs?|old|backups?");
    private static final Pattern TEST_FILES = Pattern.compile("([Tt]est.*|.*(Tests?|[a-z]Spec))\\.\\w+");
    private static final Pattern TOOL_FILES = Pattern.compile("(setup|conftest)\\.py|build\\.rs|Setup\\.hs"
            + "|tests?_.*|.*_(tests?|spec)\\.\\w+"
            + "|module-info\\.java|AssemblyInfo\\.cs|.*\\.gradle\\.kts|.*\\.(config|test|spec)\\.[cm]?[jt]s");

    private final List<SourceFile> rest;
    private final Set<String> marked;

    Litter(List<SourceFile> sent) {
        Set<String> paths = sent.stream().map(SourceFile::path).collect(Collectors.toSet());
        this.rest = sent.stream()
                .filter(file -> !isLitter(file) && !isCopy(file.path(), paths))
                .toList();
        this.marked = sent.stream()
                .filter(file -> MARKS.contains(file.name()))
                .map(file -> StringUtils.substringBeforeLast(file.path(), "/"))
                .collect(Collectors.toSet());
    }

    private Litter(List<SourceFile> rest, Set<String> marked) {
        this.rest = rest;
        this.marked = marked;
    }

    /** Counts all but these of the {@link #rest} as litter too. */
    Litter leaving(List<SourceFile> some) {
        return new Litter(some, marked);
    }

    /** Whether nothing in a folder of this name is ever part of a program. */
    static boolean isFolder(String name) {
        return FileNames.isLitter(name) || FOLDERS.matcher(name).matches();
    }

    static boolean isFile(String name) {
        return FILES.matcher(name).matches();
    }

    /** Whether a file of this name is for people to read or look at. */
    static boolean isProse(String name) {
        return PROSE.matcher(name).matches();
    }

    /** Whether a file of this name holds data or a build tool's settings, and none of its sender's code. */
    static boolean isData(String name) {
        return DATA.matcher(name).matches();
    }

    static boolean isOutputFolder(String name) {
        return OUTPUT_FOLDERS.matcher(name).matches();
    }

    private static boolean isLitter(SourceFile file) {
        return isFile(file.name()) || Stream.of(file.path().split("/", -1)).anyMatch(Litter::isFolder);
    }

    /** JavaScript beside TypeScript of the same name was compiled from it. */
    private static boolean isCopy(String path, Set<String> paths) {
        Matcher copy = COPY.matcher(path);
        return (copy.matches() && paths.contains(copy.group(1) + copy.group(2)))
                || (path.endsWith(".js") && paths.contains(path.replaceFirst("js$", "ts")));
    }

    /** The files that are not certainly litter. */
    List<SourceFile> rest() {
        return rest;
    }

    /** Judges the last name of the path alone. */
    Optional<Doubt> doubtAbout(String path, boolean isFolder) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (isFolder) {
            return isOutputFolder(name) || marked.contains(path)
                    ? Optional.of(Doubt.OUTPUT_FOLDER)
                    : Optional.of(Doubt.SIDE_FOLDER)
                            .filter(unused -> SIDE_FOLDERS.matcher(name).matches());
        }
        return TOOL_FILES.matcher(name).matches()
                ? Optional.of(Doubt.TOOL_FILE)
                : Optional.of(Doubt.TEST_FILE)
                        .filter(unused -> TEST_FILES.matcher(name).matches());
    }
}
