package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands on loopback before a server, takes one request a connection, and spoils those that it is told to. */
final class FlakyProxy implements AutoCloseable {
    enum Fault {
        /** The server does all its work, and the client hears nothing of it. */
        LOSE_ANSWER,
        /** The client gets all but the last byte. */
        CUT_ANSWER,
        /** 503, and the server is not asked. */
        UNAVAILABLE,
        /** 429 with a wait of a second, likewise. */
        TOO_MANY
    }

    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final URI server;
    private final Map<String, Queue<Fault>> plan = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    FlakyProxy(URI server) throws IOException {
        this.server = server;
        new Thread(this::serve).start();
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    /** The next requests whose first line has this text meet these faults in turn. */
    FlakyProxy spoil(String text, Fault... faults) {
        plan.put(text, new ConcurrentLinkedQueue<>(List.of(faults)));
        return this;
    }

    long count(String text) {
        return requests.stream().filter(line -> line.contains(text)).count();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void serve() {
        while (!listener.isClosed()) {
            try (Socket client = listener.accept()) {
                client.getOutputStream().write(answer(client.getInputStream()));
            } catch (IOException e) {
                requests.add(e.toString());
            }
        }
    }

    private byte[] answer(InputStream client) throws IOException {
        String head = readHead(client);
        Matcher length = LENGTH.matcher(head);
        byte[] body = client.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
        String line = head.lines().findFirst().orElseThrow();
        requests.add(line);
        Fault fault = plan.keySet().stream()
                .filter(line::contains)
                .findFirst()
                .map(text -> plan.get(text).poll())
                .orElse(null);
        if (fault == null) {
            return forward(head, body);
        }
        return switch (fault) {
            case UNAVAILABLE -> refusal(503, 0);
            case TOO_MANY -> refusal(429, 1);
            case LOSE_ANSWER -> Arrays.copyOf(forward(head, body), 0);
            case CUT_ANSWER -> {
                byte[] whole = forward(head, body);
                yield Arrays.copyOf(whole, whole.length - 1);
            }
        };
    }

    private static String readHead(InputStream client) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = client.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        return head.toString();
    }

    private byte[] forward(String head, byte[] body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.getPort())) {
            socket.getOutputStream().write(head.replace("keep-alive", "close").getBytes(ISO_8859_1));
            socket.getOutputStream().write(body);
            return socket.getInputStream().readAllBytes();
        }
    }

    private static byte[] refusal(int status, int seconds) {
        return ("HTTP/1.1 " + status + " No\r\nConnection: close\r\nRetry-After: " + seconds
                        + "\r\n\r\n{\"detail\": \"Not now.\"}")
                .getBytes(ISO_8859_1);
    }
}
