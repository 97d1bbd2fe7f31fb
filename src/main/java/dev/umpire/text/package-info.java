/**
 * Turns the bytes that people send into text, and holds the few rules about words that all packages share.
 *
 * <p>Outputs and test cases are decoded as a stream, and bytes that are not UTF-8 pass through. Sources, statements and
 * rosters are read whole, as Windows-1252 if they are not Unicode. No charset detector is used, because each one that was
 * tried changes ordinary files. ICU4J misreads UTF-8 with few accents. juniversalchardet reads the name Rößler in
 * Windows-1252 as Greek, and fails on the plain ASCII <code>A~{ab~}</code>.
 */
package dev.umpire.text;
