package dev.umpire.verify;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.Formula;
import dev.umpire.problemformat.statement.Inserts;
import dev.umpire.problemformat.statement.Katex;
import dev.umpire.problemformat.statement.Presentation;
import dev.umpire.problemformat.statement.SamplePlace;
import dev.umpire.problemformat.statement.StatementMarkdown;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.Node;

/** Checks that the statement, the editorial and the hints will show as their author means them to. It runs none of the package's programs. */
public final class StatementCheck {
    private static final int LONGEST_QUOTE = 80;

    private StatementCheck() {}

    public static void run(ProblemPackage problem, Findings findings) throws IOException {
        Presentation shown = problem.presentation();
        Node statement = StatementMarkdown.parse(shown.statement());
        Node editorial = StatementMarkdown.parse(problem.editorial().text());
        checkSamplePlaces(statement, shown, findings);
        Map<String, List<Formula>> formulas = new LinkedHashMap<>();
        formulas.put(shown.statementFile(), StatementMarkdown.all(Formula.class, statement));
        formulas.put(problem.editorial().file(), StatementMarkdown.all(Formula.class, editorial));
        formulas.put(
                "umpire.yaml",
                problem.umpire().hints().values().stream()
                        .flatMap(hint -> Inserts.formulasIn(hint).stream())
                        .map(Formula::of)
                        .toList());
        try {
            for (Katex.Rejection rejection : Katex.rejections(
                    formulas.values().stream().flatMap(List::stream).toList())) {
                formulas.forEach((file, inFile) -> {
                    if (inFile.contains(rejection.formula())) {
                        findings.warning(
                                file,
                                "The formula $" + quote(rejection.formula()) + "$ would show as red TeX. KaTeX says: "
                                        + rejection.reason());
                    }
                });
            }
        } catch (Katex.TooComplex e) {
            findings.warning(
                    shown.statementFile(),
                    "The formulas are too many or too deeply nested to be checked. Look at them on the page.");
        }
    }

    private static String quote(Formula formula) {
        return StringUtils.abbreviate(StringUtils.normalizeSpace(formula.tex()), LONGEST_QUOTE);
    }

    private static void checkSamplePlaces(Node statement, Presentation shown, Findings findings) {
        int placed = 0;
        for (SamplePlace place : StatementMarkdown.all(SamplePlace.class, statement)) {
            if (!place.remaining() && placed == shown.samples().size()) {
                findings.error(
                        shown.statementFile(),
                        "The statement asks for the next sample when none is left. Add a sample, or remove a 'nextsample'.");
            }
            placed = place.placedAfter(placed, shown.samples().size());
        }
    }
}
