package dev.umpire.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.run.Folders;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Writes the files of a new package, by their paths from its root. */
public record PackageWriter(Path root) {
    /** Returns where the file goes, and makes its folder. */
    public Path place(String path) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }

    public Path write(String path, Bytes contents) throws IOException {
        return contents.saveAs(place(path));
    }

    public void text(String path, String text) throws IOException {
        write(path, Bytes.of(text));
    }

    public void script(String path, String commands) throws IOException {
        write(path, Bytes.of("#!/bin/sh\n" + commands)).toFile().setExecutable(true, false);
    }

    /** The number in the form that YAML writes without a point or an exponent that it does not need. */
    public static Number number(BigDecimal value) {
        BigDecimal plain = value.stripTrailingZeros();
        return plain.scale() <= 0 ? plain.toBigInteger() : plain;
    }

    /** Keys come in the map's order. Without any, no file is written. */
    public void yaml(String path, Map<String, ?> keys) throws IOException {
        if (keys.isEmpty()) {
            return;
        }
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setDereferenceAliases(true);
        text(path, new Yaml(options).dump(keys));
    }

    /** Copies a file or a folder, if it exists. Scripts become executable, with Unix line ends. */
    public void copy(Path source, String path) throws IOException {
        if (Files.exists(source)) {
            for (Path file : Folders.files(source)) {
                String copy = Path.of(path)
                        .resolve(source.relativize(file).toString())
                        .toString();
                if (file.endsWith("build") || file.endsWith("run")) {
                    boolean isText =
                            Bytes.of(file).decoded().head(2, ISO_8859_1).equals("#!");
                    write(copy, isText ? Bytes.of(file).decoded() : Bytes.of(file))
                            .toFile()
                            .setExecutable(true, false);
                } else {
                    write(copy, Bytes.of(file));
                }
            }
        }
    }
}
