package dev.umpire.problem.form;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.platform.Fields;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the description from the form's own fields, so that a mistake has the line and column that its author sees. */
final class FormDescription {
    /** The description with a part's own rules, or with none. */
    private record Family(@Nullable Integer part, Description description) {}

    private static final int LONGEST_FIELD = 60_000;
    private static final int EXAMPLES = 3;

    /** A larger input is no example to read, and could keep the reference busy. */
    private static final int LARGEST_EXAMPLE = 64 << 10;

    private FormDescription() {}

    static String layoutOf(SimpleProblem form) {
        return checked(FormMistake.LAYOUT, requireNonNullElse(form.input(), ""));
    }

    static String rulesOf(@Nullable List<@Nullable String> where) {
        return checked(FormMistake.RULES, SimpleProblem.textOf(where));
    }

    /** YAML ends a line at two more characters than an editor does. */
    private static String checked(String field, String text) {
        Fields.lines(field, text, LONGEST_FIELD);
        return text.replaceAll("[\\u2028\\u2029\\uFEFF]", " ");
    }

    /** Refuses with 422 a description that has a mistake. */
    static void requireUsable(SimpleProblem form) {
        try {
            families(form);
        } catch (InvalidDescription e) {
            throw FormMistake.of(e.mistakes().get(0)).refusal();
        }
    }

    /** Small inputs without their answers, from the parts in turn. The same form always gives the same ones. */
    static List<FormExamples.Example> examples(SimpleProblem form) throws InvalidDescription, IOException {
        List<Family> families = families(form);
        List<FormExamples.Example> examples = new ArrayList<>();
        for (int i = 0; i < EXAMPLES && !families.isEmpty(); i++) {
            Family family = families.get(i % families.size());
            try (InputStream input = family.description()
                    .generator()
                    .generate(i < 2 ? Purpose.SAMPLE : Purpose.DRILL, i, i + 1)
                    .open()) {
                String text = new String(input.readNBytes(LARGEST_EXAMPLE + 1), ISO_8859_1);
                if (text.length() <= LARGEST_EXAMPLE
                        && examples.stream().noneMatch(other -> other.input().equals(text))) {
                    examples.add(new FormExamples.Example(family.part(), text, null));
                }
            } catch (InvalidDescription e) {
                // Beside a generator, a description only has to validate.
                if (!SimpleProblem.isGiven(form.generator())) {
                    throw e;
                }
            }
        }
        return examples;
    }

    /** One for each part, or else the problem's own. There is none if the form describes nothing. */
    private static List<Family> families(SimpleProblem form) throws InvalidDescription {
        List<SimpleProblem.SimplePart> parts = SimpleProblem.itemsOf(form.parts());
        if (parts.size() > SettingsText.MOST_PARTS) {
            throw SettingsText.wrongNumberOfParts();
        }
        String layout = layoutOf(form);
        String rules = rulesOf(form.where());
        if (layout.isBlank()) {
            if (rules.isBlank()
                    && parts.stream().allMatch(part -> rulesOf(part.where()).isBlank())) {
                return List.of();
            }
            throw new Line(FormMistake.LAYOUT, 1, 1, "")
                    .mistake("The rules need a layout that names their values, such as: n a[n]");
        }
        Description own = Description.read(Line.of(FormMistake.LAYOUT, layout), Line.of(FormMistake.RULES, rules));
        List<Family> families = new ArrayList<>(parts.isEmpty() ? List.of(new Family(null, own)) : List.of());
        for (int i = 1; i <= parts.size(); i++) {
            String more = rulesOf(parts.get(i - 1).where());
            families.add(
                    more.isBlank()
                            ? new Family(null, own)
                            : new Family(i, own.where(Line.of(FormMistake.originOfPart(i), more))));
        }
        if (!SimpleProblem.isGiven(form.generator())) {
            for (Family family : families) {
                family.description().generator();
            }
        }
        return families;
    }
}
