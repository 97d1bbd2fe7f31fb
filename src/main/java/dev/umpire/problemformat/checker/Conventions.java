package dev.umpire.problemformat.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.archive.FileNames;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a validator departs from the package format.
 *
 * @param testlib whether it has testlib's arguments and exit codes
 * @param outOf the points that a testlib checker gives a perfect output; null if it gives the case's own
 * @param header the path of the {@code testlib.h} that it includes, if that is not among its own files
 * @param helper the helper library that it imports, if that is not among its own files
 */
public record Conventions(
        boolean testlib,
        @Nullable Integer outOf,
        @Nullable String header,
        @Nullable Helper helper) {
    public static final Conventions STANDARD = new Conventions(false, null, null, null);
    public static final String HEADER = "testlib.h";

    /** The libraries that Umpire supplies to checkers. */
    public enum Helper {
        PYTHON("(?m)^[ \\t]*+(from umpire import|import [\\w, ]{0,200}\\bumpire)(?![\\w.])", "umpire.py"),
        JAVA("\\bumpire\\.(Judge|\\*)", "umpire/Judge.java", "umpire/Text.java");

        /** The folder of resources that holds their files. */
        public static final String RESOURCES = "/checker/";

        private final Pattern use;
        private final String files;

        Helper(String use, String... files) {
            this.use = Pattern.compile(use);
            this.files = String.join(" ", files);
        }

        /** The paths of its files, both among the resources and beside the checker. */
        public List<String> files() {
            return List.of(files.split(" ", -1));
        }
    }

    private static final Pattern SOURCE = Pattern.compile(".*\\.(java|py3?|cc|cpp|cxx|C|h|hpp)");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"testlib\\.h\"");
    private static final Pattern FORTY_TWO = Pattern.compile("(?<![\\w.])(42|0[xX]2[aA])(?![\\w.])");

    /** Reads a program that {@code umpire.yaml} names. */
    static Conventions ofChecker(PackageFiles files, String path, boolean saysTestlib, @Nullable String outOf)
            throws IOException {
        Conventions found = ofAny(files, path);
        return new Conventions(
                saysTestlib || found.testlib,
                outOf == null ? null : Integer.valueOf(outOf),
                found.header,
                found.helper);
    }

    /**
     * Reads a program in the format's own folder. Converters put testlib checkers there with a header or a script that
     * makes them exit with 42, so one counts as testlib's only if it has no script and that number is nowhere in it.
     */
    public static Conventions ofOutputValidator(PackageFiles files, String path) throws IOException {
        Conventions found = ofAny(files, path);
        boolean testlib = found.testlib
                && !files.exists(path + "/build")
                && !files.exists(path + "/run")
                && !mentions(files, path, FORTY_TWO)
                && (found.header == null || !mentions(files, found.header, FORTY_TWO));
        return new Conventions(testlib, null, found.header, found.helper);
    }

    public static Conventions ofInputValidator(PackageFiles files, String path) throws IOException {
        Conventions found = ofAny(files, path);
        boolean testlib = found.testlib && !files.exists(path + "/run");
        return new Conventions(testlib, null, found.header, null);
    }

    private static Conventions ofAny(PackageFiles files, String path) throws IOException {
        boolean testlib = mentions(files, path, INCLUDE);
        String header = testlib && !holds(files, path, HEADER)
                ? files.first(FileNames.join(FilenameUtils.getPathNoEndSeparator(path), HEADER), HEADER)
                        .orElse(null)
                : null;
        for (Helper helper : Helper.values()) {
            if (mentions(files, path, helper.use)
                    && !holds(files, path, FilenameUtils.getName(helper.files().get(0)))
                    && !holds(files, path, "umpire")) {
                return new Conventions(testlib, null, header, helper);
            }
        }
        return new Conventions(testlib, null, header, null);
    }

    /** Whether the program has a file or a folder of this name, at any depth. */
    private static boolean holds(PackageFiles files, String path, String name) throws IOException {
        for (String inner : files.list(path)) {
            if (inner.endsWith("/" + name) || holds(files, inner, name)) {
                return true;
            }
        }
        return false;
    }

    /** Searches the start of each source file at or under the path. */
    private static boolean mentions(PackageFiles files, String path, Pattern sought) throws IOException {
        for (String inner : files.list(path)) {
            if (mentions(files, inner, sought)) {
                return true;
            }
        }
        if (!files.isFile(path) || !SOURCE.matcher(path).matches()) {
            return false;
        }
        try (InputStream text = TextDecoding.decode(Files.newInputStream(files.resolve(path)))) {
            return sought.matcher(new String(text.readNBytes(PackageFiles.TEXT_LIMIT), ISO_8859_1))
                    .find();
        }
    }
}
