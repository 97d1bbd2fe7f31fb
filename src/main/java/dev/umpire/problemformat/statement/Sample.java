package dev.umpire.problemformat.statement;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * An example that is shown with the statement.
 *
 * @param interaction for an interactive problem, the lines of both sides: the judge's after {@code <} and the
 *     solver's after {@code >}. Input and answer are then empty.
 */
public record Sample(
        String input,
        String answer,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String interaction) {}
