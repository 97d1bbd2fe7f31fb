package dev.umpire.problemformat;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The files of the package that is being read, and what has been found wrong with them. */
final class PackageFiles {
    /** The format tells readers to ignore every other name, which covers the litter of editors and file managers. */
    private static final Pattern MEANINGFUL_NAME = Pattern.compile("(?!__MACOSX$|__pycache__$)\\w[\\w.-]{0,254}");

    private static final int TEXT_LIMIT = 1 << 20;

    private final Path root;
    private final List<Finding> findings = new ArrayList<>();

    PackageFiles(Path root) {
        this.root = root;
    }

    static boolean isMeaningful(Path name) {
        return MEANINGFUL_NAME.matcher(name.toString()).matches();
    }

    void report(String path, String message) {
        findings.add(new Finding(path, message));
    }

    void throwIfInvalid() throws InvalidPackage {
        if (!findings.isEmpty()) {
            throw new InvalidPackage(findings);
        }
    }

    boolean isFile(String path) {
        return exists(path) && Files.isRegularFile(root.resolve(path));
    }

    /** False also for a path that would lead out of the package. */
    boolean exists(String path) {
        return Arrays.stream(path.split("/", -1))
                        .allMatch(name -> MEANINGFUL_NAME.matcher(name).matches())
                && Files.exists(root.resolve(path));
    }

    /** The paths of what {@code folder} holds, sorted; none if it is absent. */
    List<String> list(String folder) throws IOException {
        if (!Files.isDirectory(root.resolve(folder))) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(root.resolve(folder))) {
            return entries.map(Path::getFileName)
                    .filter(PackageFiles::isMeaningful)
                    .map(name -> folder + "/" + name)
                    .sorted()
                    .toList();
        }
    }

    /** Gives the empty string, and reports why, when the file is not there or is no text. */
    String text(String path) throws IOException {
        if (!isFile(path)) {
            report(path, "This file is missing.");
            return "";
        }
        if (Files.size(root.resolve(path)) > TEXT_LIMIT) {
            report(path, "This file is larger than the limit of 1 MiB.");
            return "";
        }
        try (BOMInputStream unmarked = BOMInputStream.builder()
                .setPath(root.resolve(path))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String text = Charset.forName(requireNonNullElse(unmarked.getBOMCharsetName(), "UTF-8"))
                    .newDecoder()
                    .decode(ByteBuffer.wrap(unmarked.readAllBytes()))
                    .toString()
                    .replace("\r\n", "\n");
            if (text.indexOf('\0') >= 0) {
                throw new CharacterCodingException();
            }
            return text;
        } catch (CharacterCodingException e) {
            report(path, "This file is not UTF-8 text. Save it as UTF-8.");
            return "";
        }
    }

    Yaml yaml(String path) throws IOException {
        int before = findings.size();
        String text = text(path);
        return findings.size() > before ? Yaml.unreadable() : Yaml.parse(text, message -> report(path, message));
    }
}
