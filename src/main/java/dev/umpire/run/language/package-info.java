/** The languages: how the sources of each become a program. */
package dev.umpire.run.language;
