package dev.umpire.problemformat;

import dev.umpire.problemformat.archive.FileNames;
import dev.umpire.problemformat.checker.Conventions;
import dev.umpire.problemformat.yaml.Constants;
import dev.umpire.problemformat.yaml.Yaml;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The files of the package that is being read, and what has been found wrong with them. */
public final class PackageFiles {
    public static final int TEXT_LIMIT = 1 << 20;

    private static final Pattern NO_PROGRAM =
            Pattern.compile("(?i)readme.*|makefile|.*\\.(h|hpp|md|txt|bin|exe|o|out|class|pyc|ya?ml|json|bak|pdf)");

    private final Path root;
    private final Findings findings;

    public PackageFiles(Path root, Findings findings) {
        this.root = root;
        this.findings = findings;
    }

    public Findings findings() {
        return findings;
    }

    public Path resolve(String path) {
        return root.resolve(path);
    }

    public boolean isFile(String path) {
        return exists(path) && Files.isRegularFile(root.resolve(path));
    }

    public boolean isFolder(String path) {
        return exists(path) && Files.isDirectory(root.resolve(path));
    }

    /** Whether the path exists. A path that leads out of the package does not. */
    public boolean exists(String path) {
        return Arrays.stream(path.split("/", -1)).allMatch(FileNames::counts) && Files.exists(root.resolve(path));
    }

    /** The first of these files that exists. */
    public Optional<String> first(String... paths) {
        return Stream.of(paths).filter(this::isFile).findFirst();
    }

    /** The paths of what {@code folder} holds, sorted; none if it is absent. The root is the empty path. */
    public List<String> list(String folder) throws IOException {
        if (!Files.isDirectory(root.resolve(folder))) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(root.resolve(folder))) {
            return entries.map(entry -> entry.getFileName().toString())
                    .filter(FileNames::counts)
                    .map(name -> FileNames.join(folder, name))
                    .sorted()
                    .toList();
        }
    }

    /** Lists the programs in a folder that holds several, and warns of its other files. */
    public List<String> programsIn(String folder) throws IOException {
        List<String> programs = new ArrayList<>();
        for (String path : list(folder)) {
            if (isFolder(path)
                    || !NO_PROGRAM.matcher(FilenameUtils.getName(path)).matches()) {
                programs.add(path);
            } else if (!path.endsWith("/" + Conventions.HEADER)) {
                findings.warning(path, "This is no program, and is ignored. A program of several files is a folder.");
            }
        }
        return List.copyOf(programs);
    }

    /** Empty, with an error that says why, when the file is not there or is no text. */
    public Optional<String> text(String path) throws IOException {
        return text(path, Finding.Level.ERROR);
    }

    public Optional<String> text(String path, Finding.Level level) throws IOException {
        String complaint = "This file is missing. Without it, this is no package.";
        if (isFile(path) && Files.size(root.resolve(path)) > TEXT_LIMIT) {
            complaint = "This file is larger than the limit of 1 MiB.";
        } else if (isFile(path)) {
            String text = decode(path).replace('\r', '\n');
            if (text.indexOf('\0') < 0) {
                return Optional.of(text);
            }
            complaint = "This file is not UTF-8 text. Save it as UTF-8.";
        }
        findings.add(new Finding(level, path, complaint));
        return Optional.empty();
    }

    private String decode(String path) throws IOException {
        TextDecoding.Text text = TextDecoding.read(Files.readAllBytes(root.resolve(path)));
        if (text.isWindows1252()) {
            findings.warning(path, "This file is not UTF-8, and is read as Windows-1252. Save it as UTF-8.");
        } else if (text.content().contains("\uFFFD")) {
            findings.warning(path, "This file has a damaged character. Type it again, and save the file as UTF-8.");
        }
        return text.content();
    }

    public Yaml yaml(String path) throws IOException {
        return yaml(path, Constants.NONE);
    }

    public Yaml yaml(String path, Constants constants) throws IOException {
        return text(path)
                .map(text -> Yaml.parse(constants.substitute(text), path, findings))
                .orElseGet(Yaml::absent);
    }
}
