/**
 * Notices outages: times in which no node could both serve requests and write to the database.
 *
 * <p>Each node that serves requests stamps one shared row every second, through {@link
 * dev.umpire.platform.uptime.Heartbeat}. The first to find the stamp too old stores an {@link
 * dev.umpire.platform.uptime.Outage} and fires it as an event, in one transaction. So a crash, a restart, a lost database
 * and a restored backup all look alike, and each is handled once.
 */
@NullMarked
package dev.umpire.platform.uptime;

import org.jspecify.annotations.NullMarked;
