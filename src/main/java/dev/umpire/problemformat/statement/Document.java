package dev.umpire.problemformat.statement;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.tex.TexStatement;
import dev.umpire.problemformat.yaml.Constants;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds a statement or an editorial.
 *
 * @param form the file's ending
 */
record Document(String path, String language, String form) {
    private static final List<String> FORMS = List.of("md", "tex", "txt", "html", "pdf");

    /**
     * Lists the documents in English, or else in the first language, with the best form first.
     *
     * @param stem a pattern for their paths, up to the language
     */
    static List<Document> find(PackageFiles files, List<String> folders, String stem) throws IOException {
        Pattern pattern = Pattern.compile("(?:" + stem + ")(?:\\.([\\w-]+))?\\.(" + String.join("|", FORMS) + ")");
        List<Document> all = new ArrayList<>();
        for (String folder : folders) {
            for (String path : files.list(folder)) {
                Matcher name = pattern.matcher(path);
                if (name.matches() && files.isFile(path)) {
                    all.add(new Document(path, requireNonNullElse(name.group(1), "en"), name.group(2)));
                }
            }
        }
        boolean english = all.stream().anyMatch(document -> document.language().equals("en"));
        return all.stream()
                .filter(document ->
                        document.language().equals(english ? "en" : all.get(0).language()))
                .sorted(Comparator.comparing(document -> FORMS.indexOf(document.form())))
                .toList();
    }

    static Optional<Document> pdfAmong(List<Document> documents) {
        return documents.stream()
                .filter(document -> document.form().equals("pdf"))
                .findFirst();
    }

    /**
     * What a document says.
     *
     * @param markdown empty for a PDF or a page of HTML
     * @param title null unless TeX gives one
     */
    record Converted(String markdown, @Nullable String title) {}

    Converted convert(PackageFiles files, Constants constants) throws IOException {
        return switch (form) {
            case "md" -> new Converted(constants.substitute(files.text(path).orElse("")), null);
            case "tex" -> fromTex(files, constants);
            case "txt" -> new Converted(files.text(path).orElse("").indent(4), null);
            default -> new Converted("", null);
        };
    }

    private Converted fromTex(PackageFiles files, Constants constants) {
        Function<String, Optional<String>> tex =
                file -> Uncheck.get(() -> files.text(file).map(constants::substituteInTex));
        TexStatement converted = TexStatement.convert(tex.apply(path).orElse(""), name -> {
            String included = FilenameUtils.getPath(path) + name.replaceFirst("^\\./", "");
            return files.first(included + ".tex", included).flatMap(tex);
        });
        if (!converted.unsupported().isEmpty()) {
            files.findings()
                    .warning(
                            path,
                            "The page cannot show " + String.join(", ", converted.unsupported())
                                    + ". Look at the result, or put a PDF beside this file.");
        }
        return new Converted(converted.markdown(), converted.title());
    }
}
