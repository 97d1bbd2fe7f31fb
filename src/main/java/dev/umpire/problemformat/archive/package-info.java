/** Opens a package that is a folder or a zip file. */
package dev.umpire.problemformat.archive;
