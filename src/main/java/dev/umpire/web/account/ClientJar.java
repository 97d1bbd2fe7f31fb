package dev.umpire.web.account;

import com.fasterxml.jackson.core.JsonFactory;
import dev.umpire.platform.DataFolder;
import jakarta.inject.Singleton;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Packs the commands that need no server's libraries into one jar, from the classes that this server runs. */
@Singleton
final class ClientJar {
    /** A class of the project, and one of each library that the launchers give those commands. */
    private static final List<Class<?>> SOURCES = List.of(
            ClientJar.class, CommandLine.class, JsonFactory.class, Nullable.class, IOUtils.class, StringUtils.class);

    private static final Pattern WANTED = Pattern.compile(
            "(?!META-INF/|module-info|dev/umpire/(web|campus|convert|insight|verify)/).*\\.class|version\\.txt|languages/.*");
    private static final Pattern LICENCE = Pattern.compile("META-INF/[^/]*(LICENSE|NOTICE)[^/]*");

    private final DataFolder data;
    private final ExecutorService workers;
    private @Nullable CompletableFuture<Path> packed;

    ClientJar(DataFolder data, ExecutorService workers) {
        this.data = data;
        this.workers = workers;
    }

    /** Packs the jar when it is first asked for after a start. */
    synchronized CompletableFuture<Path> file() {
        if (packed == null || packed.isCompletedExceptionally()) {
            packed = CompletableFuture.supplyAsync(() -> Uncheck.get(this::pack), workers);
        }
        return packed;
    }

    private Path pack() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "dev.umpire.cli.DownloadedClient");
        Path jar = data.scratch().resolve("umpire.jar");
        try (JarOutputStream out =
                new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)), manifest)) {
            for (Class<?> type : SOURCES) {
                Path source = Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()));
                try (FileSystem zip = FileSystems.newFileSystem(source)) {
                    copy(zip.getPath("/"), FilenameUtils.getBaseName(source.toString()), out);
                }
            }
        }
        return jar;
    }

    private static void copy(Path root, String library, JarOutputStream out) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString();
                boolean licence = LICENCE.matcher(name).matches();
                if (licence || WANTED.matcher(name).matches()) {
                    out.putNextEntry(new ZipEntry(licence ? "META-INF/" + library + "/" + file.getFileName() : name));
                    Files.copy(file, out);
                }
            }
        }
    }
}
