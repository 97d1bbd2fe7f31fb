/**
 * The keys {@code checker} and {@code interactor} of {@code umpire.yaml}.
 *
 * <p>{@link dev.umpire.problemformat.checker.CheckerKeys} turns them into what the package format has already. A checker
 * that is named becomes flags of the default validator, and a program becomes the output validator. So nothing that
 * judges needs to know the keys. {@link dev.umpire.problemformat.checker.Conventions} says how a validator departs from
 * the format: by testlib's protocol, or by using a library that is not among its own files.
 */
package dev.umpire.problemformat.checker;
