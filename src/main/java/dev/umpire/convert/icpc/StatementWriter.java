package dev.umpire.convert.icpc;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.Presentation;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.run.Folders;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Writes the statements. The one that Umpire shows is written as it is shown, with any Input section that a description
 * gave it, unless it is TeX that needs no such change.
 *
 * @param names the titles that problem.yaml gives, by language
 */
record StatementWriter(ProblemPackage problem, Target target, Map<String, String> names, String title) {
    private static final Pattern STATEMENT = Pattern.compile("problem(?:\\.([\\w-]+))?\\.(md|tex|pdf)");
    private static final Pattern LANGUAGE = Pattern.compile("\\.([\\w-]+)\\.\\w+$");

    /** Returns the title for each language that now has a statement. */
    Map<String, String> write() throws IOException {
        boolean isDescribed = problem.umpire().description() != null;
        Presentation shown = problem.presentation();
        String folder = target.isLegacy() ? "problem_statement/" : "statement/";
        Matcher named = LANGUAGE.matcher(shown.statementFile());
        String language = named.find() ? named.group(1) : "en";
        boolean isRewritten = !shown.statement().isBlank()
                && (isDescribed || !shown.statementFile().endsWith(".tex"));
        Map<String, String> titles = new TreeMap<>(Map.of(language, title));
        Path own = problem.root().resolve(FilenameUtils.getPath(shown.statementFile()));
        for (Path file : own.equals(problem.root()) || !Files.isDirectory(own) ? List.<Path>of() : Folders.files(own)) {
            String name = FilenameUtils.separatorsToUnix(own.relativize(file).toString());
            Matcher statement = STATEMENT.matcher(name);
            if (!statement.matches()) {
                target.files().copy(file, folder + name);
                continue;
            }
            String code = requireNonNullElse(statement.group(1), "en");
            String form = statement.group(2);
            if (form.equals("pdf") || !(isRewritten && code.equals(language))) {
                copyStatement(file, folder, code, form, titles);
            }
        }
        Map<String, String> images = copyShownFiles(folder, language, isRewritten);
        if (isRewritten) {
            target.files()
                    .text(folder + "problem." + language + (target.isLegacy() ? ".tex" : ".md"), rewritten(images));
        } else if (own.equals(problem.root()) && shown.statementFile().endsWith(".tex")) {
            copyStatement(problem.root().resolve(shown.statementFile()), folder, language, "tex", titles);
        }
        return titles;
    }

    private void copyStatement(Path file, String folder, String code, String form, Map<String, String> titles)
            throws IOException {
        String name = titles.computeIfAbsent(code, other -> names.getOrDefault(other, title));
        String path = folder + "problem." + code + ".";
        if (!target.isLegacy() || form.equals("pdf")) {
            target.files().copy(file, path + form);
            return;
        }
        String text = TextDecoding.read(Files.readAllBytes(file)).content();
        String tex = form.equals("md") ? "\\problemname{}\n\n" + MarkdownTex.of(text, image -> image) : text;
        target.files()
                .text(
                        path + "tex",
                        tex.replace("\\problemname{}", heading(name))
                                .replaceAll("\\\\(nextsample|remainingsamples)\\b", ""));
    }

    private static String heading(String name) {
        return "\\problemname{" + MarkdownTex.escaped(name) + "}";
    }

    /** Returns the file beside the statement for each name by which the Markdown refers to an image. */
    private Map<String, String> copyShownFiles(String folder, String language, boolean isRewritten) throws IOException {
        Map<String, String> images = new HashMap<>();
        for (PublicFile file : problem.presentation().files()) {
            Path source = problem.root().resolve(file.path());
            if (file.kind() == PublicFile.Kind.PDF) {
                target.files().copy(source, folder + "problem." + language + ".pdf");
            } else if (file.kind() == PublicFile.Kind.IMAGE
                    && (isRewritten || !file.path().contains("statement/"))) {
                String name =
                        file.path().replaceFirst("^(problem_)?statement/", "").replace('/', '-');
                target.files().copy(source, folder + name);
                images.put(file.name(), name);
            }
        }
        return images;
    }

    private String rewritten(Map<String, String> images) {
        String markdown = problem.presentation().statement();
        if (target.isLegacy()) {
            return heading(title) + "\n\n" + MarkdownTex.of(markdown, name -> images.getOrDefault(name, name));
        }
        for (Map.Entry<String, String> image : images.entrySet()) {
            markdown = markdown.replaceAll(
                    "(]\\(<?|]: *)" + Pattern.quote(image.getKey()) + "(?=[>)\\s]|$)", "$1" + image.getValue());
        }
        return markdown.strip() + "\n";
    }
}
