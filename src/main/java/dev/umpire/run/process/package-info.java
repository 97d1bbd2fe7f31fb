/** Watches a running program and holds it to its limits. */
package dev.umpire.run.process;
