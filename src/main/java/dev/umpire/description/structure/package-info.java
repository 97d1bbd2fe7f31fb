/**
 * What a description says, once it has been read.
 *
 * <p>The layout is a tree of {@link dev.umpire.description.structure.Scope}s. Each place where a name is read is one
 * {@link dev.umpire.description.structure.Variable}, so a name that stands in two forms is two variables. A written rule
 * becomes one {@link dev.umpire.description.structure.Rule} or more for each variable that it concerns.
 *
 * <p>Every number is a {@code BigDecimal}, which is exact at any size and holds a small number in a {@code long}. A
 * word's number is its length.
 */
package dev.umpire.description.structure;
