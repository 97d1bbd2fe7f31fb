/**
 * Work that needs a program, queued in PostgreSQL by db-scheduler and taken by any node.
 *
 * <p>A feature declares a {@link dev.umpire.platform.jobs.Job} bean and queues keys for it through {@link
 * dev.umpire.platform.jobs.Jobs}. The scheduler runs on the system's clock, not the injected one: its times are
 * heartbeats and retries, never a student's deadline.
 *
 * <p>A job that runs a student's program names its language, and {@code Picking} leaves it to the nodes that have it.
 * {@code Cores} decides how many such jobs a node starts.
 */
package dev.umpire.platform.jobs;
