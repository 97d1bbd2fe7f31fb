package dev.umpire.problemformat.statement;

import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.yaml.Constants;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * How the problem is solved, as the package's folder {@code solution} explains it.
 *
 * @param text Markdown, with formulas between dollar signs; empty when there is only a PDF, or no editorial
 * @param file the path of the file that the text came from, or where one is due
 * @param files its images and its PDF
 */
public record Editorial(String text, String file, List<PublicFile> files) {
    public static final String USUAL_FILE = "solution/solution.en.md";
    public static final String PDF_NAME = "editorial.pdf";

    private static final String FOLDER = "solution";

    public static Editorial read(PackageFiles files, Constants constants) throws IOException {
        List<Document> documents = Document.find(files, List.of(FOLDER), FOLDER + "/solution").stream()
                .filter(document -> !document.form().equals("html"))
                .toList();
        if (documents.isEmpty()) {
            files.list(FOLDER).stream()
                    .filter(path -> path.matches(".*\\.(md|tex|pdf|html)"))
                    .findFirst()
                    .ifPresent(path -> files.findings()
                            .warning(
                                    path,
                                    "This is not shown. An editorial is " + USUAL_FILE
                                            + ", or the same with .tex or .pdf."));
            return new Editorial("", USUAL_FILE, List.of());
        }
        Document best = documents.get(0);
        String text = best.convert(files, constants).markdown();
        List<PublicFile> shown =
                new ArrayList<>(StatementImages.find(files, best.path(), text, PublicFile.Kind.EDITORIAL_IMAGE));
        Document.pdfAmong(documents)
                .ifPresent(pdf -> shown.add(new PublicFile(PublicFile.Kind.EDITORIAL_PDF, PDF_NAME, pdf.path())));
        return new Editorial(text.isBlank() ? "" : text, best.path(), List.copyOf(shown));
    }

    /** Whether that path of a package is in the editorial's folder. */
    static boolean holds(String path) {
        return path.startsWith(FOLDER + "/");
    }
}
