package dev.umpire.platform.storage;

import jakarta.persistence.Embeddable;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Stored bytes, as three columns of their owner's table. {@link ContentStore} makes and reads them. */
@Embeddable
public class Content {
    long size;

    /** Null when the bytes are in chunks. */
    byte @Nullable [] bytes;

    /** Null when the bytes are in the row. */
    @Nullable
    UUID chunks;

    public long size() {
        return size;
    }
}
