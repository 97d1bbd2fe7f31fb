package dev.umpire.problemformat.statement;

import dev.umpire.description.prose.InputSection;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.yaml.ProblemYaml;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the statement, its images, the samples and the attachments. */
public final class PresentationReader {
    private static final int LONGEST_TITLE = 200;

    /** The limit for all samples together, since they are loaded with every listing of the problem. */
    private static final int MOST_SAMPLE_CHARACTERS = 4 << 20;

    private final PackageFiles files;
    private final ProblemYaml problem;
    private final List<PublicFile> published = new ArrayList<>();
    private final Set<String> attached = new HashSet<>();
    private Optional<String> titleInStatement = Optional.empty();

    public PresentationReader(PackageFiles files, ProblemYaml problem) {
        this.files = files;
        this.problem = problem;
    }

    /** {@code section} is added to a statement in Markdown or TeX that has no Input section. */
    public Presentation read(@Nullable InputSection section) throws IOException {
        List<Document> statements = Document.find(
                files, List.of("statement", "problem_statement", ""), "(?:(?:problem_)?statement/)?problem|statement");
        Document.pdfAmong(statements)
                .ifPresent(pdf -> published.add(new PublicFile(PublicFile.Kind.PDF, "problem.pdf", pdf.path())));
        String markdown = "";
        String path = statements.isEmpty()
                ? files.isFile("problem.yaml") ? "statement/problem.en.md" : "statement.md"
                : statements.get(0).path();
        if (statements.isEmpty()) {
            files.findings().warning(path, "There is no statement. Write one here.");
        } else {
            markdown = markdown(statements.get(0));
            if (section != null && statements.get(0).form().matches("md|tex")) {
                markdown = DescribedStatement.with(section, markdown);
            }
            published.addAll(StatementImages.find(files, path, markdown, PublicFile.Kind.IMAGE));
        }
        addAttachments("attachments");
        String title = title(statements.isEmpty() ? "en" : statements.get(0).language());
        return new Presentation(title, markdown, path, samples(), List.copyOf(published), problem.embargoUntil());
    }

    private String markdown(Document statement) throws IOException {
        if (statement.form().equals("html")) {
            files.findings()
                    .warning(
                            statement.path(),
                            "A page of HTML is only offered as a download. Write the statement in Markdown.");
            attach("problem.html", statement.path());
            return "The statement is in the attachment `problem.html`.\n";
        }
        Document.Converted converted = statement.convert(files, problem.constants());
        if (statement.form().equals("md")
                && (problem.names().isEmpty() || statement.path().equals("statement.md"))) {
            converted = DescribedStatement.withoutTitle(converted.markdown());
        }
        titleInStatement = Optional.ofNullable(converted.title());
        return converted.markdown();
    }

    private String title(String language) {
        Map<String, String> names = problem.names();
        Optional<String> title = Stream.of(language, "", "en")
                .filter(names::containsKey)
                .findFirst()
                .or(() -> names.keySet().stream().findFirst())
                .map(names::get)
                .or(() -> titleInStatement);
        if (title.isEmpty() && !files.isFile("problem.yaml") && files.isFile("statement.md")) {
            files.findings()
                    .warning(
                            "statement.md",
                            "There is no title, so the slug will be one. Start with a line such as '# Two Sums'.");
        } else if (title.isEmpty()
                && files.findings().errors().stream()
                        .noneMatch(error -> error.path().equals("problem.yaml"))) {
            files.findings().warning("problem.yaml", "'name' is missing, so the slug will be the title. Add it.");
        }
        return StringUtils.abbreviate(StringUtils.normalizeSpace(title.orElse("")), LONGEST_TITLE);
    }

    private void addAttachments(String folder) throws IOException {
        for (String path : files.list(folder)) {
            String name = path.substring("attachments/".length());
            if (files.isFolder(path)) {
                checkAttachedFolder(path, name);
                addAttachments(path);
            } else {
                attach(name, path);
            }
        }
    }

    /** Umpire offers the files of any folder, but other judges would refuse the package. */
    private void checkAttachedFolder(String path, String name) {
        if (name.equals("starter")) {
            files.findings()
                    .warning(
                            path,
                            "Other judges do not know this folder. Move each file to attachments/templates/<language>/.");
        } else if (problem.format() == Format.CURRENT && !name.contains("/") && !name.equals("templates")) {
            files.findings().warning(path, "The format allows no folder here but templates. Attach a zip of it.");
        }
    }

    private void attach(String name, String path) {
        if (attached.add(name)) {
            published.add(new PublicFile(PublicFile.Kind.ATTACHMENT, name, path));
        }
    }

    private List<Sample> samples() throws IOException {
        List<String> stems = files.list("data/sample").stream()
                .filter(path -> path.matches(".*\\.(in|in\\.statement|interaction)"))
                .map(path -> path.replaceFirst("\\.(in|in\\.statement|interaction)$", ""))
                .distinct()
                .sorted()
                .toList();
        List<Sample> samples = new ArrayList<>();
        long characters = 0;
        for (String stem : stems) {
            Optional<Sample> sample = sample(stem);
            characters += sample.map(Sample::toString).orElse("").length();
            if (characters > MOST_SAMPLE_CHARACTERS) {
                files.findings().warning(stem + ".in", "The samples pass 4 MiB here, and the rest are not shown.");
                break;
            }
            sample.ifPresent(samples::add);
        }
        return List.copyOf(samples);
    }

    /** The input of an interactive problem is the validator's secret, unless the package has one made for show. */
    private Optional<Sample> sample(String stem) throws IOException {
        if (files.isFile(stem + ".interaction")) {
            return shown(files.first(stem + ".interaction")).map(lines -> new Sample("", "", lines));
        }
        Optional<String> input = shown(
                problem.type().interactive()
                        ? files.first(stem + ".in.statement")
                        : files.first(stem + ".in.statement", stem + ".in"));
        Optional<String> answer = shown(files.first(stem + ".ans.statement", stem + ".out", stem + ".ans"));
        return input.flatMap(given -> answer.map(expected -> new Sample(given, expected, null)));
    }

    private Optional<String> shown(Optional<String> path) throws IOException {
        return path.isPresent() ? files.text(path.get(), Finding.Level.WARNING) : Optional.empty();
    }
}
