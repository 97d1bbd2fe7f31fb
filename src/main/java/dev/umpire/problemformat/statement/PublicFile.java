package dev.umpire.problemformat.statement;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/**
 * A file of a package that students get.
 *
 * @param name an attachment's name, or how the statement or the editorial refers to an image
 * @param path from the package's root
 */
public record PublicFile(Kind kind, String name, String path) {
    /** The file's role in the problem. */
    public enum Kind {
        ATTACHMENT,
        IMAGE,
        /** The statement as a PDF. */
        PDF,
        /** Like the next, it is only for those who may read the editorial. */
        EDITORIAL_IMAGE,
        EDITORIAL_PDF
    }

    static final Map<String, String> IMAGE_TYPES = Map.of(
            "png", "image/png",
            "jpg", "image/jpeg",
            "jpeg", "image/jpeg",
            "gif", "image/gif",
            "webp", "image/webp",
            "svg", "image/svg+xml");

    /** Whether a page can show a file of this name. */
    public static boolean isImage(String path) {
        return IMAGE_TYPES.containsKey(FilenameUtils.getExtension(path).toLowerCase(Locale.ROOT));
    }

    public String mediaType() {
        return switch (kind) {
            case ATTACHMENT -> "application/octet-stream";
            case PDF, EDITORIAL_PDF -> "application/pdf";
            case IMAGE, EDITORIAL_IMAGE ->
                requireNonNull(IMAGE_TYPES.get(FilenameUtils.getExtension(path).toLowerCase(Locale.ROOT)));
        };
    }
}
