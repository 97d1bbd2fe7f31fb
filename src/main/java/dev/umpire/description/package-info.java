/**
 * The description of an input: one model, from which come a validator, a generator and a statement's Input section. It is
 * plain Java, and runs no program.
 *
 * <p>{@link dev.umpire.description.Description} is the way in. The package {@code syntax} reads the layout and the rules
 * into a {@link dev.umpire.description.structure.Structure}. The packages {@code validate} and {@code generate} each work
 * from that alone, and share nothing else, so the validator is an independent test of the generator. {@code prose} puts
 * the description into words.
 */
package dev.umpire.description;
