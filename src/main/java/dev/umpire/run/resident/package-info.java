/** JVMs that stay up to run a package's short Java programs one after another. */
package dev.umpire.run.resident;
