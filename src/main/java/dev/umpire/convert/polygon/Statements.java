package dev.umpire.convert.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.convert.PackageWriter;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes the statement and the tutorial in each language, with the pictures that each shows. */
record Statements(PolygonExport export, PackageWriter target) {
    private static final Pattern PICTURE =
            Pattern.compile("(\\\\includegraphics\\s*+(?:\\[[^]]*+])?+\\s*+\\{)([^{}]++)}");

    /** The titles, by the codes of their languages. */
    Map<String, String> names() {
        Map<String, String> names = new LinkedHashMap<>();
        for (Xml name : export.problem().all("names/name")) {
            codeOf(name.attribute("language")).ifPresent(code -> names.put(code, name.attribute("value")));
        }
        return names;
    }

    /** Polygon calls a language by its English name. */
    private static Optional<String> codeOf(String language) {
        return Stream.of(Locale.getISOLanguages())
                .filter(code -> Locale.forLanguageTag(code)
                        .getDisplayLanguage(Locale.ENGLISH)
                        .equalsIgnoreCase(language))
                .findFirst();
    }

    private List<Xml> inTex() {
        return export.problem().all("statements/statement").stream()
                .filter(statement -> statement.attribute("type").equals("application/x-tex"))
                .toList();
    }

    /** The folders of a statement's files, the one with its separate sections first. */
    private static List<String> foldersOf(Xml statement) {
        return List.of(
                "statement-sections/" + statement.attribute("language"),
                FilenameUtils.getPathNoEndSeparator(statement.attribute("path")));
    }

    /** The inputs that the statement shows for its examples, which may differ from the tests. Each has an {@code .a}. */
    List<String> examples() throws IOException {
        for (Xml statement : inTex()) {
            for (String folder : foldersOf(statement)) {
                List<String> inputs = listed(folder)
                        .filter(path -> path.matches(".*/example\\.\\d+")
                                && export.files().isFile(path + ".a"))
                        .toList();
                if (!inputs.isEmpty()) {
                    return inputs;
                }
            }
        }
        return List.of();
    }

    private Stream<String> listed(String folder) throws IOException {
        return export.files().isFolder(folder) ? export.files().list(folder).stream() : Stream.empty();
    }

    void write() throws IOException {
        for (Xml statement : inTex()) {
            Optional<String> code = codeOf(statement.attribute("language"));
            if (code.isEmpty()) {
                export.warn(statement.attribute("path"), "This is left out, since its language is not known.");
                continue;
            }
            List<String> folders = foldersOf(statement);
            String body = fromSections(folders.get(0), statement);
            save(
                    "statement/problem.",
                    code.get(),
                    "\\problemname{}\n\n",
                    body.isEmpty() ? read(statement.attribute("path"), statement) : body,
                    folders);
            String tutorial = read(folders.get(0) + "/tutorial.tex", statement);
            save(
                    "solution/solution.",
                    code.get(),
                    "",
                    tutorial.isEmpty() ? read(folders.get(1) + "/tutorial.tex", statement) : tutorial,
                    folders);
        }
    }

    /** Joins the sections as Polygon's own template does. */
    private String fromSections(String folder, Xml statement) throws IOException {
        StringBuilder tex = new StringBuilder(read(folder + "/legend.tex", statement));
        for (String section : List.of("input", "output", "interaction", "scoring", "notes")) {
            String text = read(folder + "/" + section + ".tex", statement);
            if (!text.isEmpty()) {
                tex.append("\n\n")
                        .append(OlympTex.heading(StringUtils.capitalize(section)))
                        .append(text);
            }
        }
        return tex.toString();
    }

    /** Empty if there is no such file. */
    private String read(String path, Xml statement) throws IOException {
        PackageFiles files = export.files();
        if (!files.isFile(path)) {
            return "";
        }
        String name = statement.attribute("charset");
        Charset declared = Charset.availableCharsets().getOrDefault(name, UTF_8);
        if (!declared.equals(UTF_8) && Files.size(files.resolve(path)) <= PackageFiles.TEXT_LIMIT) {
            byte[] bytes = Files.readAllBytes(files.resolve(path));
            if (!TextDecoding.isUtf8(bytes)) {
                return new String(bytes, declared).replace("\r\n", "\n").strip();
            }
        }
        return files.text(path).orElse("").strip();
    }

    /** Pictures get a folder for each language, since two languages may have different ones of the same name. */
    private void save(String stem, String code, String start, String olymp, List<String> folders) throws IOException {
        String tex = OlympTex.toPlain(olymp);
        if (tex.isBlank()) {
            return;
        }
        for (String picture : PICTURE.matcher(tex)
                .results()
                .map(found -> found.group(2).strip())
                .toList()) {
            for (String folder : folders) {
                for (String path : listed(folder).toList()) {
                    String name = FilenameUtils.getName(path);
                    if (export.files().isFile(path)
                            && !name.endsWith(".tex")
                            && FilenameUtils.getBaseName(name).equals(FilenameUtils.getBaseName(picture))) {
                        target.copy(export.files().resolve(path), FilenameUtils.getPath(stem) + code + "/" + name);
                    }
                }
            }
        }
        target.text(stem + code + ".tex", start + PICTURE.matcher(tex).replaceAll("$1" + code + "/$2}") + "\n");
    }
}
