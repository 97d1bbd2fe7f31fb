package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Copies a program's files to where they are built, mending what editors and archives do to them. */
final class SourceCopy {
    private static final long LARGEST_TEXT = 4 << 20;
    private static final Pattern SOURCE_NAME = Pattern.compile("build|run|.*\\.(java|py3?|[cCh]|cc|[ch](pp|xx))");

    /** A comment in one of the first two lines can name an encoding other than UTF-8 (PEP 263). */
    private static final Pattern PYTHON_ENCODING = Pattern.compile("(.*\n)?[ \t\f]*#.*coding[:=](?![ \t]*(?i:utf-?8))");

    private static final Set<String> SCRIPTS = Set.of("build", "run");
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private SourceCopy() {}

    /** Adds to what {@code folder} holds. Each text goes through {@code edit}. */
    static void copy(Path source, Path folder, UnaryOperator<String> edit) throws IOException {
        Path base = Files.isDirectory(source) ? source : requireNonNull(source.getParent());
        Files.createDirectories(folder);
        for (Path file : Folders.files(source)) {
            Path target = folder.resolve(base.relativize(file).toString());
            Files.createDirectories(requireNonNull(target.getParent()));
            if (Files.size(file) > LARGEST_TEXT) {
                Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
            } else {
                Files.write(target, mended(file, edit));
            }
            // Archives lose the executable bit, and scripts call one another.
            target.toFile().setExecutable(true);
        }
    }

    private static byte[] mended(Path file, UnaryOperator<String> edit) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        String name = file.getFileName().toString();
        boolean isSource = SOURCE_NAME.matcher(name).matches();
        if (isSource && bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE) {
            bytes = new String(bytes, StandardCharsets.UTF_16).getBytes(UTF_8);
        }
        // One character a byte, so that whatever is not edited stays as it was.
        String text = new String(bytes, ISO_8859_1);
        if (text.indexOf('\0') >= 0) {
            return bytes;
        }
        if (isSource) {
            text = text.replaceFirst("^\u00EF\u00BB\u00BF", "").replace("\r\n", "\n");
            bytes = text.getBytes(ISO_8859_1);
        }
        String decoded = new String(bytes, UTF_8);
        if (Arrays.equals(decoded.getBytes(UTF_8), bytes)) {
            return edit.apply(decoded).getBytes(UTF_8);
        }
        boolean declaresItsOwn =
                name.matches(".*\\.py3?") && PYTHON_ENCODING.matcher(text).lookingAt();
        if (!isSource || SCRIPTS.contains(name) || declaresItsOwn) {
            return edit.apply(text).getBytes(ISO_8859_1);
        }
        // Inputs and answers are UTF-8, so its strings must be too.
        return edit.apply(new String(bytes, WINDOWS)).getBytes(UTF_8);
    }
}
