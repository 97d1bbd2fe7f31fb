package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;

/** Connections that each send their next request as soon as they have the whole of the last answer, which is small. */
final class Exchanges {
    /** What one connection says. */
    interface Script {
        /** Is given the last answer with its head, or null at first. Null ends the connection's part. */
        byte[] next(String answer);
    }

    private Exchanges() {}

    static byte[] post(String path, String token, String body) {
        return ("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token
                        + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(US_ASCII);
    }

    /** Fails unless the answer has this status. */
    static String body(String answer, int status) {
        if (!answer.startsWith("HTTP/1.1 " + status)) {
            throw new AssertionError("Not a " + status + ": " + answer);
        }
        return answer.substring(answer.indexOf("\r\n\r\n") + 4);
    }

    /** Runs until all scripts have ended, and gives the round trips in nanoseconds, sorted. */
    static long[] run(URI server, List<Script> scripts) throws IOException {
        LongStream.Builder times = LongStream.builder();
        long[] sentAt = new long[scripts.size()];
        String[] heard = new String[scripts.size()];
        Arrays.fill(heard, "");
        AtomicInteger speaking = new AtomicInteger(scripts.size());
        try (Wires wires = new Wires(server, scripts.size())) {
            for (int wire = 0; wire < scripts.size(); wire++) {
                sentAt[wire] = System.nanoTime();
                wires.send(wire, scripts.get(wire).next(null));
            }
            while (speaking.get() > 0) {
                wires.poll((wire, arrived) -> {
                    byte[] bytes = new byte[arrived.remaining()];
                    arrived.get(bytes);
                    String answer = heard[wire].concat(new String(bytes, ISO_8859_1));
                    heard[wire] = isWhole(answer) ? "" : answer;
                    if (heard[wire].isEmpty()) {
                        times.add(System.nanoTime() - sentAt[wire]);
                        byte[] request = scripts.get(wire).next(answer);
                        sentAt[wire] = System.nanoTime();
                        if (request == null) {
                            speaking.decrementAndGet();
                        } else {
                            wires.send(wire, request);
                        }
                    }
                });
            }
        }
        return times.build().sorted().toArray();
    }

    private static boolean isWhole(String answer) {
        int end = answer.indexOf("\r\n\r\n");
        int length = answer.indexOf("ength: ") + "ength: ".length();
        return end >= 0
                && answer.length() >= end + 4 + Integer.parseInt(answer, length, answer.indexOf('\r', length), 10);
    }
}
