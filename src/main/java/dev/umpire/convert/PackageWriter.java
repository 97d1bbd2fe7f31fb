package dev.umpire.convert;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.run.Folders;
import java.io.IOException;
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

    /** Keys come in the map's order. */
    public void yaml(String path, Map<String, ?> keys) throws IOException {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setDereferenceAliases(true);
        text(path, new Yaml(options).dump(keys));
    }

    /** Copies a file or a folder, if it exists. */
    public void copy(Path source, String path) throws IOException {
        if (Files.exists(source)) {
            for (Path file : Folders.files(source)) {
                write(Path.of(path).resolve(source.relativize(file).toString()).toString(), Bytes.of(file));
            }
        }
    }
}
