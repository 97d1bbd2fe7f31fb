package dev.umpire.problemformat.statement;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.PackageFiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.commonmark.node.Image;

/** Finds the images that a statement or an editorial shows. Nothing else beside it is published: it may be a solution. */
final class StatementImages {
    private StatementImages() {}

    static List<PublicFile> find(PackageFiles files, String document, String markdown, PublicFile.Kind kind) {
        Set<String> names = new LinkedHashSet<>();
        StatementMarkdown.all(Image.class, StatementMarkdown.parse(markdown))
                .forEach(image -> names.add(image.getDestination()));
        List<PublicFile> images = new ArrayList<>();
        for (String name : names) {
            Optional<String> path = locate(files, FilenameUtils.getPath(document) + name);
            if (kind == PublicFile.Kind.IMAGE && path.filter(Editorial::holds).isPresent()) {
                files.findings()
                        .warning(
                                document,
                                "The image " + name
                                        + " belongs to the editorial, and is not shown. Put a copy beside the statement.");
            } else if (path.isPresent()) {
                images.add(new PublicFile(kind, name, path.get()));
            } else if (!name.startsWith("data:")) {
                files.findings()
                        .warning(
                                document,
                                "The image " + name + " cannot be shown. Put it beside the "
                                        + (kind == PublicFile.Kind.IMAGE ? "statement" : "editorial")
                                        + " as a PNG, JPEG or SVG file.");
            }
        }
        return images;
    }

    /** TeX leaves the ending out, or names a PDF that often has a twin for the web. */
    private static Optional<String> locate(PackageFiles files, String written) {
        String path = requireNonNullElse(FilenameUtils.normalize(written, true), "");
        String stem = path.replaceFirst("\\.(pdf|eps)$", "");
        return Stream.concat(
                        Stream.of(path),
                        PublicFile.IMAGE_TYPES.keySet().stream().sorted().map(ending -> stem + "." + ending))
                .filter(files::isFile)
                .filter(PublicFile::isImage)
                .findFirst();
    }
}
