/**
 * Reads {@code problem.yaml}, {@code umpire.yaml} and DOMjudge's settings files. Values are read through {@code Yaml},
 * which reports a bad one by its key and returns a default, so that reading can go on.
 */
package dev.umpire.problemformat.yaml;
