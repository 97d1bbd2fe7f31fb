/**
 * Contents of any size, never held whole in memory.
 *
 * <p>On their way in they lie in a {@link dev.umpire.platform.storage.Spool}. In the database a {@link
 * dev.umpire.platform.storage.Content} is part of the row that owns it: a small one holds its bytes, so that the usual
 * submission is one row, and a large one names its chunks. Chunks are written in the owner's transaction, so a rollback
 * or a crash leaves none behind.
 *
 * <p>The bytes in a row, and each chunk, are compressed on their own where that pays. Raw bytes are always valid too,
 * and every size counts the bytes before compression.
 */
package dev.umpire.platform.storage;
