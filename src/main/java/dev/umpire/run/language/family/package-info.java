/**
 * A description may name a {@code Family}, whose {@code Support} adds helper files, such as {@code JavaStart} and
 * {@code Malloc}, so that failures get the right verdict. It also gives placeholders that depend on the program.
 */
package dev.umpire.run.language.family;
