/** Template extensions and small values that decide how times, titles, statements, tabs and phases look on a page. */
package dev.umpire.web.display;
