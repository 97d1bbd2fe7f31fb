/**
 * {@code SolutionsReader} gives each example solution its {@code Expectation}s. They come from its folder's name, from
 * DOMjudge's tags in its source, and from {@code submissions.yaml}.
 */
package dev.umpire.problemformat.solution;
