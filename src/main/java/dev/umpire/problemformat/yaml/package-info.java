/** Reads a package's settings files. */
package dev.umpire.problemformat.yaml;
