/**
 * The whole database in one file, and back, over JDBC alone: the bundled PostgreSQL has no {@code pg_dump}.
 *
 * <p>{@link dev.umpire.platform.backup.Dump} copies every table that the {@code Catalogue} lists from one snapshot, so
 * a new migration needs no change here. The {@link dev.umpire.platform.backup.BackupFile} is a zip of their rows, as the
 * text that every major version reads, with a {@link dev.umpire.platform.backup.Manifest} and a {@code ChecksumTrailer}.
 *
 * <p>The file holds no SQL. {@link dev.umpire.platform.backup.Load} builds the schema from this release's own {@code
 * Migrations}, as far as the backup had them, and loads the rows, all in one transaction. The next server applies the
 * later migrations, as after an upgrade. So a migration must be able to run inside a transaction.
 *
 * <p>No value is changed on the way. To a server, a restored database is one whose nodes all died at the snapshot: jobs
 * that were picked have missed their heartbeats, and are taken up again. Columns of type {@code xid8} keep the numbers of
 * the old cluster, which may lie ahead of the new one's. When it reaches one, the live boards only read that row once
 * more.
 */
package dev.umpire.platform.backup;
