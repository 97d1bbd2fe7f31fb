package dev.umpire.problemformat.statement;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.PackageFiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.commonmark.node.Image;

/** Finds the images that a statement shows. Nothing else beside a statement is published: it may be a solution. */
final class StatementImages {
    private StatementImages() {}

    static List<PublicFile> find(PackageFiles files, String statement, String markdown) {
        Set<String> names = new LinkedHashSet<>();
        StatementMarkdown.all(Image.class, StatementMarkdown.parse(markdown))
                .forEach(image -> names.add(image.getDestination()));
        List<PublicFile> images = new ArrayList<>();
        for (String name : names) {
            Optional<String> path = locate(files, FilenameUtils.getPath(statement) + name);
            if (path.isPresent()) {
                images.add(new PublicFile(PublicFile.Kind.IMAGE, name, path.get()));
            } else if (!name.startsWith("data:")) {
                files.findings()
                        .warning(
                                statement,
                                "The image " + name
                                        + " cannot be shown. Put it beside the statement as a PNG, JPEG or SVG file.");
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
                .filter(found -> PublicFile.IMAGE_TYPES.containsKey(
                        FilenameUtils.getExtension(found).toLowerCase(Locale.ROOT)))
                .findFirst();
    }
}
