/** The runners, which start a program in the sandbox or without it. */
package dev.umpire.run.sandbox;
