/**
 * Each {@code Language} gives the commands that compile and start a program, and a self-test that must pass before it
 * is offered. It may add helper files, such as {@code JavaStart} and {@code Malloc}, so that failures get the right
 * verdict.
 */
package dev.umpire.run.language;
