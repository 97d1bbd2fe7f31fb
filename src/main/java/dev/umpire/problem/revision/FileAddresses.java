package dev.umpire.problem.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.problem.Outline;
import dev.umpire.problemformat.statement.PublicFile;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/**
 * The paths on this server of one revision's files. They name the revision, so that an owner's preview finds its own.
 *
 * @param root the API's base; empty for the pages, which serve the same files to a session
 */
public record FileAddresses(String root, Outline problem) {
    public String attachment(String name) {
        return base() + "/attachments/" + name + "?revision=" + problem.revision();
    }

    public String image(String name) {
        return imageAt("/image", name);
    }

    public String editorialImage(String name) {
        return imageAt("/editorial/image", name);
    }

    private String imageAt(String path, String name) {
        return base() + path + "?revision=" + problem.revision() + "&name=" + URLEncoder.encode(name, UTF_8);
    }

    /** Null when the statement has no PDF. */
    public @Nullable String pdf() {
        return pdfAt("/statement.pdf", PublicFile.Kind.PDF);
    }

    /** Null when the editorial has no PDF. */
    public @Nullable String editorialPdf() {
        return pdfAt("/editorial.pdf", PublicFile.Kind.EDITORIAL_PDF);
    }

    private @Nullable String pdfAt(String path, PublicFile.Kind kind) {
        return problem.fileNames(kind).isEmpty() ? null : base() + path + "?revision=" + problem.revision();
    }

    private String base() {
        return root + "/problems/" + problem.slug();
    }
}
