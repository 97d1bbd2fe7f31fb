package dev.umpire.cli.author;

import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.client.Remote;
import dev.umpire.platform.Slugs;
import dev.umpire.problem.upload.DownloadNames;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.archive.PackageSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Recognises a package that was downloaded from the server, so that it goes back as its problem's next revision. */
final class DownloadedPackage {
    private record Owned(String slug, int latest) {}

    private record Page(List<Owned> items, @Nullable String next) {}

    private record Titled(String title) {}

    private DownloadedPackage() {}

    /** Whether a name can be a download's at all. No other is worth a request. */
    static boolean mayBeCalled(String name) {
        return name.matches(".+(-[0-9].*|\\))");
    }

    /** Finds the caller's problem from which the zip or folder of this name came. */
    static Optional<String> slugOf(Remote server, String name, Path source) throws IOException, InterruptedException {
        Optional<String> origin = owned(server).stream()
                .filter(problem -> DownloadNames.fits(name, problem.slug(), problem.latest()))
                .map(Owned::slug)
                .max(Comparator.comparing(String::length))
                .filter(slug -> !slug.equals(name));
        // The owner of "week" may as well be beginning "week-1".
        return origin.isEmpty() || !Slugs.isValid(name) || hasTitleOf(server, origin.get(), source)
                ? origin
                : Optional.empty();
    }

    private static List<Owned> owned(Remote server) throws InterruptedException {
        List<Owned> owned = new ArrayList<>();
        String after = null;
        do {
            Page page = server.get(Remote.with("me/problems?limit=1000", "after", after), Page.class);
            owned.addAll(page.items());
            after = page.next();
        } while (after != null);
        return owned;
    }

    private static boolean hasTitleOf(Remote server, String slug, Path source)
            throws IOException, InterruptedException {
        Path copy = TemporaryFolder.create().resolve("package");
        try (PackageSource opened = PackageSource.open(source, new Findings())) {
            opened.copyTo(copy);
        } catch (InvalidPackage refusedLater) {
            return false;
        }
        String title = PackageReader.read(copy, new Findings()).presentation().title();
        return server.lookUp("problems/" + slug, Titled.class)
                .filter(problem -> problem.title().equals(title.isEmpty() ? slug : title))
                .isPresent();
    }
}
