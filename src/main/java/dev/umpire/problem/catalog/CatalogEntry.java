package dev.umpire.problem.catalog;

import dev.umpire.problem.Outline;
import dev.umpire.problemformat.yaml.Classification;

/**
 * A problem as the catalog shows it to one caller.
 *
 * @param classification empty while it is withheld from them
 */
public record CatalogEntry(Outline problem, Classification classification, boolean archived) {}
