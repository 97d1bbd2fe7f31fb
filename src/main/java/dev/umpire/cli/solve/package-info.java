/**
 * The student's commands. {@code Solve} joins a {@code RemoteAttempt}, whose calls are all safe to retry, to a {@code
 * LocalProgram}, which knows no server. It submits only after a {@code LocalRun} without a fault.
 */
package dev.umpire.cli.solve;
