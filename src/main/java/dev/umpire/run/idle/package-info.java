/** Tells whoever started a run that its program sleeps, so that its core can be given to another. */
package dev.umpire.run.idle;
