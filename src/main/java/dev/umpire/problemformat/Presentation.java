package dev.umpire.problemformat;

import java.util.List;

/**
 * All of a package that students see.
 *
 * @param title empty when the package has none
 * @param statement Markdown, with formulas between dollar signs; empty when there is only a PDF
 */
public record Presentation(String title, String statement, List<Sample> samples, List<PublicFile> files) {}
