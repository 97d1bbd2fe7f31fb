package dev.umpire.run;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program.
 *
 * @param folder the working folder
 * @param input the file on standard input, or null for none
 * @param output the file that receives standard output
 */
public record Run(Program program, Path folder, @Nullable Path input, Path output, Limits limits) {}
