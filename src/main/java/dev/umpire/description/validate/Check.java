package dev.umpire.description.validate;

/** Follows one rule through an input. A rule over many values is also told where those start and end. */
@FunctionalInterface
interface Check {
    default void start() throws Violation {}

    /** The rule's anchor has been read. */
    void value() throws Violation;

    default void finish() throws Violation {}
}
