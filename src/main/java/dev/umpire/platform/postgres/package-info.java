/**
 * Gets the server a PostgreSQL before Quarkus starts: an {@code ExistingDatabase}, or a
 * {@link dev.umpire.platform.postgres.PrivateCluster} in the data folder.
 *
 * <p>For the private one, {@code Binaries} picks the programs, {@code ClusterUser} decides who runs them, since they
 * refuse to run as root, and {@code ClusterTools} runs them. The cluster is an ordinary one, made by {@code initdb}: it
 * has a password, listens on a free loopback port, and confirms a commit only once it is on disk.
 *
 * <p>A backup or a restore gets the private one through {@code BorrowedCluster}.
 *
 * <p>While the server runs, a {@code SilenceWatch} closes connections that have gone silent.
 */
package dev.umpire.platform.postgres;
