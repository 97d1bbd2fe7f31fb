package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;

/** A request on a socket of its own, which the client may finish late, never, or without waiting for the answer. */
public final class HalfSent implements Closeable {
    private final Socket socket = new Socket();
    private final byte[] request;

    /** Sends all but the last byte. */
    public HalfSent(Client client, String method, String path, String body) throws IOException {
        request = (method + " /api/v1/" + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                        + client.token() + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(US_ASCII);
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(60_000);
        socket.connect(
                new InetSocketAddress(client.server().getHost(), client.server().getPort()));
        socket.getOutputStream().write(request, 0, request.length - 1);
    }

    public HalfSent finish() throws IOException {
        socket.getOutputStream().write(request[request.length - 1]);
        return this;
    }

    /** Reads no further than that. */
    public int status() throws IOException {
        return Integer.parseInt(
                new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), US_ASCII).substring(9));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
