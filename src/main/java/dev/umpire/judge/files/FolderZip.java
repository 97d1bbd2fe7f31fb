package dev.umpire.judge.files;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;

/**
 * Zips files and folders on the student's own computer, without what is certainly litter. The server picks the program,
 * since only it knows the languages. The command line starts with few libraries, so this uses the JDK's zips.
 */
public final class FolderZip extends SimpleFileVisitor<Path> {

    private final Path base;
    private final Map<Path, SourceFile> files = new HashMap<>();
    private int folders;

    private FolderZip(Path base) {
        this.base = base;
    }

    /** Writes the zip to {@code target}. It stops as soon as that is too large to be sent. */
    public static void write(List<Path> named, Path target) throws BadSource, IOException {
        List<SourceFile> files = worthSending(list(named));
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
            for (SourceFile file : files) {
                zip.putNextEntry(new ZipEntry(file.path()));
                try (InputStream contents = file.contents().open()) {
                    // The server reads nothing of a file this large, and refuses it only if it is needed.
                    IOUtils.copyLarge(contents, zip, 0, ProgramFiles.MOST_BYTES + 1);
                }
                if (Files.size(target) > SentFiles.MOST_BYTES) {
                    throw new BadSource("Even zipped, the files have more than " + (SentFiles.MOST_BYTES >> 20)
                            + " MiB. Name only the sources, or their folder. " + ProgramFiles.largestOf(files));
                }
            }
        }
    }

    private static List<SourceFile> worthSending(List<SourceFile> all) throws BadSource, IOException {
        Litter litter = new Litter(all);
        new Selection(litter, name -> true, name -> true).requireNoLink();
        List<SourceFile> files = new ArrayList<>();
        for (SourceFile file : litter.rest()) {
            if (!file.isLink() && !file.isCompiled()) {
                files.add(file);
            }
        }
        if (files.isEmpty()) {
            throw new BadSource("There is no source file there. Name the program's sources, or their folder.");
        }
        return files;
    }

    /** The files' paths start at the innermost folder that holds them all. */
    private static List<SourceFile> list(List<Path> named) throws BadSource, IOException {
        List<Path> paths = new ArrayList<>();
        for (Path path : named) {
            paths.add(Files.isDirectory(path) ? path.toRealPath() : inRealFolder(path));
        }
        Path base = paths.get(0);
        while (base != null && !holdsAll(base, paths)) {
            base = base.getParent();
        }
        if (base == null) {
            throw new BadSource("The files are on different drives. Put them into one folder.");
        }
        FolderZip listing = new FolderZip(base);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                Files.walkFileTree(path, listing);
            } else {
                listing.add(path, Files.size(path), false);
            }
        }
        if (listing.isFull()) {
            throw new BadSource(SentFiles.TOO_MANY);
        }
        return listing.files.values().stream()
                .sorted(Comparator.comparing(SourceFile::path))
                .toList();
    }

    private static Path inRealFolder(Path file) throws IOException {
        return requireNonNull(file.toAbsolutePath().getParent()).toRealPath().resolve(file.getFileName());
    }

    private static boolean holdsAll(Path folder, List<Path> paths) {
        return Files.isDirectory(folder) && paths.stream().allMatch(path -> path.startsWith(folder));
    }

    private boolean isFull() {
        return files.size() + folders > SentFiles.MOST_ENTRIES;
    }

    private void add(Path file, long size, boolean isLink) {
        String path = base.relativize(file).toString().replace(File.separatorChar, '/');
        files.put(file, new SourceFile(Normalizer.normalize(path, Normalizer.Form.NFC), size, isLink, Bytes.of(file)));
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        folders++;
        if (isFull()) {
            return FileVisitResult.TERMINATE;
        }
        return isLitter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (attributes.isRegularFile() || attributes.isSymbolicLink()) {
            add(file, attributes.size(), attributes.isSymbolicLink());
        }
        return isFull() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        return isLitter(file) ? FileVisitResult.CONTINUE : super.visitFileFailed(file, failure);
    }

    private boolean isLitter(Path folder) {
        return !folder.equals(base)
                && (Litter.isFolder(folder.getFileName().toString())
                        || Litter.MARKS.stream().map(folder::resolve).anyMatch(Files::exists));
    }
}
