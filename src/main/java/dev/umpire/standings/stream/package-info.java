/**
 * Streams boards to clients. {@code Streams} limits the open connections and sends to all of them on one thread. Each
 * {@code OpenStream} asks its {@code Feed} for the next bytes, and skips a round while its client is slow.
 * {@code BoardEvents} is the feed of server-sent events.
 */
package dev.umpire.standings.stream;
