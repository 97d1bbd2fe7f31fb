package dev.umpire.problem.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes a {@link SimpleProblem} as an ordinary package. Whether that works is left to the check. */
public final class SimplePackage {
    private static final int MOST_PARTS = 20;
    private static final int MOST_WRONG_SOLUTIONS = 10;
    private static final Pattern PUBLIC_CLASS =
            Pattern.compile("(?m)^[ \\t]*public +(?:final +)?(?:class|record|enum|interface) +([A-Za-z_]\\w{0,100})");

    private final Map<String, String> files = new TreeMap<>();

    private SimplePackage() {}

    /** Refuses with 422 a form that lacks something. */
    public static byte[] zip(String slug, SimpleProblem form) throws IOException {
        SimplePackage made = new SimplePackage();
        made.describe(slug, form);
        String generator = made.program("generator", "generators/", "Generator", form.generator());
        String reference = made.program("reference", "submissions/accepted/", "Solution", form.reference());
        made.files.put(
                "umpire.yaml",
                "reference: " + reference + "\nparts:\n" + parts(form, generator) + drills(form, generator)
                        + made.addWrongSolutions(form));
        made.addSample(form);
        return made.zipped();
    }

    private void describe(String slug, SimpleProblem form) {
        files.put(
                "problem.yaml",
                "problem_format_version: 2025-09\nname: "
                        + quoted(Fields.line("title", Fields.required("title", form.title()), 200)) + "\nuuid: "
                        + UUID.nameUUIDFromBytes(slug.getBytes(UTF_8)) + "\n");
        files.put("statement/problem.en.md", text(Fields.required("statement", form.statement())));
        String tolerance = Fields.line("tolerance", requireNonNullElse(form.tolerance(), ""), 40);
        if (!tolerance.isEmpty()) {
            try {
                ComparisonRules.parse(List.of("float_tolerance", tolerance));
            } catch (IllegalArgumentException e) {
                throw Refusal.invalidField(
                        "tolerance",
                        "must be a number of 0 or more, such as 1e-6, not " + Refusal.quote(tolerance) + ".");
            }
            for (String group : List.of("sample", "secret")) {
                files.put(
                        "data/" + group + "/test_group.yaml",
                        "output_validator_args: [float_tolerance, " + quoted(tolerance) + "]\n");
            }
        }
    }

    /** Adds the program's file, and returns its path. */
    private String program(String field, String folder, String usualName, SimpleProblem.@Nullable Code given) {
        SimpleProblem.Code code = Fields.required(field, given);
        String source = text(Fields.required(field, code.source()));
        Language language = Languages.ALL.stream()
                .filter(one -> one.code().equals(code.language()))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("The language of the " + field + " must be one of "
                        + Languages.ALL.stream().map(Language::code).collect(Collectors.joining(", ")) + "."));
        String ending = language.extensions().get(0);
        // Java insists that a public class is named like its file.
        Matcher declared = PUBLIC_CLASS.matcher(source);
        String name = !ending.equals(".java")
                ? usualName.toLowerCase(Locale.ROOT)
                : declared.find() ? declared.group(1) : usualName;
        files.put(folder + name + ending, source);
        return folder + name + ending;
    }

    private static String parts(SimpleProblem form, String generator) {
        List<SimpleProblem.@Nullable SimplePart> parts = Fields.required("parts", form.parts());
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw Refusal.invalid("A problem needs from 1 to " + MOST_PARTS + " parts, each with a name and points.");
        }
        StringBuilder yaml = new StringBuilder();
        for (SimpleProblem.SimplePart given : parts) {
            SimpleProblem.SimplePart part = Fields.required("A part", given);
            String arguments = Fields.line("arguments", requireNonNullElse(part.arguments(), ""), 1000);
            String window = Fields.line("window", requireNonNullElse(part.window(), ""), 40);
            yaml.append("  - name: "
                            + quoted(Fields.line("A part's name", Fields.required("A part's name", part.name()), 64)))
                    .append("\n    points: "
                            + Fields.decimal(
                                            "points",
                                            Fields.required("A part's number of points", part.points()),
                                            "0",
                                            "1000000")
                                    .stripTrailingZeros()
                                    .toPlainString())
                    .append("\n    generator: " + command(generator, arguments))
                    .append(window.isEmpty() ? "" : "\n    window: " + quoted(window))
                    .append(part.submissions() == null ? "" : "\n    submissions: " + part.submissions())
                    .append("\n");
        }
        return yaml.toString();
    }

    private static String command(String generator, String arguments) {
        return Stream.of(StringUtils.split(generator + " {seed} " + arguments))
                .map(SimplePackage::quoted)
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String drills(SimpleProblem form, String generator) {
        String arguments = Fields.line("drill_arguments", requireNonNullElse(form.drillArguments(), ""), 1000);
        return arguments.isEmpty() ? "" : "drills: " + command(generator, arguments) + "\n";
    }

    /** Returns the wrong solutions' lines of {@code umpire.yaml}. Each gets a folder, as two Java files may share a name. */
    private String addWrongSolutions(SimpleProblem form) {
        List<SimpleProblem.@Nullable Wrong> all = form.wrongSolutions();
        if (all == null || all.isEmpty()) {
            return "";
        }
        if (all.size() > MOST_WRONG_SOLUTIONS) {
            throw Refusal.invalid("A problem may have up to " + MOST_WRONG_SOLUTIONS + " wrong solutions.");
        }
        StringBuilder yaml = new StringBuilder("hints:\n");
        for (int i = 1; i <= all.size(); i++) {
            String name = "wrong solution " + i;
            String folder = "submissions/wrong_answer/wrong" + i;
            SimpleProblem.Wrong wrong = Fields.required(name, all.get(i - 1));
            program(name, folder + "/", "Main", wrong.program());
            yaml.append("  " + folder + ": "
                    + quoted(Fields.line(
                            "the hint of " + name, Fields.required("the hint of " + name, wrong.hint()), 1000))
                    + "\n");
        }
        return yaml.toString();
    }

    private void addSample(SimpleProblem form) {
        String input = requireNonNullElse(form.sampleInput(), "");
        String answer = requireNonNullElse(form.sampleAnswer(), "");
        if (input.isBlank() != answer.isBlank()) {
            throw Refusal.invalid("A sample needs both its input and its answer.");
        }
        if (!input.isBlank()) {
            files.put("data/sample/1.in", text(input));
            files.put("data/sample/1.ans", text(answer));
        }
    }

    /** Quotes the text as a YAML string. */
    private static String quoted(String line) {
        return '"' + line.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Normalises the line ends of pasted text, as an editor would on saving. */
    private static String text(String pasted) {
        String text = pasted.replace("\r\n", "\n");
        return text.endsWith("\n") ? text : text + "\n";
    }

    private byte[] zipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
