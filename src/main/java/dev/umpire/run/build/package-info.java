/**
 * A {@code Builder} copies a {@code Source} into a {@code CachedFolder} and compiles it there, with the runner of a
 * {@code Toolchain}. It builds again when a file in the folder has changed, or Umpire has been upgraded.
 */
package dev.umpire.run.build;
