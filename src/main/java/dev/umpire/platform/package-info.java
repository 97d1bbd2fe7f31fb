/**
 * Mechanisms that know nothing of judging: settings, the data folder, the clock, refusals and rate limits here, and
 * HTTP, jobs, PostgreSQL and stored contents in the packages below.
 *
 * <p>Settings are read by {@link dev.umpire.platform.Environment}, not by Quarkus, since they are checked before
 * Quarkus starts, and since it would expand a {@code $} in a password. Each feature keeps its own settings record.
 */
package dev.umpire.platform;
