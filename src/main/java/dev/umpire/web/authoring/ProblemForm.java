package dev.umpire.web.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.problem.form.FormImages;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.web.Form;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the page's form for a problem. */
record ProblemForm(Form form) {
    static final SimpleProblem.SimplePart NO_PART =
            new SimpleProblem.SimplePart(null, null, null, null, null, List.of());

    SimpleProblem problem() {
        return new SimpleProblem(
                form.text("title"),
                form.text("statement"),
                code("generator"),
                code("reference"),
                new ArrayList<>(rowsOfParts().stream().map(this::part).toList()),
                form.text("sample_input"),
                form.text("sample_answer"),
                form.optional("tolerance"),
                form.optional("drill_arguments"),
                wrongSolutions(),
                form.text("input"),
                lines("where"),
                form.optional("checker"),
                code("checker_program"),
                new ArrayList<>(Classification.tagsIn(form.text("tags"))),
                form.optional("difficulty"),
                form.text("editorial"),
                images());
    }

    /** The numbers of the rows that hold a part. The empty ones are left out. */
    List<Integer> rowsOfParts() {
        return IntStream.iterate(1, row -> form.field("name" + row).isPresent(), row -> row + 1)
                .filter(row -> !part(row).equals(NO_PART))
                .boxed()
                .toList();
    }

    private SimpleProblem.SimplePart part(int row) {
        return new SimpleProblem.SimplePart(
                form.optional("name" + row),
                form.decimal("points" + row),
                form.optional("arguments" + row),
                form.optional("window" + row),
                form.whole("tries" + row),
                lines("where" + row));
    }

    private List<SimpleProblem.@Nullable Wrong> wrongSolutions() {
        List<SimpleProblem.@Nullable Wrong> wrong = new ArrayList<>();
        for (int row = 1; form.field("hint" + row).isPresent(); row++) {
            if (form.has("wrong" + row) || form.has("hint" + row)) {
                wrong.add(new SimpleProblem.Wrong(code("wrong" + row), form.optional("hint" + row)));
            }
        }
        return wrong;
    }

    /** Those that the page holds already come as their name, a comma and their content. A chosen file replaces its namesake. */
    private List<SimpleProblem.@Nullable Image> images() {
        Map<String, String> contents = new LinkedHashMap<>();
        form.named("image")
                .map(field -> new String(field.bytes(), UTF_8))
                .forEach(held ->
                        contents.put(StringUtils.substringBefore(held, ","), StringUtils.substringAfter(held, ",")));
        form.named("images")
                .filter(field -> !field.fileName().isEmpty())
                .forEach(file -> contents.put(
                        FormImages.nameOf(file.fileName()), Base64.getEncoder().encodeToString(file.bytes())));
        List<SimpleProblem.@Nullable Image> images = new ArrayList<>();
        contents.forEach((name, content) -> images.add(new SimpleProblem.Image(name, content)));
        return images;
    }

    /** Blank lines stay, so that a mistake's line is the one that the editor shows. */
    private List<@Nullable String> lines(String field) {
        return new ArrayList<>(form.text(field).stripTrailing().lines().toList());
    }

    private SimpleProblem.Code code(String field) {
        return new SimpleProblem.Code(form.text(field + "_language"), form.text(field));
    }
}
