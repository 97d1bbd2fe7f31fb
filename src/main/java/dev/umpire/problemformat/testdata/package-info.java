/** Reads the test cases and groups under {@code data/}, and how they are scored. */
package dev.umpire.problemformat.testdata;
