package dev.umpire.problem.form;

import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.SolutionTable;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * Words the report of a form's check for somebody who never saw the package. A finding stands under the form's field
 * instead of its file, and names fields where it named files and keys.
 */
public final class FormReport {
    private record Term(Pattern inPackage, String inForm) {
        static Term of(String inPackage, String inForm) {
            return new Term(Pattern.compile(inPackage), inForm);
        }

        String applyTo(String text) {
            return inPackage.matcher(text).replaceAll(inForm);
        }
    }

    private static final String FILE = "\\w+\\.\\w+";

    /** The files that {@link SimplePackage} writes, and the cases that the check makes. */
    private static final List<Term> FILES = List.of(
            Term.of(SimplePackage.ACCEPTED + FILE, "the reference solver"),
            Term.of(SimplePackage.GENERATORS + FILE, "the generator"),
            Term.of(SimplePackage.CHECKERS + FILE, "the checker"),
            Term.of(SimplePackage.WRONG + "(\\d+)(?:/" + FILE + ")?", "wrong solution $1"),
            Term.of("statement/problem\\.en\\.md", "the statement"),
            Term.of("solution/solution\\.en\\.md", "the editorial"),
            Term.of("data/sample/1\\.ans", "the sample's answer"),
            Term.of("(?:data/)?sample/1(?:\\.in)?\\b", "the sample"),
            Term.of("\\bsample/(\\d+)", "sample $1"),
            Term.of("\\bsecret/([\\w.-]+)/([\\w-]+)", "secret case $2 of part $1"));

    /** The keys that {@link SettingsText} writes, with which a finding begins. */
    private static final List<Term> KEYS = List.of(
            Term.of("^'parts\\[(\\d+)]\\.name'", "The name of part $1"),
            Term.of("^'parts\\[(\\d+)]\\.window'", "The time to answer part $1"),
            Term.of("^'parts\\[(\\d+)]\\.submissions'", "The tries at part $1"),
            Term.of("^'checker'", "The way of comparing"),
            Term.of("^'tags'", "The list of tags"),
            // These count the lines of umpire.yaml. A mistake that has a place in the form is refused when it is saved.
            Term.of("^Line \\d+, column \\d+: ", ""));

    /** Advice that cannot be followed in the form. */
    private static final List<Term> ADVICE = List.of(
            Term.of(", or move it to (?:the folder of its verdict|partially_accepted)", ""),
            Term.of("Add a case that catches it", "Mend it, or take it out"),
            Term.of(
                    "Add a validator\\.|Describe them in umpire\\.yaml, or add a validator\\.",
                    "Give a layout and rules."),
            Term.of("Add the input to data/secret", "A generator of your own can put such a test into every input"),
            Term.of("with the \\{seed} argument", "with its first argument"),
            Term.of("add an input validator", "describe the input"),
            Term.of("an output validator", "a checker"),
            Term.of(
                    "Raise limits\\.output in problem\\.yaml\\.|Raise the limit, or make them smaller\\.",
                    "Make the inputs smaller."),
            Term.of("Put it beside the (?:statement|editorial) as", "Add it under Images, as"));

    private FormReport() {}

    public static RevisionView of(RevisionView revision) {
        SolutionTable table = revision.solutions();
        return revision.with(
                revision.report().stream().map(FormReport::reword).distinct().toList(),
                new SolutionTable(
                        table.columns(),
                        table.rows().stream()
                                .map(row -> new SolutionTable.Row(field(row.solution()), row.cells(), row.score()))
                                .toList()));
    }

    static Finding reword(Finding finding) {
        String message = apply(ADVICE, apply(FILES, apply(KEYS, finding.message())));
        return new Finding(finding.level(), field(finding.path()), StringUtils.capitalize(message));
    }

    /** What the form calls the file; a dot, as for a whole package, if it is no one field. */
    private static String field(String path) {
        String field = apply(FILES, path);
        return field.equals(path) ? "." : StringUtils.capitalize(Strings.CS.removeStart(field, "the "));
    }

    private static String apply(List<Term> terms, String text) {
        String result = text;
        for (Term term : terms) {
            result = term.applyTo(result);
        }
        return result;
    }
}
