/** Builds programs, each once, into a cache on the disk. */
package dev.umpire.run.build;
