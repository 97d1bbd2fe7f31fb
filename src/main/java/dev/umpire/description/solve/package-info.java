/**
 * Works out which values the rules still allow, while an input is being generated.
 *
 * <p>The {@link dev.umpire.description.solve.Solver} keeps an interval for each variable. When one is given a value, every
 * constraint that mentions it narrows the others, and a mark lets the generator take all of that back. The intervals may
 * be too wide but are never too narrow, and once all of a constraint's variables have values the test is exact.
 *
 * <p>A constraint that can no longer fail is retired until the generator backs up. So the values of a long array, whose
 * bounds were settled before it began, cost no arithmetic at all.
 *
 * <p>All searching is paid for from a budget of steps, never by the clock, so it cannot hang and a seed always gives the
 * same result.
 */
package dev.umpire.description.solve;
