/** Puts a description into words, as the Input section of a statement. It writes Markdown, with formulas in TeX. */
package dev.umpire.description.prose;
