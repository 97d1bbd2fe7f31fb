package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Many HTTP connections on one thread, with so little work per byte that the server keeps most of the machine. */
final class Wires implements AutoCloseable {
    /** Is handed what has arrived on a connection. */
    interface Reader {
        void read(int wire, ByteBuffer bytes) throws IOException;
    }

    private final Selector selector = Selector.open();
    private final List<SocketChannel> channels = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(256 << 10);

    Wires(URI server, int count) throws IOException {
        for (int wire = 0; wire < count; wire++) {
            SocketChannel channel = SocketChannel.open(new InetSocketAddress(server.getHost(), server.getPort()));
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            channel.register(selector, SelectionKey.OP_READ, wire);
            channels.add(channel);
        }
    }

    static byte[] get(String path, String token) {
        return ("GET " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token + "\r\n\r\n")
                .getBytes(US_ASCII);
    }

    void send(int wire, byte[] request) throws IOException {
        if (channels.get(wire).write(ByteBuffer.wrap(request)) != request.length) {
            throw new IOException("A request did not fit in the socket");
        }
    }

    /** Reads once from each connection that has something. */
    void poll(Reader reader) throws IOException {
        if (selector.select(60_000) == 0) {
            throw new IOException("The server has been silent for a minute");
        }
        for (SelectionKey key : selector.selectedKeys()) {
            if (((SocketChannel) key.channel()).read(buffer.clear()) < 0) {
                throw new EOFException("The server closed a connection");
            }
            reader.read((Integer) key.attachment(), buffer.flip());
        }
        selector.selectedKeys().clear();
    }

    /** Reads until every connection has brought this text. */
    void awaitOnAll(String text) throws IOException {
        Map<Integer, String> tails = new HashMap<>();
        IntStream.range(0, channels.size()).forEach(wire -> tails.put(wire, ""));
        while (!tails.isEmpty()) {
            poll((wire, arrived) -> tails.computeIfPresent(wire, (same, tail) -> {
                byte[] bytes = new byte[arrived.remaining()];
                arrived.get(bytes);
                String heard = tail + new String(bytes, ISO_8859_1);
                return heard.contains(text) ? null : StringUtils.right(heard, text.length());
            }));
        }
    }

    @Override
    public void close() throws IOException {
        for (SocketChannel channel : channels) {
            channel.close();
        }
        selector.close();
    }
}
