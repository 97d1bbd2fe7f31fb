package dev.umpire.problemformat;

import java.util.List;

/**
 * All of a package that students see.
 *
 * @param title empty when the package has none
 * @param statement Markdown, with formulas between dollar signs; empty when there is only a PDF
 * @param statementFile the path of the file that the statement came from, or where one is due
 */
public record Presentation(
        String title, String statement, String statementFile, List<Sample> samples, List<PublicFile> files) {}
