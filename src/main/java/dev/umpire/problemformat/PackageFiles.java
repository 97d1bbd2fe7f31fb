package dev.umpire.problemformat;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.archive.FileNames;
import dev.umpire.problemformat.yaml.Constants;
import dev.umpire.problemformat.yaml.Yaml;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The files of the package that is being read, and what has been found wrong with them. */
public final class PackageFiles {
    public static final int TEXT_LIMIT = 1 << 20;

    private final Path root;
    private final Findings findings;

    PackageFiles(Path root, Findings findings) {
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

    /** False also for a path that would lead out of the package. */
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

    /** Empty, with an error that says why, when the file is not there or is no text. */
    public Optional<String> text(String path) throws IOException {
        return text(path, Finding.Level.ERROR);
    }

    public Optional<String> text(String path, Finding.Level level) throws IOException {
        String complaint = "This file is missing. Without it, this is no package.";
        if (isFile(path) && Files.size(root.resolve(path)) > TEXT_LIMIT) {
            complaint = "This file is larger than the limit of 1 MiB.";
        } else if (isFile(path)) {
            String text = decode(path).replaceAll("\r\n?", "\n");
            if (text.indexOf('\0') < 0) {
                return Optional.of(text);
            }
            complaint = "This file is not UTF-8 text. Save it as UTF-8.";
        }
        findings.add(new Finding(level, path, complaint));
        return Optional.empty();
    }

    private String decode(String path) throws IOException {
        try (BOMInputStream unmarked = BOMInputStream.builder()
                .setPath(root.resolve(path))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = Charset.forName(requireNonNullElse(unmarked.getBOMCharsetName(), "UTF-8"));
            byte[] bytes = unmarked.readAllBytes();
            try {
                return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            } catch (CharacterCodingException e) {
                findings.warning(path, "This file is not UTF-8, and is read as Windows-1252. Save it as UTF-8.");
                return new String(bytes, Charset.forName("windows-1252"));
            }
        }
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
