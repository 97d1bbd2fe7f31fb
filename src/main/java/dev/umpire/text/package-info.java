/**
 * Turns the bytes that people send into text. Outputs and test cases are decoded as a stream, and bytes that are not
 * UTF-8 pass through. Sources, statements and rosters are read whole, as Windows-1252 if they are not Unicode.
 *
 * <p>No statistical charset detector is used. They misread short files, which would change a name in a roster or a
 * literal in a program.
 */
package dev.umpire.text;
