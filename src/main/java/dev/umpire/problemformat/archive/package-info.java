/**
 * Opens a package that is a folder or a zip. Opening checks names, sizes and links, and writes nothing. Copying then
 * replaces each link by its target, and leaves out the files that {@code FileNames} ignores. {@code ZipReader} holds the
 * checks that any zip from a user needs, so it also reads students' programs.
 */
package dev.umpire.problemformat.archive;
