package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import dev.umpire.run.language.Languages;
import dev.umpire.run.language.family.Family;
import dev.umpire.text.TextDecoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Copies a program's files to the build folder, normalizing encodings, line ends and permissions. */
final class SourceCopy {
    private static final long LARGEST_TEXT = 4 << 20;

    /** A comment in one of the first two lines can name an encoding other than UTF-8 (PEP 263). */
    private static final Pattern PYTHON_ENCODING = Pattern.compile("(.*\n)?[ \t\f]*#.*coding[:=](?![ \t]*(?i:utf-?8))");

    private static final Set<String> SCRIPTS = Set.of("build", "run");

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
                Files.write(target, normalized(file, edit));
            }
            // Archives lose the executable bit, and scripts call one another.
            target.toFile().setExecutable(true);
        }
    }

    private static byte[] normalized(Path file, UnaryOperator<String> edit) throws IOException {
        byte[] saved = Files.readAllBytes(file);
        String name = file.getFileName().toString();
        boolean isSource = SCRIPTS.contains(name) || Languages.all().stream().anyMatch(known -> known.isText(name));
        byte[] bytes =
                isSource ? TextDecoding.decode(new ByteArrayInputStream(saved)).readAllBytes() : saved;
        String raw = new String(bytes, ISO_8859_1);
        if (raw.indexOf('\0') >= 0) {
            return saved;
        }
        boolean declaresEncoding = Languages.ofFile(name)
                        .filter(known -> known.family() == Family.PYTHON)
                        .isPresent()
                && PYTHON_ENCODING.matcher(raw).lookingAt();
        if (isSource && !SCRIPTS.contains(name) && !declaresEncoding) {
            // Inputs and answers are UTF-8, so the program's strings must be too.
            return edit.apply(TextDecoding.read(saved).content()).getBytes(UTF_8);
        }
        // These files keep their encoding. Either round trip preserves every byte that is not edited.
        Charset lossless = TextDecoding.isUtf8(bytes) ? UTF_8 : ISO_8859_1;
        return edit.apply(new String(bytes, lossless)).getBytes(lossless);
    }
}
