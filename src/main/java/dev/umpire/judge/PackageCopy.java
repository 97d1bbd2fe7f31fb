package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Makes the working copy of a package, with the encodings and line ends of its test cases normalized. */
public final class PackageCopy {
    /** The invalid cases are left alone, since a carriage return may be just what is invalid about one. */
    private static final Pattern TEST_FILE = Pattern.compile("(?!invalid_).*\\.(in|ans|out)");

    private static final Pattern DESCRIPTION = Pattern.compile("(?m)^input *:");
    private static final int SNIFFED_BYTES = 8000;

    private PackageCopy() {}

    public static void make(PackageSource source, Path folder, Findings findings) throws IOException {
        source.copyTo(folder);
        Path data = folder.resolve("data");
        Path settings = folder.resolve(UmpireYaml.PATH);
        boolean isDescribed = Files.isRegularFile(settings)
                && DESCRIPTION
                        .matcher(Bytes.of(settings).decoded().head(PackageFiles.TEXT_LIMIT, ISO_8859_1))
                        .find();
        List<Path> changed = new ArrayList<>();
        for (Path file : Files.isDirectory(data) ? Folders.files(data) : List.<Path>of()) {
            String name = data.relativize(file).toString();
            if (TEST_FILE.matcher(name).matches() && needsDecoding(file)) {
                Path decoded = Bytes.of(file).decoded().saveAs(file.resolveSibling(".decoded"));
                changed.add(Files.move(decoded, file, StandardCopyOption.REPLACE_EXISTING));
            }
            if (isDescribed && name.endsWith(".in") && !name.startsWith("invalid_")) {
                endLastLine(file);
            }
        }
        if (!changed.isEmpty()) {
            findings.info(
                    FilenameUtils.separatorsToUnix(
                            folder.relativize(changed.get(0)).toString()),
                    "Windows line ends (CRLF) or a byte order mark were dropped from this file"
                            + (changed.size() > 1 ? " and " + (changed.size() - 1) + " more." : "."));
        }
    }

    /** Editors often leave the last line break out, and a description demands it. */
    private static void endLastLine(Path input) throws IOException {
        try (InputStream end = Files.newInputStream(input)) {
            end.skipNBytes(Math.max(0, Files.size(input) - 1));
            if (end.read() == '\n') {
                return;
            }
        }
        Files.writeString(input, "\n", StandardOpenOption.APPEND);
    }

    private static boolean needsDecoding(Path file) throws IOException {
        Bytes decoded = Bytes.of(file).decoded();
        return !decoded.head(SNIFFED_BYTES, ISO_8859_1).contains("\0")
                && !Bytes.of(file).hasSameContents(decoded);
    }

    /** Reads the copy, and checks its languages and the flags that it gives the default validator. */
    public static ProblemPackage read(Path folder, Findings findings) throws IOException {
        ProblemPackage problem = PackageReader.read(folder.toAbsolutePath(), findings);
        flagFaults(problem).forEach(findings::add);
        OfferedLanguages.check(problem, findings);
        return problem;
    }

    public static List<Finding> flagFaults(ProblemPackage problem) {
        if (!problem.validators().output().isEmpty()) {
            return List.of();
        }
        List<Finding> faults = new ArrayList<>();
        Stream.of(
                        problem.parts().stream().map(Part::arguments),
                        problem.data().root().cases().map(TestCase::arguments),
                        problem.data().validOutputs().stream().map(TestCase::arguments),
                        problem.data().invalidOutputs().stream().map(TestCase::arguments),
                        Stream.ofNullable(problem.umpire().drills()).map(DrillRules::arguments))
                .flatMap(arguments -> arguments.map(CaseArguments::output))
                .distinct()
                .forEach(flags -> {
                    try {
                        ComparisonRules.parse(flags);
                    } catch (IllegalArgumentException e) {
                        String groupFiles = problem.format() == Format.LEGACY ? "problem.yaml" : "data";
                        faults.add(Finding.error(
                                problem.validators().isNamed() ? UmpireYaml.PATH : groupFiles,
                                "The default validator is given '" + String.join(" ", flags) + "'. " + e.getMessage()));
                    }
                });
        return faults;
    }
}
