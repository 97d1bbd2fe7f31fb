package dev.umpire.problem.form;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.problemformat.Difficulty;
import dev.umpire.problemformat.checker.NamedCheckers;
import dev.umpire.problemformat.yaml.Classification;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes the {@code umpire.yaml} of a form, as an author would who goes on with the downloaded package. */
final class SettingsText {
    /**
     * The paths of the form's programs. The generator and the checker are null if it has none.
     *
     * @param hints by the path of each wrong solution
     */
    record Programs(
            @Nullable String generator,
            String reference,
            @Nullable String checker,
            Map<String, String> hints) {}

    static final int MOST_PARTS = 20;

    private final StringBuilder yaml = new StringBuilder();
    private final SimpleProblem form;
    private final Programs programs;

    private SettingsText(SimpleProblem form, Programs programs) {
        this.form = form;
        this.programs = programs;
    }

    static String of(SimpleProblem form, Programs programs) {
        SettingsText text = new SettingsText(form, programs);
        text.add("reference", programs.reference());
        text.addDescription();
        text.addParts();
        text.add("drills", text.command("drill_arguments", form.drillArguments(), false));
        text.add("checker", text.checker());
        text.addClassification();
        text.yaml.append(programs.hints().isEmpty() ? "" : "hints:\n");
        programs.hints().forEach((path, hint) -> text.add("  " + path, quoted(hint)));
        return text.yaml.toString();
    }

    /** Leaves out a key whose value is empty. */
    private void add(String key, String value) {
        if (!value.isEmpty()) {
            yaml.append(key + ": " + value + "\n");
        }
    }

    private void addDescription() {
        String layout = FormDescription.layoutOf(form)
                .stripIndent()
                .replaceFirst("^\\n+", "")
                .stripTrailing();
        if (!layout.isEmpty()) {
            // YAML takes a block's indentation from its first line, unless it is told.
            yaml.append("input: |" + (layout.startsWith(" ") ? "2" : "") + "\n" + layout.indent(2));
        }
        addRules("", form.where());
    }

    private void addRules(String indent, @Nullable List<@Nullable String> where) {
        List<String> rules = FormDescription.rulesOf(where)
                .lines()
                .map(String::strip)
                .filter(rule -> !rule.isEmpty() && !rule.startsWith("#"))
                .toList();
        yaml.append(rules.isEmpty() ? "" : indent + "where:\n");
        rules.forEach(rule -> yaml.append(indent + "  - " + quoted(rule) + "\n"));
    }

    private void addParts() {
        if (programs.generator() == null && SimpleProblem.itemsOf(form.parts()).isEmpty()) {
            return;
        }
        List<SimpleProblem.@Nullable SimplePart> parts = Fields.required("parts", form.parts());
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw wrongNumberOfParts();
        }
        yaml.append("parts:\n");
        for (SimpleProblem.SimplePart given : parts) {
            SimpleProblem.SimplePart part = Fields.required("A part", given);
            BigDecimal points = Fields.decimal(
                    "points", Fields.required("A part's number of points", part.points()), "0", "1000000");
            add("  - name", quoted(Fields.line("A part's name", Fields.required("A part's name", part.name()), 64)));
            add("    points", points.stripTrailingZeros().toPlainString());
            addRules("    ", part.where());
            add("    generator", command("arguments", part.arguments(), true));
            add("    window", quoted(optionalLine("window", part.window(), 40)));
            add("    submissions", Objects.toString(part.submissions(), ""));
        }
    }

    static Refusal wrongNumberOfParts() {
        return Refusal.invalid("A problem needs from 1 to " + MOST_PARTS + " parts, each with a name and points.");
    }

    /** The generator with these arguments. Empty without a generator, and without arguments unless {@code always}. */
    private String command(String field, @Nullable String given, boolean always) {
        String arguments = optionalLine(field, given, 1000);
        if (programs.generator() == null && !arguments.isEmpty()) {
            throw Refusal.invalidField(
                    field, "are for a generator, and there is none. The description needs no arguments.");
        }
        return programs.generator() == null || (arguments.isEmpty() && !always)
                ? ""
                : list(List.of(StringUtils.split(programs.generator() + " {seed} " + arguments)));
    }

    private String checker() {
        String names = optionalLine("checker", form.checker(), 200);
        String tolerance = optionalLine("tolerance", form.tolerance(), 40);
        String program = programs.checker();
        if (program != null && !(names + tolerance).isEmpty()) {
            throw Refusal.invalidField(
                    names.isEmpty() ? "tolerance" : "checker",
                    "cannot be combined with %s, which decides alone.",
                    "checker_program");
        }
        if (!tolerance.isEmpty()) {
            List<String> flags = List.of("float_tolerance", tolerance);
            if (!areUsable(flags)) {
                throw Refusal.invalidField(
                        "tolerance",
                        "must be a number of 0 or more, such as 1e-6, not " + Refusal.quote(tolerance) + ".");
            }
            if (!areUsable(Stream.concat(flags.stream(), NamedCheckers.flagsOf(names).stream())
                    .toList())) {
                throw Refusal.invalidField(
                        "tolerance", "cannot be combined with a free order. Write a checker for that.");
            }
            names += (names.isEmpty() ? "" : ", ") + "tolerance " + tolerance;
        }
        return program == null ? quoted(names) : program;
    }

    private static boolean areUsable(List<String> flags) {
        try {
            ComparisonRules.parse(flags);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private void addClassification() {
        String tags = Fields.line("tags", String.join(",", SimpleProblem.itemsOf(form.tags())), 1000);
        add("tags", list(Classification.tagsIn(tags)));
        String difficulty = optionalLine("difficulty", form.difficulty(), 40);
        add(
                "difficulty",
                difficulty.isEmpty()
                        ? ""
                        : Fields.choice("difficulty", difficulty, List.of(Difficulty.values()))
                                .label());
    }

    private static String optionalLine(String field, @Nullable String text, int longest) {
        return Fields.line(field, requireNonNullElse(text, ""), longest);
    }

    private static String list(List<String> words) {
        return words.isEmpty()
                ? ""
                : words.stream().map(SettingsText::quoted).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Quotes a line as a YAML string, unless it is empty. */
    static String quoted(String line) {
        return line.isEmpty() ? "" : '"' + line.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
