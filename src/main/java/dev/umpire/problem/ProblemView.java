package dev.umpire.problem;

import dev.umpire.platform.http.Api;
import dev.umpire.problem.catalog.CatalogEntry;
import dev.umpire.problem.revision.FileAddresses;
import dev.umpire.problemformat.Difficulty;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.statement.Sample;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A problem as a student may see it.
 *
 * @param statement Markdown, with formulas between dollar signs; empty when there is only a PDF
 * @param statementPdf a path on this server, or null
 * @param images the statement's images, under the names that it uses
 * @param timeLimitSeconds for a program on one test case, before any time factor; null when it is not known
 * @param outputLimit in bytes, as are {@code codeLimit} and {@code memoryLimit}
 * @param languages the codes of the languages that the problem, the contest and some worker allow
 * @param tags empty, like the difficulty, while they would spoil a contest
 */
public record ProblemView(
        String slug,
        String title,
        String statement,
        @Nullable String statementPdf,
        List<Mode> modes,
        List<PartView> parts,
        List<Sample> samples,
        List<FileView> attachments,
        List<FileView> images,
        int revision,
        @Nullable BigDecimal timeLimitSeconds,
        long outputLimit,
        long codeLimit,
        @Nullable Long memoryLimit,
        List<String> languages,
        List<LanguageOffer> languageLimits,
        List<String> tags,
        @Nullable Difficulty difficulty,
        boolean hasEditorial,
        boolean archived) {
    /**
     * A part as a student may see it.
     *
     * @param submissions tries per input
     * @param windowSeconds the time to answer an input, or null for no limit
     */
    public record PartView(
            String name,
            BigDecimal points,
            int submissions,
            @Nullable Long windowSeconds) {
        static PartView of(PartOutline part) {
            Duration window = part.window();
            return new PartView(part.name(), part.points(), part.tries(), window == null ? null : window.toSeconds());
        }
    }

    /** A file, and its path on this server. */
    public record FileView(String name, String url) {}

    public static ProblemView of(CatalogEntry entry, List<LanguageOffer> offers) {
        return at(Api.BASE, entry, offers);
    }

    /** {@code root} is that of the {@link FileAddresses}. */
    public static ProblemView at(String root, CatalogEntry entry, List<LanguageOffer> offers) {
        Outline outline = entry.problem();
        FileAddresses addresses = new FileAddresses(root, outline);
        Duration timeLimit = outline.timeLimit();
        return new ProblemView(
                outline.slug(),
                outline.title(),
                outline.statement(),
                addresses.pdf(),
                outline.modes(),
                outline.parts().stream().map(PartView::of).toList(),
                outline.samples(),
                files(outline, PublicFile.Kind.ATTACHMENT, addresses::attachment),
                files(outline, PublicFile.Kind.IMAGE, addresses::image),
                outline.revision(),
                timeLimit == null ? null : BigDecimal.valueOf(timeLimit.toMillis(), 3),
                outline.outputLimit(),
                outline.codeLimit(),
                outline.memoryLimit(),
                offers.stream().map(LanguageOffer::code).toList(),
                offers,
                entry.classification().tags(),
                entry.classification().difficulty(),
                outline.hasEditorial(),
                entry.archived());
    }

    public static List<FileView> files(Outline outline, PublicFile.Kind kind, UnaryOperator<String> address) {
        return outline.fileNames(kind).stream()
                .map(name -> new FileView(name, address.apply(name)))
                .toList();
    }
}
