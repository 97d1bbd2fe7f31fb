/**
 * Finds a small input on which a program fails, in plain Java.
 *
 * <p>A {@link dev.umpire.counterexample.SearchBase} holds what all searches on a revision share. A {@link
 * dev.umpire.counterexample.Search} runs the program on the {@code SmallInputs}, and else starts from a large
 * one that fails. {@code Narrowing} shrinks a failure, {@code Diagnosis} names what only large inputs show, and {@link
 * dev.umpire.counterexample.WrongTest} serves an output that has no program.
 *
 * <p>A program chooses which inputs it fails, and so steers the search. Everything that is shown therefore passes the
 * {@code Guard}. docs/setting/counterexamples.md has the argument why that is enough.
 */
package dev.umpire.counterexample;
