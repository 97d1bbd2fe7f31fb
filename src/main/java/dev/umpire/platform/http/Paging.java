package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The query parameters of a list. They arrive as text, so that a bad one gets an answer that names it. */
public record Paging(
        @RestQuery
        @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "1000", defaultValue = "50"))
        @Nullable
        String limit,

        @RestQuery @Parameter(description = "The `next` of the page before") @Nullable
        String after) {
    private static final int DEFAULT_SIZE = 50;
    private static final int LARGEST_SIZE = 1000;

    public static Paging largest(@Nullable String after) {
        return of(LARGEST_SIZE, after);
    }

    public static Paging of(int size, @Nullable String after) {
        return new Paging(Integer.toString(size), after);
    }

    public int size() {
        if (limit == null || limit.isEmpty()) {
            return DEFAULT_SIZE;
        }
        String complaint = "must be a whole number from 1 to " + LARGEST_SIZE + ", not " + Refusal.quote(limit) + ".";
        if (!limit.matches("-?\\d{1,9}")) {
            throw Refusal.ofField(400, "limit", complaint);
        }
        int size = Integer.parseInt(limit);
        if (size < 1 || size > LARGEST_SIZE) {
            throw Refusal.invalidField("limit", complaint);
        }
        return size;
    }

    /** Returns the cursor, which is a number in every list, or {@code first} on the first page. */
    public long cursorOr(long first) {
        if (after == null || after.isEmpty()) {
            return first;
        }
        if (!after.matches("\\d{1,18}")) {
            throw Refusal.ofField(
                    400, "after", "must be the 'next' of an earlier page, not " + Refusal.quote(after) + ".");
        }
        return Long.parseLong(after);
    }
}
