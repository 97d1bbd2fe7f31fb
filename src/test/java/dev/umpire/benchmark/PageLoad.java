package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** Keeps 32 connections busy: each sends its next request as soon as it has the whole of the last answer. */
final class PageLoad {
    /** Times in milliseconds. */
    record Figures(double median, double p99, double perSecond, int meanBytes) {}

    private static final int CONNECTIONS = 32;

    private final long[] sentAt = new long[CONNECTIONS];
    private final long[] missing = new long[CONNECTIONS];
    private final LongStream.Builder times = LongStream.builder();
    private long bytes;

    static Figures run(URI server, List<byte[]> requests, Duration length) throws IOException {
        return new PageLoad().measure(server, requests, length);
    }

    private Figures measure(URI server, List<byte[]> requests, Duration length) throws IOException {
        Random random = new Random(1);
        long started = System.nanoTime();
        try (Wires wires = new Wires(server, CONNECTIONS)) {
            for (int wire = 0; wire < CONNECTIONS; wire++) {
                sentAt[wire] = System.nanoTime();
                wires.send(wire, requests.get(wire % requests.size()));
            }
            while (System.nanoTime() - started < length.toNanos()) {
                wires.poll((wire, arrived) -> {
                    if (missing[wire] == 0) {
                        missing[wire] = sizeOf(arrived);
                        bytes += missing[wire];
                    }
                    missing[wire] -= arrived.remaining();
                    if (missing[wire] == 0) {
                        long now = System.nanoTime();
                        times.add(now - sentAt[wire]);
                        sentAt[wire] = now;
                        wires.send(wire, requests.get(random.nextInt(requests.size())));
                    }
                });
            }
        }
        long[] sorted = times.build().sorted().toArray();
        return new Figures(
                sorted[sorted.length / 2] / 1e6,
                sorted[(int) (sorted.length * 0.99)] / 1e6,
                sorted.length * 1e9 / length.toNanos(),
                (int) (bytes / sorted.length));
    }

    /** Of the whole answer, which must be a 200. */
    private static long sizeOf(ByteBuffer start) {
        byte[] head = new byte[Math.min(start.remaining(), 600)];
        start.get(0, head);
        String text = new String(head, ISO_8859_1);
        int length = text.indexOf("ength: ") + "ength: ".length();
        int end = text.indexOf("\r\n\r\n");
        if (!text.startsWith("HTTP/1.1 200 ") || end < 0) {
            throw new AssertionError(text);
        }
        return end + 4 + Long.parseLong(text, length, text.indexOf('\r', length), 10);
    }
}
