/**
 * The order of an input's tokens, and which of them count the others. A field is one place in a layout, and is known by
 * its number. The {@code Reader} is lenient about spaces, since real test data is.
 */
package dev.umpire.shrink.layout;
