/**
 * Finds a student's program among the files that they sent.
 *
 * <p>{@code SentFiles} lists a zip or a form's files, and reads none of them yet. {@code Litter} drops what is
 * never part of a program, and marks names such as {@code build} and {@code test} as doubtful. {@code Selection} takes the
 * sources, adds what is doubtful only where the program needs it, and checks the limits before each read. So litter
 * counts against no limit, and is never inflated.
 *
 * <p>The result is a {@code ProgramFiles}. One file is stored as it is. Several are stored as a zip whose bytes depend
 * only on their paths and contents, so that a retry is recognised however it was packed.
 *
 * <p>{@code FolderZip} is the command line's part. It must not touch {@code Languages} or {@code ZipReader}, whose
 * libraries are not on that class path.
 */
package dev.umpire.judge.files;
