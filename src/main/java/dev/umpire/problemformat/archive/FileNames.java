package dev.umpire.problemformat.archive;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.yaml.DomjudgeFiles;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides which file names in a package count, and which are ignored. */
public final class FileNames {
    static final Set<String> MARKS_OF_A_PACKAGE = Set.of("problem.yaml", UmpireYaml.PATH, DomjudgeFiles.INI);
    static final String TOO_LARGE = "A package may hold 2 GiB in 50,000 files. Leave some out.";

    /** The format tells readers to ignore every other name. */
    private static final Pattern ALLOWED = Pattern.compile("\\w[\\w.-]{0,254}");

    /** What editors, archivers and file managers leave behind. */
    private static final Pattern LITTER =
            Pattern.compile("(?s)[.#~].*|.*~|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|Icon\\r");

    /** If one of these files were ignored, the default validator would judge in its place. */
    private static final Pattern DECIDES_VERDICTS =
            Pattern.compile("output_validators?/([^./]*|.*\\.(java|py|c|cc|cpp))");

    /** The paths where leaving out a link could change a verdict, or what students are given. */
    private static final Pattern ESSENTIAL = Pattern.compile(
            "(attachments|include|submissions|\\w*validators?|data/(sample|secret))(/.*)?|data|[^/]*\\.yaml");

    private FileNames() {}

    public static boolean counts(String name) {
        return name.equals(DomjudgeFiles.TIME_LIMIT) || (ALLOWED.matcher(name).matches() && !isLitter(name));
    }

    /** Whether it is the name of something hidden, or that an editor, an archiver or a file manager leaves behind. */
    public static boolean isLitter(String name) {
        return LITTER.matcher(name).matches();
    }

    /** Whether the last name of {@code path} counts. An ignored name that is not litter is reported. */
    static boolean counts(String path, Findings findings) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (!counts(name) && !isLitter(name)) {
            findings.add(new Finding(
                    DECIDES_VERDICTS.matcher(path).matches() ? Finding.Level.ERROR : Finding.Level.WARNING,
                    path,
                    "This is ignored, since a name may hold only ASCII letters, digits and _ . - Rename it."));
        }
        return counts(name);
    }

    /** {@code where} completes "This link leads". */
    static Finding linkLeftOut(String path, String where) {
        return new Finding(
                ESSENTIAL.matcher(path).matches() ? Finding.Level.ERROR : Finding.Level.WARNING,
                path,
                "This link leads " + where + ", so it is left out. Put a copy in its place.");
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}
