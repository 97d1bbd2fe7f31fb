package dev.umpire.problem.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.problemformat.statement.Editorial;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes a {@link SimpleProblem} as an ordinary package. Whether that works is left to the check. */
public final class SimplePackage {
    static final String GENERATORS = "generators/";
    static final String CHECKERS = "checkers/";
    static final String ACCEPTED = "submissions/accepted/";
    static final String WRONG = "submissions/wrong_answer/wrong";

    private static final int MOST_WRONG_SOLUTIONS = 10;

    private final SimpleProblem form;
    private final Map<String, byte[]> files = new TreeMap<>();

    private SimplePackage(SimpleProblem form) {
        this.form = form;
    }

    /** Refuses with 422 a form that lacks something, or whose description has a mistake. */
    public static byte[] zip(String slug, SimpleProblem form) throws IOException {
        SimplePackage made = new SimplePackage(form);
        made.addWords(slug);
        made.addSettings();
        made.addSample();
        return made.zipped();
    }

    private void addWords(String slug) {
        add(
                "problem.yaml",
                "problem_format_version: 2025-09\nname: "
                        + SettingsText.quoted(Fields.line("title", Fields.required("title", form.title()), 200))
                        + "\nuuid: " + UUID.nameUUIDFromBytes(slug.getBytes(UTF_8)));
        String statement = Fields.required("statement", form.statement());
        String editorial = requireNonNullElse(form.editorial(), "");
        add("statement/problem.en.md", statement);
        if (!editorial.isBlank()) {
            add(Editorial.USUAL_FILE, editorial);
        }
        FormImages.of(form).forEach((name, bytes) -> {
            if (mentions(editorial, name)) {
                files.put("solution/" + name, bytes);
            }
            if (mentions(statement, name) || !mentions(editorial, name)) {
                files.put("statement/" + name, bytes);
            }
        });
    }

    private static boolean mentions(String text, String fileName) {
        return Pattern.compile("(?<![\\w.-])" + Pattern.quote(fileName) + "(?![\\w-])")
                .matcher(text)
                .find();
    }

    private void addSettings() {
        boolean generated = SimpleProblem.isGiven(form.generator());
        if (!generated && StringUtils.isBlank(form.input())) {
            throw Refusal.invalidField("generator", "is missing, and so is %s. Give either of them, or both.", "input");
        }
        FormDescription.requireUsable(form);
        SettingsText.Programs programs = new SettingsText.Programs(
                generated ? addProgram("generator", GENERATORS, "Generator", form.generator()) : null,
                addProgram("reference", ACCEPTED, "Solution", form.reference()),
                SimpleProblem.isGiven(form.checkerProgram())
                        ? addProgram("checker_program", CHECKERS, "Check", form.checkerProgram())
                        : null,
                addWrongSolutions());
        add(UmpireYaml.PATH, SettingsText.of(form, programs));
    }

    /** Adds the program's file, and returns its path. */
    private String addProgram(String field, String folder, String usualName, SimpleProblem.@Nullable Code given) {
        ProgramFile program = ProgramFile.of(field, usualName, given);
        add(folder + program.name(), program.source());
        return folder + program.name();
    }

    /** Returns the hints by path. Each solution gets a folder, as two Java files may share a name. */
    private Map<String, String> addWrongSolutions() {
        List<SimpleProblem.@Nullable Wrong> all = form.wrongSolutions();
        if (all != null && all.size() > MOST_WRONG_SOLUTIONS) {
            throw Refusal.invalid("A problem may have up to " + MOST_WRONG_SOLUTIONS + " wrong solutions.");
        }
        Map<String, String> hints = new LinkedHashMap<>();
        for (int i = 1; all != null && i <= all.size(); i++) {
            String name = "wrong solution " + i;
            SimpleProblem.Wrong wrong = Fields.required(name, all.get(i - 1));
            addProgram(name, WRONG + i + "/", "Main", wrong.program());
            hints.put(
                    WRONG + i,
                    Fields.line("the hint of " + name, Fields.required("the hint of " + name, wrong.hint()), 1000));
        }
        return hints;
    }

    private void addSample() {
        String input = requireNonNullElse(form.sampleInput(), "");
        String answer = requireNonNullElse(form.sampleAnswer(), "");
        if (input.isBlank() != answer.isBlank()) {
            throw Refusal.invalid("A sample needs both its input and its answer.");
        }
        if (!input.isBlank()) {
            add("data/sample/1.in", input);
            add("data/sample/1.ans", answer);
        }
    }

    private void add(String path, String pasted) {
        files.put(path, text(pasted).getBytes(UTF_8));
    }

    /** Normalises the line ends of pasted text, as an editor would on saving. */
    static String text(String pasted) {
        String text = pasted.replace("\r\n", "\n");
        return text.endsWith("\n") ? text : text + "\n";
    }

    private byte[] zipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
