/**
 * {@code TestDataReader} turns {@code data/} into a tree of groups and cases. {@code GroupSettings} maps the keys of
 * every format version and {@code Dialect} to one {@code Grading}. Without an {@code umpire.yaml}, {@code DataParts}
 * derives the parts from the tree.
 */
package dev.umpire.problemformat.testdata;
